import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fenced, mendFences, splitBlocks } from '../../../src/conversation/blocks';
import { turnToMarkdown } from '../../../src/conversation/turn-markdown';

const shape = (text) => splitBlocks(text).map((block) => [block.kind, block.text]);

describe('splitBlocks', () => {
  it('splits at blank lines, but not inside code', () => {
    expect(shape('One\nline\n\nTwo\n```js\na\n\nb\n```\nThree')).toEqual([
      ['prose', 'One\nline'],
      ['prose', 'Two'],
      ['code', '```js\na\n\nb\n```'],
      ['prose', 'Three'],
    ]);
  });

  it('does not take inline code for a fence', () => {
    expect(shape('```a``` is code')).toEqual([['prose', '```a``` is code']]);
  });

  it('reads a block that holds another as one', () => {
    const readme = '```md\nRun:\n```sh\nmake\n```\nDone.\n```';
    expect(shape(`${readme}\nAfter`)).toEqual([
      ['code', readme],
      ['prose', 'After'],
    ]);
  });
});

describe('mendFences', () => {
  it.each([
    ['sound code', '  ~~~js\n```\n  ~~~~\ntext', '  ~~~js\n```\n  ~~~~\ntext'],
    ['an open fence', 'See:\n````py\nx = 1', 'See:\n````py\nx = 1\n````'],
    ['a nested block', '```md\n```sh\nls\n```\n```', '````md\n```sh\nls\n```\n````'],
  ])('with %s', (_, text, mended) => expect(mendFences(text)).toBe(mended));

  it('leaves no text able to swallow what follows, and is done in one pass', () => {
    const line = fc.constantFrom('```', '```js', '````', '````md', '~~~', '~~~ sh', '  ```', 'text', '');
    fc.assert(
      fc.property(fc.array(line, { maxLength: 14 }), (lines) => {
        const mended = mendFences(lines.join('\n'));
        expect(shape(`${mended}\n\nafter`).at(-1)).toEqual(['prose', 'after']);
        expect(mendFences(mended)).toBe(mended);
        expect(splitBlocks(fenced(lines.join('\n')))).toHaveLength(1);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it('writes a turn with its parts, and without the edits that made an artifact', () => {
  const parts = [
    { kind: 'artifact-edit', name: 'a.py', text: 'old' },
    { kind: 'artifact', name: 'a.py', language: 'python', text: 'new' },
    { kind: 'tool', name: 'search', text: '```\nfound' },
    { kind: 'image', name: 'plot\n.png' },
  ];
  expect(turnToMarkdown({ role: 'assistant', text: 'Here.', parts, ids: [] })).toBe(
    '[Tool: search]\n````\n```\nfound\n````\n\n[Image: plot .png, not carried]\n\nHere.\n\n[Artifact: a.py]\n```python\nnew\n```',
  );
});
