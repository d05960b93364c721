import { splitBlocks } from '../../conversation/blocks';
import { clip } from '../shorten';
import type { SummaryJob } from '../types';

const WORD = /[\p{L}\p{N}_]{3,}/gu;
const RULE = /\b(?:always|never|from now on|make sure|I prefer)\b/i;
const SPEAKERS = { user: 'User', assistant: 'Assistant' };

/** Whole sentences and code blocks with the most unseen words for their size, the user's rules first. */
export function writeDigest({ turns, previous, budget, count }: SummaryJob): string {
  const source = [{ role: 'assistant' as const, text: previous }, ...turns];
  const units = source.flatMap(({ role, text }, turn) =>
    splitBlocks(text)
      .flatMap((block) => (block.kind === 'code' ? [block.text] : block.text.split(/\n|(?<=[.!?]) /)))
      .map((text) => ({ role, turn, text, words: new Set(text.match(WORD)), score: 0, taken: false })),
  );
  const spread = new Map<string, number>();
  for (const unit of units) for (const word of unit.words) spread.set(word, (spread.get(word) ?? 0) + 1);
  for (const unit of units) {
    for (const word of unit.words) unit.score += Math.log(units.length / (spread.get(word) ?? 1));
    const weight = unit.role === 'user' ? (RULE.test(unit.text) ? 20 : 3) : 1;
    unit.score *= (weight * (1 + unit.turn / source.length)) / (unit.text.length + 40);
  }
  let left = budget;
  for (const unit of units.toSorted((a, b) => b.score - a.score)) {
    if (left < 8) break;
    const cost = count(unit.text) + 5;
    unit.taken = cost <= left;
    if (unit.taken) left -= cost;
  }
  const taken = units.filter((unit) => unit.taken);
  const lines = taken.map(({ role, turn, text }, index) =>
    taken[index - 1]?.turn === turn ? text : `${SPEAKERS[role]}:\n${text}`,
  );
  return clip(lines.join('\n'), budget, count) || '…';
}
