import type { Code } from './passages';

const SHORTEST_TELLING_LINE = 10;
const SHARED_LINES = 0.5;
const DEFINITION =
  /^(?:export |default |async |pub |public )*(?:def|class|function|func|fn|interface|struct) +([\w$]+)/;
/** Names that unrelated programs all define. */
const ANY_PROGRAM = /^(?:main|app|init|run|index|setup|test|handler)$/i;

function fingerprint({ block, part }: Code): { lines: Set<string>; names: Set<string> } {
  const lines = new Set<string>();
  const names = new Set<string>();
  for (const line of block.lines) {
    const text = line.trim();
    if (text.length >= SHORTEST_TELLING_LINE) lines.add(text);
    const name = DEFINITION.exec(line)?.[1];
    if (name && !ANY_PROGRAM.test(name)) names.add(name);
  }
  if (part?.kind === 'artifact') return { lines, names: new Set([`artifact ${part.name}`]) };
  return { lines, names };
}

/** The later block that holds at least `share` of the keys, if one does. */
function holderOf(keys: Set<string>, holders: Map<string, Code>, share: number): Code | undefined {
  const votes = new Map<Code, number>();
  for (const key of keys) {
    const holder = holders.get(key);
    if (!holder) continue;
    const held = (votes.get(holder) ?? 0) + 1;
    if (held >= keys.size * share) return holder;
    votes.set(holder, held);
  }
  return undefined;
}

/** Marks each block that a later one replaces: it repeats half of its lines, or defines all that it defines. */
export function markVersions(codes: Code[]): void {
  const lineHolders = new Map<string, Code>();
  const nameHolders = new Map<string, Code>();
  for (const code of codes.toReversed()) {
    const { lines, names } = fingerprint(code);
    const later = holderOf(lines, lineHolders, SHARED_LINES) ?? holderOf(names, nameHolders, 1);
    // A short excerpt that quotes or patches a block does not replace it.
    if (later && later.block.lines.length * 2 >= code.block.lines.length) {
      code.superseded = true;
      later.revised ||= later.block.text !== code.block.text;
    }
    for (const line of lines) lineHolders.set(line, code);
    for (const name of names) nameHolders.set(name, code);
  }
}
