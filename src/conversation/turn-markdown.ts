import { fenced, mendFences } from './blocks';
import type { Part, Turn } from './turn';

const CAPTIONS = { file: 'File', image: 'Image', artifact: 'Artifact', tool: 'Tool' } as const;
const CAPTION = /^\[(File|Image|Artifact|Tool): (.*)\]$/;
const NOT_CARRIED = ', not carried';
const LONGEST_NAME = 120;

/** A part that a seed carries or names. */
export type ShownPart = Exclude<Part, { kind: 'artifact-edit' }>;

export const shownParts = (turn: Turn): ShownPart[] =>
  turn.parts.filter((part) => part.kind !== 'artifact-edit');

/** Undefined for an image, or a document that the site holds only as a binary. */
export const textOf = (part: ShownPart): string | undefined => ('text' in part ? part.text : undefined);

/** On one line, and never empty. */
export function nameOf(part: ShownPart): string {
  const name = part.name.slice(0, LONGEST_NAME).replace(/\s+/g, ' ').trim();
  return name || (part.kind === 'file' && part.text !== undefined ? 'pasted text' : 'unnamed');
}

export function partToMarkdown(part: ShownPart): string {
  const caption = `${CAPTIONS[part.kind]}: ${nameOf(part)}`;
  const text = textOf(part);
  if (text === undefined) return `[${caption}${NOT_CARRIED}]`;
  return `[${caption}]\n${fenced(text, part.kind === 'artifact' ? part.language : '')}`;
}

/** The kind and name of the part that a line introduces, if it does. */
export function readCaption(line: string): { kind: ShownPart['kind']; name: string } | undefined {
  const [, kind, name = ''] = CAPTION.exec(line) ?? [];
  return kind ? { kind: kind.toLowerCase() as ShownPart['kind'], name } : undefined;
}

/** A turn with its parts, as a model would read it: what it was given, then its words, then what it made. */
export function turnToMarkdown(turn: Turn): string {
  const parts = shownParts(turn);
  const given = parts.filter((part) => part.kind !== 'artifact').map(partToMarkdown);
  const made = parts.filter((part) => part.kind === 'artifact').map(partToMarkdown);
  return [...given, mendFences(turn.text), ...made].filter((piece) => piece.trim()).join('\n\n');
}
