import type { Account } from '../site';

export interface ModelName {
  /** Such as "Opus 5.5". */
  name: string;
  version: number;
}

const VERSION = /(?<major>\d{1,2})(?:[.-](?<minor>\d{1,2}))?(?![\d.])/.source;
const LINE_FIRST = new RegExp(`^(?:claude[ -])?(?!claude)(?<line>[a-z]+)[ -]${VERSION}`, 'i');
const VERSION_FIRST = new RegExp(`^claude[ -]${VERSION}[ -](?<line>[a-z]+)`, 'i');

/** Reads an id (`claude-opus-5-5`, `claude-3-opus-20240229`) or a label ("Opus 5.5 Extended") alike. */
export function readModel(idOrLabel: string): ModelName | null {
  const { line, major, minor } = (LINE_FIRST.exec(idOrLabel) ?? VERSION_FIRST.exec(idOrLabel))?.groups ?? {};
  if (!line) return null;
  const version = Number(`${major}.${minor ?? 0}`);
  return { name: `${line.charAt(0).toUpperCase()}${line.slice(1).toLowerCase()} ${version}`, version };
}

/** The account's entry for an id or a label. Versions must be equal: Opus 5 is not Opus 5.5. */
export function listedModel(
  account: Account | null,
  idOrLabel: string,
): Account['models'][number] | undefined {
  const models = account?.models ?? [];
  const name = readModel(idOrLabel)?.name;
  return (
    models.find((model) => model.id === idOrLabel) ??
    models.find((model) =>
      name
        ? readModel(model.id)?.name === name || readModel(model.name)?.name === name
        : `${idOrLabel} `.startsWith(`${model.name.replace(/^Claude /, '')} `),
    )
  );
}

export const modelName = (account: Account | null, idOrLabel: string): string =>
  readModel(idOrLabel)?.name ?? listedModel(account, idOrLabel)?.name ?? idOrLabel;

export function modelId(account: Account | null, label: string): string {
  const name = readModel(label)?.name;
  return (
    listedModel(account, label)?.id ?? (name ? `claude-${name.toLowerCase().replace(/[ .]/g, '-')}` : label)
  );
}
