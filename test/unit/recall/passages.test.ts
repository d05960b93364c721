import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CODE_CHARACTERS, PROSE_CHARACTERS, passagesOf, textOf } from '../../../src/recall/passages';
import { quotationOf } from '../../../src/recall/quotation';

const chat = (...texts: string[]) =>
  texts.map((text, index) => ({ role: index % 2 ? 'assistant' : 'user', text, parts: [], ids: [] }));

it('loses no prose and keeps every passage to a size worth quoting', () => {
  const piece = fc.tuple(
    fc.constantFrom('word ', 'One. ', '字', '🥖', '\n', '\n\n'),
    fc.integer({ min: 1, max: 900 }),
  );
  const text = fc
    .array(piece, { maxLength: 6 })
    .map((pieces) => pieces.map(([unit, times]) => unit.repeat(times)).join(''));
  const property = fc.property(fc.array(text, { maxLength: 5 }), (texts) => {
    const passages = passagesOf(chat(...texts), 0).map(textOf);
    expect(passages.join('').replace(/\s/g, '')).toBe(texts.join('').replace(/\s/g, ''));
    for (const passage of passages) {
      expect(passage.length).toBeLessThanOrEqual(PROSE_CHARACTERS);
      expect(passage.isWellFormed()).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('quotes a short question with its answer, each under its speaker', () => {
  const [passage] = passagesOf(chat('Which port?', 'Use 8080.\n\nNot 80.'), 0);
  expect(quotationOf(passage)).toBe(
    'In an earlier thread I wrote:\n> Which port?\n\nThen you wrote:\n> Use 8080.\n>\n> Not 80.',
  );
});

it('does not end an exchange on the next question', () => {
  const passages = passagesOf(chat('One?', 'a '.repeat(300), 'Two?', 'b '.repeat(300)), 0);
  expect(passages.map(({ speeches }) => speeches[0].text)).toEqual(['One?', 'Two?']);
});

it('quotes a code block whole and exact, in a fence that it cannot close', () => {
  const block = '````md\n\tindented\n\n```\ninner\n```\n````';
  expect(passagesOf(chat(block), 0).map(quotationOf)).toEqual([`In an earlier thread I wrote:\n${block}`]);
});

it('cuts a long file between lines, and says which part a quotation is', () => {
  const lines = Array.from({ length: 1000 }, (_, line) => `  total += ${line};`).join('\n');
  const [turn] = chat('');
  const passages = passagesOf([{ ...turn, parts: [{ kind: 'file', name: 'sum.js', text: lines }] }], 0);
  const code = passages.filter((passage) => passage.code);
  expect(code.map(textOf).join('\n')).toBe(lines);
  expect(Math.max(...code.map((passage) => textOf(passage).length))).toBeLessThanOrEqual(CODE_CHARACTERS);
  expect(quotationOf(code[1])).toMatch(/^In an earlier thread I wrote \(part 2 of 3\):\n```\n {2}total/);
});
