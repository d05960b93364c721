import { expect, it } from 'vitest';
import { SHEET_CHARACTERS, sheetsOf } from '../../../src/ui/history/sheets';

it.each(['', 'A line.\n'.repeat(20_000), `x${'🥖'.repeat(50_000)}`])(
  'text %# is dealt whole onto small sheets',
  (text) => {
    const sheets = sheetsOf([{ heading: 'You', text }]);
    const sections = sheets.flat();
    expect(sections.map((section) => section.text).join('')).toBe(text);
    expect(sections.flatMap(({ heading }) => heading ?? [])).toEqual(['You']);
    expect(sections.every((section) => section.text.isWellFormed())).toBe(true);
    for (const sheet of sheets)
      expect(sheet.map((section) => section.text).join('').length).toBeLessThan(2 * SHEET_CHARACTERS);
  },
);

it('many empty messages do not share one sheet', () => {
  expect(sheetsOf(Array(6000).fill({ heading: 'You', text: '' }))).toHaveLength(100);
});
