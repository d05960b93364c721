import { fenced } from '../../conversation/blocks';
import { CODE_GAP } from '../shorten';
import { FULL_STOP } from './cues/statements';
import { bareText, type Code, type Passage } from './text/passages';
import { GAP, looksLikeEntry, REQUEST_LEFT_OUT, SPEAKERS } from './text/speech';

/** At the start of a line these would open a code block, or pass for another speaker. */
const FENCE_START = /^\s*(?:```|~~~)/;

function renderCode(code: Code, chosen: ReadonlySet<Passage>): string {
  const lines: string[] = [];
  let skipped = false;
  const markGap = (): void => {
    if (skipped && lines.at(-1) !== CODE_GAP) lines.push(CODE_GAP);
    skipped = false;
  };
  for (const passage of code.passages) {
    const { text, startsLine } = passage;
    if (!chosen.has(passage) || text === CODE_GAP) skipped ||= text.trim() !== '';
    else if (startsLine || skipped) {
      markGap();
      lines.push(text);
    } else lines.push((lines.pop() ?? '') + text);
  }
  markGap();
  return fenced(lines.join('\n'), code.block.info);
}

/** One speaker's passages, in order, with a mark wherever something between them is left out. */
function renderEntry(passages: Passage[], chosen: ReadonlySet<Passage>): string {
  const lines: string[] = [];
  passages.forEach((passage, position) => {
    const before = passages[position - 1];
    const { text, code, afterGap, startsLine } = passage;
    const gap = afterGap || (before ? before.index !== passage.index - 1 : passage.midSentence);
    // The space after a sentence is kept for the next one on its line.
    const alone = bareText(passage) + text.slice(text.trimEnd().length);
    if (code) {
      if (code !== before?.code) lines.push(renderCode(code, chosen));
    } else if (before && !gap && !startsLine) lines.push((lines.pop() ?? '') + text);
    else if (gap || looksLikeEntry(text) || FENCE_START.test(text)) lines.push(`${GAP} ${alone}`);
    else lines.push(before ? text : alone);
  });
  const [first, last] = [passages[0], passages.at(-1)];
  if (!first || !last) return '';
  const breaksOff = !last.code && last.followed && !FULL_STOP.test(last.text);
  const body = lines.map((line) => line.trimEnd()).join('\n') + (breaksOff ? ` ${GAP}` : '');
  return `${SPEAKERS[first.speech.speaker]}:${first.code ? '\n' : ' '}${body}`;
}

/** Without a mark, an entry would seem to answer the one above it. */
function markBetween([first]: Passage[], [next]: Passage[]): string[] {
  if (!next || (first && next.turn === first.turn + 1)) return [];
  if (next.speech.prompted) return [REQUEST_LEFT_OUT];
  return first && next.speech.role !== first.speech.role ? [GAP] : [];
}

/** Standing rules first, then the rest by speaker, in the order it was said. */
export function renderDigest(
  chosen: ReadonlySet<Passage>,
  rules: ReadonlySet<Passage>,
  kept: string[],
): string {
  const ordered = [...chosen].sort((a, b) => a.index - b.index);
  const entries: Passage[][] = [];
  for (const passage of ordered.filter((each) => !rules.has(each))) {
    const entry = entries.at(-1);
    if (entry?.[0]?.speech === passage.speech) entry.push(passage);
    else entries.push([passage]);
  }
  const ruleLines = ordered.filter((each) => rules.has(each)).map((rule) => `- ${bareText(rule)}`);
  return [
    ruleLines.length > 0 && `${SPEAKERS.rules}:\n${ruleLines.join('\n')}`,
    kept.length > 0 && `${SPEAKERS.kept}:\n${kept.join('\n\n')}`,
    [
      ...markBetween([], entries[0] ?? []),
      ...entries.flatMap((entry, position) => [
        renderEntry(entry, chosen),
        ...markBetween(entry, entries[position + 1] ?? []),
      ]),
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
