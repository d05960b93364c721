import { RETURN } from '../cues/exchanges';
import { type Code, OPENING_SENTENCES, type Passage } from '../text/passages';

const SHORTEST_TELLING_LINE = 10;
const SHARED_LINES = 0.5;
const MODIFIERS = '(?:(?:export|default|async|pub|public|private|protected|static|local) )*';
const DEFINITION = new RegExp(
  [
    String.raw`^${MODIFIERS}(?:def|class|function|func|fun|fn|sub|interface|struct|enum) +(?:\([^()]{1,60}\) )?([\w$]+)`,
    String.raw`^${MODIFIERS}(?:const|let|var) ([\w$]+)(?:: [^=]{1,80})? = (?:async )?(?:function|\([^()]*\)[^=]{0,60}=>|\w+ =>)`,
    String.raw`^${MODIFIERS}(?!return|else|new|await)[\w<>[\]*:]{1,60} \*?(\w+)\([^;=]*\) ?\{$`,
    String.raw`^CREATE (?:OR REPLACE )?(?:TABLE|VIEW|FUNCTION|PROCEDURE) (?:IF NOT EXISTS )?([\w.]+)`,
  ].join('|'),
);
/** Names that unrelated programs all define. */
const ANY_PROGRAM = /^(?:main|app|init|run|index|setup|test|handler)$/i;
/** A line that stands for code left as it was. */
const ELISION =
  /^\s*(?:(?:#|\/\/|\/\*|--).{0,80}(?:\.\.\.|…|rest of|unchanged|existing|as before)|\.\.\.\s*$|\[…\]$)/i;
const WITHIN_DEFINITION = /^(?:$|[\s{})\]]|end\b)/;

/** What a block defines at its top level: the lines of each, by name. A line needs the one that names it. */
function definitionsIn({ passages }: Code): Map<string, Passage[]> {
  const definitions = new Map<string, Passage[]>();
  let body: Passage[] | undefined;
  for (const passage of passages) {
    if (passage.startsLine && !WITHIN_DEFINITION.test(passage.text)) {
      const name = DEFINITION.exec(passage.text)?.slice(1).find(Boolean);
      body = name && !ANY_PROGRAM.test(name) ? [] : undefined;
      if (name && body) definitions.set(name, body);
    }
    if (body?.[0]) passage.needs.push(body[0]);
    body?.push(passage);
  }
  return definitions;
}

function tellingLines({ block }: Code): Set<string> {
  const lines = new Set<string>();
  for (const line of block.lines) {
    const text = line.trim();
    if (text.length >= SHORTEST_TELLING_LINE) lines.add(text);
  }
  return lines;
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

/** An excerpt that quotes or patches some code does not replace it. A rewrite does, however much shorter. */
const isExcerpt = (later: Passage[], earlier: Passage[]): boolean =>
  later.length * 2 < earlier.length &&
  (later.length < 2 ||
    later[0]?.speech.role === 'user' ||
    /^[\w ]*class /.test(earlier[0]?.text ?? '') ||
    later.some(({ text }) => ELISION.test(text)));

/** The user's next words ask for the version before it. */
function isTakenBack({ passages }: Code, turns: Passage[][]): boolean {
  const next = turns[(passages[0]?.turn ?? 0) + 1] ?? [];
  return next
    .slice(0, OPENING_SENTENCES)
    .some(({ speech, text }) => speech.role === 'user' && RETURN.test(text));
}

/**
 * Marks the code that later code replaces: a block if half of its lines, or all that it defines, come
 * again, and otherwise each definition that does.
 */
export function markVersions(codes: Code[], turns: Passage[][]): void {
  const lineHolders = new Map<string, Code>();
  const latest = new Map<string, Passage[]>();
  for (const code of codes.toReversed()) {
    const lines = tellingLines(code);
    const isArtifact = code.part?.kind === 'artifact';
    const definitions = isArtifact
      ? new Map([[`artifact ${code.part?.name}`, code.passages]])
      : definitionsIn(code);

    const redefiners: Code[] = [];
    for (const [name, body] of definitions) {
      const later = latest.get(name) ?? [];
      const redefiner = later[0]?.code;
      if (!redefiner || (!isArtifact && isExcerpt(later, body))) continue;
      redefiners.push(redefiner);
      for (const passage of body) passage.lapsed = true;
    }
    const repeater = holderOf(lines, lineHolders, SHARED_LINES);
    const successor =
      repeater && repeater.block.lines.length * 2 >= code.block.lines.length
        ? repeater
        : redefiners.length === definitions.size
          ? redefiners[0]
          : undefined;
    code.superseded = successor !== undefined;
    for (const later of successor ? [successor] : redefiners)
      later.revised ||= later.block.text !== code.block.text;

    if (isTakenBack(code, turns)) continue;
    for (const line of lines) lineHolders.set(line, successor ?? code);
    for (const [name, body] of definitions) if (!body[0]?.lapsed) latest.set(name, body);
  }
}
