import type { Vocabulary } from './vocabulary';
import { isUnspaced, locateTokens } from './words';

/** A stretch of text to highlight. */
export type Mark = [start: number, end: number];

export function marksIn(text: string, terms: Set<string>, vocabulary: Vocabulary): Mark[] {
  const marks: Mark[] = [];
  const mark = (start: number, end: number): void => {
    const last = marks.at(-1);
    if (last && last[1] >= start) last[1] = Math.max(last[1], end);
    else marks.push([start, end]);
  };
  for (const { 0: token, index } of locateTokens(text)) {
    if (isUnspaced(token)) {
      for (let at = 0; at < token.length; at++) {
        const found = [token.slice(at, at + 2), token.charAt(at)].find((word) => terms.has(word));
        if (found) mark(index + at, index + at + found.length);
      }
    } else if (vocabulary.termsOf(token).some((term) => terms.has(term))) mark(index, index + token.length);
  }
  return marks;
}

/** Where the stretch of `length` characters with the most marks begins, and how many it has. */
export function densest(marks: Mark[], length: number): { start: number; count: number } {
  let best = { start: 0, count: 0 };
  let end = 0;
  marks.forEach(([start], first) => {
    while ((marks[end]?.[0] ?? Number.POSITIVE_INFINITY) < start + length) end++;
    if (end - first > best.count) best = { start, count: end - first };
  });
  return best;
}
