import fc from 'fast-check';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { chatToMarkdown, fileNameOf } from '../../../src/history/markdown';

const entry = {
  title: 'Bread',
  from: { site: 'claude', key: null, url: 'https://claude.ai/chat/1' },
  createdAt: new Date(2026, 5, 2, 12).getTime(),
  whole: true,
};
const chat = (...texts: string[]) =>
  texts.map((text, index) => ({ role: index % 2 ? 'assistant' : 'user', text, parts: [], ids: [] }));

it('leaves ordinary Markdown as it is, and names what could not be kept', () => {
  const reply = '### Steps\n\n1. **Mix** it, as [here](https://example.com).\n\n```html\n<b>x</b>\n```';
  const [question, answer] = chat('How?', reply);
  expect(chatToMarkdown(entry, [{ ...question, parts: [{ kind: 'image', name: 'a.png' }] }, answer])).toBe(
    `# Bread\n\nFrom Claude, as it stood on 2026-06-02: <https://claude.ai/chat/1>\n\n## You\n\n[Image: a.png, not carried]\n\nHow?\n\n## Claude\n\n${reply}\n`,
  );
});

it('no text becomes HTML, an image, a script link or a speaker, or swallows the next message', () => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      '\n\n',
      '\r',
      '    ',
      '- ',
      '> ',
      '```',
      '````',
      '~~~',
      '`',
      'js',
      'word',
      '---',
      '## You',
      '## Claude',
    ],
    ...[
      '<script>',
      '<!--',
      '<img src=x>',
      '![a](https://example.com/a)',
      '[a](javascript:b)',
      '[a]: javascript:b',
      '[a]',
    ],
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  const property = fc.property(text, text, text, (title, first, second) => {
    const html = marked.parse(chatToMarkdown({ ...entry, title: `T${title}` }, chat(first, second, 'End')));
    expect(html).not.toMatch(/<script|<img|<!--|href="javascript/);
    expect(html.match(/<h2>(You|Claude)<\/h2>/g)).toEqual([
      '<h2>You</h2>',
      '<h2>Claude</h2>',
      '<h2>You</h2>',
    ]);
    expect(html).toMatch(/<p>End<\/p>\n$/);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it.each([
  ['../../etc/passwd', 'etc passwd'],
  ['CON', 'CON'],
  ['a\u202egpj.exe\n', 'a gpj exe'],
  ['庭の水やり', '庭の水やり'],
  ['???', 'chat'],
  ['𠮷'.repeat(200), '𠮷'.repeat(60)],
])('title %# makes a plain file name', (title, name) => {
  expect(fileNameOf({ ...entry, title })).toBe(`2026-06-02 ${name}.md`);
});
