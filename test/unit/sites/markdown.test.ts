// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { readPrompt, readReply } from '../../../src/sites/common/markdown/read';

function read(html, reader = readReply) {
  document.body.innerHTML = html;
  return reader([document.body], { omit: '.source' });
}
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each([
  ['<p>a_b * [c] 1. &lt;i&gt;</p>', 'a_b * [c] 1. <i>'],
  ['<p>Yes<span class="source">[1]</span>.</p><button>Copy</button>', 'Yes.'],
  ['<p>Yes. <span><a href="https://a.test" target="_blank">A</a></span></p>', 'Yes.'],
  ['<p>See <span><a href="https://a.test" target="_blank">A</a></span></p>', 'See [A](https://a.test)'],
  ['<p>Open <button>plan.pdf</button>.</p>', 'Open plan.pdf.'],
  ['<ol start="9"><li><p>a</p><ul><li>b</li></ul></li><li>c</li></ol>', '9. a\n   - b\n10. c'],
  [
    '<pre><div>Python<button>Copy</button></div><code>a<br><br>  b\n</code></pre>',
    '```python\na\n\n  b\n```',
  ],
  ['<div>sh</div><div><pre><code>```\nx</code></pre></div>', '````sh\n```\nx\n````'],
  ['<pre><code><div>a</div><div><br></div><div>b</div></code></pre>', '```\na\n\nb\n```'],
  [
    '<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>x || y</td><td><ul><li>1</li><li>2</li></ul></td></tr></tbody></table>',
    '| a | b |\n| --- | --- |\n| x \\|\\| y | 1<br>2 |',
  ],
  ['<p>So <span data-math="x^2">x2</span>.</p><div data-math="y"></div>', 'So $x^2$.\n\n$$\ny\n$$'],
])('%s', async (html, markdown) => expect(await read(html)).toBe(markdown));

test('what a user typed keeps its whitespace', async () => {
  expect(await read('\n  a\t b \n\n\n<code>c</code>  ', readPrompt)).toBe('\n  a\t b \n\n\n`c`  ');
  expect(await read('<p> a</p>\n<p>b\n c</p>', readPrompt)).toBe(' a\n\nb\n c');
});

test.each([
  ['paragraphs', '<div>', (n) => `<p>${n}</p>`, (n) => `${n}`, '\n\n', ''],
  ['items', '<ol>', (n) => `<li>x${n}</li>`, (n) => `${n + 1}. x${n}`, '\n', ''],
  ['lines', '<p>', (n) => `${n}<br>`, (n) => `${n}`, '\n', ''],
  ['phrases', '<p>', (n) => `<em>${n}</em> a `, (n) => `*${n}* a`, ' ', ''],
  [
    'rows',
    '<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody>',
    (n) => `<tr><td>${n}</td><td>x</td></tr>`,
    (n) => `| ${n} | x |`,
    '\n',
    '| a | b |\n| --- | --- |\n',
  ],
])('a long run of %s shows no seams between its batches', async (_, opening, html, markdown, joint, head) => {
  expect(await read(opening + times(700, html).join(''))).toBe(head + times(700, markdown).join(joint));
});

test('deep nesting keeps its text', async () => {
  expect(await read(`${'<blockquote>'.repeat(400)}deep`)).toMatch(/> deep$/);
});

test('a long read pauses with no timer, and copies no image', async () => {
  document.body.innerHTML = `<p><img src="/a.png"></p><pre><code>${'<span>a</span><br>'.repeat(200)}</code></pre>`;
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const pause = vi.spyOn(Object.getPrototypeOf(new MessageChannel().port1), 'postMessage');
  const timer = vi.spyOn(globalThis, 'setTimeout');
  const cloned = vi.spyOn(HTMLImageElement.prototype, 'cloneNode');
  expect((await readReply([document.body], { omit: 'nav' })).split('\n')).toHaveLength(202);
  expect(pause.mock.calls.length).toBeGreaterThan(20);
  expect([timer.mock.calls, cloned.mock.calls]).toEqual([[], []]);
  clock.mockRestore();
});
