import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createNodeCounter } from '../../../modules/token-table/pack';
import { noCost, totalOf } from '../../../src/tokens/cost';
import { ATOMS } from './texts';

const counter = createNodeCounter();
const count = counter.count('o200k');
const costOf = (turn, family = 'o200k') =>
  counter.turnCost({ role: 'assistant', text: '', parts: [], ids: [], ...turn }, family);

describe('a turn’s text', () => {
  it.each([
    ['user', 'user'],
    ['assistant', 'replies'],
  ])('from the %s counts under %s', (role, kind) => {
    expect(costOf({ role, text: 'Hello, world' })).toEqual({ cost: { ...noCost(), [kind]: 3 }, exact: true });
  });

  it.each([
    ['a fence', 'Run:\n\n', '```sh\nls -l\n```\n\n', 'Then look.'],
    ['tildes', '', '~~~\n```\n~~~\n', 'Done.'],
    ['a fence inside a longer one', 'So:\n', '````md\n```js\nx\n```\n````\n', 'Done.'],
    ['a fence in a list', '1. Run:\n', '   ```\n   ls\n   ```\n', '2. Look.'],
    ['Windows line ends', 'Run:\r\n', '```\r\nls\r\n```\r\n', 'Done.'],
    ['a fence still streaming', 'Run:\n', '```py\nprint(', ''],
    ['inline code, which is prose', '```ls``` lists\nfiles', '', ''],
  ])('is divided at %s', (_, before, code, after) => {
    expect(costOf({ text: before + code + after }).cost).toEqual({
      ...noCost(),
      replies: count(before) + count(after),
      code: count(code),
    });
  });

  it('keeps its total wherever the fences fall', () => {
    const fences = fc.constantFrom('\n```', '\n```\n', '\n  ~~~', '\n> ```\r\n', '\n', ' ', '/');
    const texts = fc.string({
      unit: fc.oneof(fences, fc.constantFrom(...ATOMS)),
      maxLength: 30,
      size: 'max',
    });
    fc.assert(
      fc.property(texts, (text) => totalOf(costOf({ text }).cost) === count(text)),
      { seed: 3, numRuns: 10_000 },
    );
  });

  it('is an estimate for a private tokenizer', () => {
    expect(costOf({ text: 'Hello' }, 'claude-4.7').exact).toBe(false);
  });
});

describe('a turn’s parts', () => {
  const text = 'one two three';

  it.each([
    [{ kind: 'tool', text }, { tools: 3 }, true],
    [{ kind: 'artifact-edit', text }, { code: 3 }, true],
    [{ kind: 'artifact', text }, {}, true],
    [{ kind: 'file', text, tokens: 50, pages: 2 }, { files: 3 }, true],
    [{ kind: 'file', tokens: 50, pages: 2 }, { files: 50 }, false],
    [{ kind: 'file', text: '', pages: 2 }, { files: 1600 }, false],
    [{ kind: 'file' }, { files: 800 }, false],
    [{ kind: 'file', pages: 9, outOfContext: true }, {}, true],
    [{ kind: 'image', width: 320, height: 320 }, { images: 120 }, false],
  ])('%j costs %j', (part, cost, exact) => {
    expect(costOf({ parts: [{ name: 'a', ...part }] })).toEqual({ cost: { ...noCost(), ...cost }, exact });
  });

  it.each([
    ['claude-older', 1000, 1000, 36 * 36],
    ['claude-older', 4000, 4000, 39 * 39],
    ['claude-older', 100, 15_680, 56],
    ['claude-4.7', 1920, 1080, 69 * 39],
    ['claude-4.7', 3840, 2160, 4784],
    ['o200k', 4096, 4096, 3000],
    ['gemini', 50, 50, 1120],
    ['o200k', undefined, undefined, 1200],
    ['o200k', Number.POSITIVE_INFINITY, 0, 1200],
  ])('%s reads an image of %s by %s as %i tokens', (family, width, height, tokens) => {
    expect(costOf({ parts: [{ kind: 'image', name: '', width, height }] }, family).cost.images).toBe(tokens);
  });
});
