import { FULL_STOP } from '../cues/statements';

export const LIST_ITEM = /^(?:[-*+•]|\d{1,3}[.)])\s/;

const FORMULA = /^ {0,8}(?:\$\$?|\\\[)\n[^$]{1,600}?\n {0,8}(?:\$\$?|\\\])$/gm;
const CLOSING_MARK = /^[.,;:)?!](?:\s|$)/;
const GOES_ON = /^[\p{Ll}(]/u;
const UNFINISHED = /(?:[,(،，、]|(?:^| )(?:a|an|the|of|to|in|on|for|with|by|as|and|or|is|are|that|from))$/;
const LONGEST_LAST_WORD = 8;
const STANDS_APART = /^[#|>]|[:：{};=]$/;
const SENTENCE_END = /\p{L}[)"”]?[.!?。](?:\s|$)|^[.:?!]|。/u;

function runsOn(line: string, next: string): boolean {
  if (STANDS_APART.test(line) || FULL_STOP.test(line) || LIST_ITEM.test(next)) return false;
  return CLOSING_MARK.test(next) || GOES_ON.test(next) || UNFINISHED.test(line.slice(-LONGEST_LAST_WORD));
}

/**
 * The lines of a paragraph, with a sentence that was wrapped over several made one again. Lines that never
 * reach a full stop are left apart: they are notes, verse, a log or code.
 */
function unwrap(lines: string[]): string[] {
  const unwrapped: string[] = [];
  let start = 0;
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    if (next !== undefined && runsOn(line, next)) return;
    const run = lines.slice(start, index + 1);
    start = index + 1;
    if (run.some((each, place) => place > 0 && SENTENCE_END.test(each))) {
      unwrapped.push(run.reduce((text, each) => text + (CLOSING_MARK.test(each) ? '' : ' ') + each));
    } else for (const each of run) unwrapped.push(each);
  });
  return unwrapped;
}

/** A displayed formula is one line, however it was laid out: a part of it would be another formula. */
export function proseLines(text: string, mayBeWrapped: boolean): string[] {
  if (!text.includes('\n')) return [text.trim()];
  const lines = text
    .replace(FORMULA, (formula) => formula.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.trim());
  return mayBeWrapped ? unwrap(lines) : lines;
}
