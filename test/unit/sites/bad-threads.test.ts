import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../../src/conversation/problem';
import { chatgptTree, claudeTree, geminiExchange, geminiPage, parse } from './threads';

const RUNS = { seed: 20_270_102, numRuns: 400 };
const roleAt = (index) => (index % 2 ? {} : { role: 'user', sender: 'human' });
const alternating = (texts) => texts.map((text, index) => ({ text, ...roleAt(index) }));

const BODY_OF = {
  chatgpt: (texts) => chatgptTree(alternating(texts)),
  claude: (texts) => claudeTree(alternating(texts)),
  gemini: (texts) =>
    geminiPage(
      texts.flatMap((text, index) => (index % 2 ? [] : [geminiExchange(index / 2, text, texts[index + 1])])),
    ),
};

function expectThreadOrProblem(site, body, through) {
  let turns = [];
  try {
    turns = parse(site, [body], through).turns;
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
  }
  turns.forEach(({ role, text }, index) => {
    expect(typeof text).toBe('string');
    expect(role === 'assistant' && turns[index - 1]?.role === role).toBe(false);
  });
}

/** Puts `value` at the place in `data` that `steps` lead to. */
function corrupt(data, steps, value) {
  const keys = data && typeof data === 'object' ? Object.keys(data) : [];
  if (steps.length === 0 || keys.length === 0) return value;
  const key = keys[steps[0] % keys.length];
  data[key] = corrupt(data[key], steps.slice(1), value);
  return data;
}

const OPENINGS = [
  '<row {',
  '<Cite "',
  '<WritingBlock>',
  ':::writing{\n',
  '<antArtifact ',
  '<antThinking>',
  '\ue200entity\ue202"',
  '[',
  '[a](sandbox:',
  '【1',
  '`',
  '``a',
  '```\n',
  ' ',
  '\n',
  '[cite: 1',
];

describe.each(Object.entries(BODY_OF))('%s', (site, bodyOf) => {
  test.each([
    '',
    '<!doctype html>',
    '{}',
    '[]',
    'null',
    bodyOf(['a', 'b']).slice(0, 60),
    '['.repeat(1e5) + ']'.repeat(1e5),
  ])('names the cause when the body is not a thread (%#)', (body) =>
    expect(() => parse(site, [body])).toThrow(expect.objectContaining({ code: 'unknown-shape' })),
  );

  test('a value of any shape in any place gives a thread or a Problem', () => {
    const places = fc.array(fc.nat(), { minLength: 1, maxLength: 8, size: 'max' });
    fc.assert(
      fc.property(places, fc.jsonValue(), (steps, value) => {
        const body =
          site === 'gemini'
            ? geminiPage([corrupt(geminiExchange(0, 'a', 'b'), steps, value)])
            : JSON.stringify(corrupt(JSON.parse(bodyOf(['a', 'b', 'c', 'd'])), steps, value));
        expectThreadOrProblem(site, body);
      }),
      RUNS,
    );
  });

  test('any jumble of markup gives a thread', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...OPENINGS, '>', '}', '</row>', '\ue201', ':::', 'x'), { maxLength: 30 }),
        (pieces) => {
          expect(parse(site, [bodyOf([pieces.join(''), pieces.join('')])]).turns[0].text).toBe(
            pieces.join(''),
          );
        },
      ),
      RUNS,
    );
  });

  // Quadratic work on any of these would outlast the test's time limit.
  test.each(OPENINGS)('a huge run of %j ends', (opening) => {
    const reply = `a</row><antThinking></antThinking>[cite_start]${opening.repeat(1_000_000 / opening.length)}`;
    expect(parse(site, [bodyOf(['q', reply])]).turns).toHaveLength(2);
  });

  test('25,000 messages in 18 MB are all read', () => {
    const body = bodyOf(Array.from({ length: 25_000 }, (_, index) => `${index} ${'word '.repeat(144)}`));
    expect(body.length).toBeGreaterThan(18e6);
    expect(parse(site, [body]).turns).toHaveLength(25_000);
  });
});

describe.each([
  ['chatgpt', chatgptTree],
  ['claude', claudeTree],
])('%s', (site, treeOf) => {
  test('names a loop and a missing parent', () => {
    expect(() => parse(site, [treeOf([{ parent: 'm1' }, {}])])).toThrow('form a loop');
    expect(() => parse(site, [treeOf([{ parent: 'gone' }])])).toThrow('is missing');
  });

  test('any web of parents gives a thread or a Problem', () => {
    const id = fc.nat(9).map((number) => `m${number}`);
    const message = fc.record({ parent: fc.option(id, { nil: undefined, freq: 2 }), side: fc.nat(1) });
    fc.assert(
      fc.property(fc.array(message, { minLength: 1, maxLength: 9 }), id, (messages, through) => {
        const body = treeOf(messages.map(({ parent, side }) => ({ parent, text: 'x', ...roleAt(side) })));
        expectThreadOrProblem(site, body, through);
      }),
      RUNS,
    );
  });
});

test('a tool call nested beyond the stack gives a thread or a Problem', () => {
  const body = claudeTree([{ content: [{ type: 'tool_use', input: { deep: 'HERE' } }] }]);
  expectThreadOrProblem('claude', body.replace('"HERE"', '['.repeat(1e5) + ']'.repeat(1e5)));
});
