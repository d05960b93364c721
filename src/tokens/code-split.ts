import { findSpans } from '../conversation/blocks';

export interface Stretch {
  text: string;
  isCode: boolean;
}

/** No piece crosses the start of a line that has text on it, unless that line begins with a slash. */
const PIECE_BOUNDARY = /(?<![^\n])(?!\/)[^\S\r\n]*\S/g;

/** Cuts Markdown into prose and fenced code, only between pieces, so the counts add up to the whole's. */
export function splitAtCode(markdown: string): Stretch[] {
  const lines = markdown.split('\n');
  const stretches: Stretch[] = [];
  let line = 0;
  let lineStart = 0;
  let done = 0;

  function cutBefore(nextLine: number, isCode: boolean): void {
    for (; line < nextLine; line++) lineStart += (lines[line] as string).length + 1;
    PIECE_BOUNDARY.lastIndex = Math.max(lineStart, done);
    const end = PIECE_BOUNDARY.exec(markdown)?.index ?? markdown.length;
    if (end > done) stretches.push({ text: markdown.slice(done, end), isCode });
    done = end;
  }

  for (const { open, close } of findSpans(lines)) {
    cutBefore(open.line, false);
    cutBefore(close ? close.line + 1 : lines.length, true);
  }
  cutBefore(lines.length, false);
  return stretches;
}
