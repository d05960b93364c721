export interface Stretch {
  text: string;
  isCode: boolean;
}

/** A fence, perhaps inside a list or a quotation, and the rest of its line. */
const FENCE_LINE = /(?<![^\n])[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})([^\n]*)/g;

/** No piece crosses the start of a line that has text on it, unless that line begins with a slash. */
const PIECE_BOUNDARY = /(?<=\n)(?!\/)[^\S\r\n]*\S/g;

/** Cuts Markdown into prose and fenced code, only between pieces, so the counts add up to the whole's. */
export function splitAtCode(markdown: string): Stretch[] {
  const stretches: Stretch[] = [];
  let done = 0;
  const cutAt = (end: number, isCode: boolean): void => {
    if (end > done) stretches.push({ text: markdown.slice(done, end), isCode });
    done = end;
  };

  let opening = '';
  for (const { 0: line, 1: fence = '', 2: rest = '', index } of markdown.matchAll(FENCE_LINE)) {
    if (!opening) {
      const isInlineCode = fence.startsWith('`') && rest.includes('`');
      if (isInlineCode) continue;
      opening = fence;
      cutAt(index, false);
    } else if (fence.startsWith(opening) && !rest.trim()) {
      opening = '';
      PIECE_BOUNDARY.lastIndex = index + line.length;
      cutAt(PIECE_BOUNDARY.exec(markdown)?.index ?? markdown.length, true);
    }
  }
  cutAt(markdown.length, opening !== '');
  return stretches;
}
