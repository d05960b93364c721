import type { ParseThread, Site } from './site';

const PARSERS = import.meta.glob<ParseThread>('./*/parse.ts', { eager: true, import: 'default' });

export function parserOf(site: Site): ParseThread {
  const parser = PARSERS[`./${site.id}/parse.ts`];
  if (!parser) throw new Error(`Carryover has no thread parser for ${site.name}.`);
  return parser;
}
