// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { asLineBreaks, asParagraphs, composerText } from '../../../src/sites/composer';

const text = fc
  .array(fc.constantFrom('\n', ' ', '\t', '<b>', '&amp;', '*', 'é', '😀'))
  .map((pieces) => pieces.join(''));

function composerWith(html) {
  document.body.innerHTML = html;
  return document.body.firstElementChild;
}

test.each([
  ['paragraphs', asParagraphs(), '<div contenteditable="true"><p>draft</p></div>'],
  ['marked paragraphs', asParagraphs('data-literal'), '<div contenteditable="true"><p>draft</p></div>'],
  ['line breaks', asLineBreaks('data-literal'), '<div contenteditable="true"><p>draft</p></div>'],
  ['a textarea', asParagraphs(), '<textarea>draft</textarea>'],
])('%s: the text replaces the draft, stays text and reads back', (_, insert, html) => {
  fc.assert(
    fc.property(text, (seed) => {
      const composer = composerWith(html);
      const pasted = vi.fn();
      composer.addEventListener('paste', pasted);
      insert(composer, seed);
      expect(composerText(composer)).toBe(seed);
      expect([composer.querySelector('b'), pasted.mock.calls, document.activeElement]).toEqual([
        null,
        [],
        composer,
      ]);
    }),
    { seed: 7 },
  );
});

test('all the text is inside the mark', () => {
  const composer = composerWith('<div contenteditable="true"></div>');
  asLineBreaks('data-literal')(composer, 'a\r\nb');
  expect(composer.innerHTML).toBe('<p><span data-literal="">a<br>b</span></p>');
});

test("an editor's filler breaks are not text", () => {
  expect(composerText(composerWith('<div><p>a<br>b<br><br></p><p><br></p><p>c</p></div>'))).toBe(
    'a\nb\n\n\nc',
  );
});
