// @vitest-environment happy-dom
import { Editor } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { asLineBreaks, asParagraphs, composerText } from '../../../src/sites/common/page/composer';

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
])('%s: the text replaces the draft, stays text and reads back', async (_, insert, html) => {
  await fc.assert(
    fc.asyncProperty(
      text.filter((seed) => seed.trim() !== ''),
      async (seed) => {
        const composer = composerWith(html);
        const pasted = vi.fn();
        composer.addEventListener('paste', pasted);
        await insert(composer, seed);
        expect(composerText(composer)).toBe(seed);
        expect([composer.querySelector('b'), pasted.mock.calls, document.activeElement]).toEqual([
          null,
          [],
          composer,
        ]);
      },
    ),
    { seed: 7 },
  );
});

test('all the text is inside the mark', async () => {
  const composer = composerWith('<div contenteditable="true"></div>');
  await asLineBreaks('data-literal')(composer, 'a\r\nb');
  expect(composer.innerHTML).toBe('<p><span data-literal="">a<br>b</span></p>');
});

test("an editor's filler breaks are not text", () => {
  expect(composerText(composerWith('<div><p>a<br>b<br><br></p><p><br></p><p>c</p></div>'))).toBe(
    'a\nb\n\n\nc',
  );
});

test.each([
  ['a\n', '<p>a</p>', 'a\n'],
  ['\n', '<p></p>', ''],
  ['b', '<ul><li><p>a</p></li></ul>', 'b'],
  ['', '<h1>a</h1>', ''],
])('a real editor never takes %j over %s for a press of Enter', async (seed, content, held) => {
  const keys = [];
  const handleKeyDown = (_view, { key }) => keys.push(key) > 0 && key === 'Enter';
  const editor = new Editor({
    element: composerWith('<div></div>'),
    extensions: [StarterKit],
    content,
    editorProps: { handleKeyDown },
  });
  await asParagraphs()(editor.view.dom, seed);
  await vi.waitFor(() => expect(editor.getText({ blockSeparator: '\n' })).toBe(held));
  expect(keys).not.toContain('Enter');
  editor.destroy();
});
