/** About as much text as a browser lays out in a few milliseconds. */
export const SHEET_CHARACTERS = 12_000;
/** What a heading and its margins weigh, so that many tiny messages also fill a sheet. */
const HEADING_CHARACTERS = 200;

export interface Section {
  /** None on the rest of a section that began on an earlier sheet. */
  heading?: string;
  text: string;
}

/** Ends after a line where it can, and never inside a character. */
function cutAt(text: string, start: number): number {
  const end = start + SHEET_CHARACTERS;
  if (end >= text.length) return text.length;
  const line = text.slice(start, end).lastIndexOf('\n');
  if (line >= 0) return start + line + 1;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

/** Deals text onto sheets of a bounded size, which the browser lays out only as they come into view. */
export function sheetsOf(sections: Section[]): Section[][] {
  const sheets: Section[][] = [];
  let space = 0;
  for (const { heading, text } of sections) {
    let start = 0;
    do {
      const end = cutAt(text, start);
      if (space <= 0) {
        sheets.push([]);
        space = SHEET_CHARACTERS;
      }
      sheets.at(-1)?.push({ heading: start === 0 ? heading : undefined, text: text.slice(start, end) });
      space -= end - start + HEADING_CHARACTERS;
      start = end;
    } while (start < text.length);
  }
  return sheets;
}
