import { describe, expect, it } from 'vitest';
import { restoreDropped } from '../../../src/compaction/digest/restore';
import { leftOut } from '../../../src/compaction/left-out';
import { around, assistant, count, seedOf, user } from './chats';

const RULE = 'Never use margarine.';
const rows = (number) => Array.from({ length: number }, (_, row) => `the same old row ${row % 2}`).join('\n');
const turns = around([
  user(RULE, [
    { kind: 'file', name: 'small.csv', text: rows(40) },
    { kind: 'file', name: 'large.csv', text: rows(9000) },
    { kind: 'image', name: 'oven.png' },
  ]),
  assistant('Noted.'),
]);

describe('leftOut', () => {
  it('lists a bounded number of each kind, none of which the seed has', async () => {
    const { text } = await seedOf(turns, {
      summariser: { id: 'terse', summarise: async () => 'We talked.' },
    });
    const items = leftOut(turns, text);
    const labels = (kind) => items.filter((item) => item.kind === kind).map((item) => item.label);
    expect(labels('rule')[0]).toBe(RULE);
    expect([labels('identifier').length, labels('number').length]).toEqual([20, 20]);
    expect([labels('file'), labels('image')]).toEqual([['large.csv', 'small.csv'], ['oven.png']]);
    for (const { passage } of items) expect(text).not.toContain(passage);
  });

  it('gets each item into the next seed when it is kept', async () => {
    const items = leftOut(turns, (await seedOf(turns)).text);
    expect(items.length).toBeGreaterThan(40);
    for (const { passage } of items.filter((item, index) => index % 4 === 0 || item.kind !== 'identifier')) {
      expect((await seedOf(turns, { keep: [passage] })).text).toContain(passage);
    }
  });

  it('is empty for a chat that is carried whole', async () => {
    const short = turns.slice(0, 6);
    expect(leftOut(short, (await seedOf(short, { budget: 9000 })).text)).toEqual([]);
  });

  it('notices what the user edited out', async () => {
    const { text } = await seedOf(turns);
    expect(leftOut(turns, text).map((item) => item.label)).not.toContain(RULE);
    expect(leftOut(turns, text.replace(RULE, ''))[0]).toEqual({ kind: 'rule', label: RULE, passage: RULE });
  });
});

it('says when a kept passage cannot fit', async () => {
  expect((await seedOf(turns, { keep: [rows(9000)] })).notes).toContainEqual(
    expect.stringContaining('did not fit'),
  );
});

describe('a model’s summary', () => {
  const job = {
    turns: [
      user(`${RULE} The flour budget is 400 euros.`),
      assistant('I wrote the sums in flour_costs.py and the rota in night_rota.py.'),
      user('The flour budget is now 650 euros.'),
    ],
    previous: '',
    frozen: [],
    active: [user('Is night_rota.py ready to use?')],
    budget: 200,
    focus: '',
    keep: [],
    count,
  };
  const summary = 'They planned a flour budget.';

  it('is checked for the rules, latest values and identifiers that the seed would lack', () => {
    const restored = restoreDropped(summary, job, 200);
    for (const dropped of [RULE, '650 euros', 'flour_costs.py']) expect(restored).toContain(dropped);
  });

  it('gets them back, rules first, within the tokens given', () => {
    const restored = restoreDropped(summary, job, 200);
    expect(restored.startsWith(summary)).toBe(true);
    expect(restored).not.toContain('400');
    expect(restoreDropped(restored, job, 200)).toBe(restored);
    expect(restoreDropped(summary, job, 26)).toContain(RULE);
    for (let tokens = 0; tokens < 80; tokens++) {
      expect(count(restoreDropped(summary, job, tokens))).toBeLessThanOrEqual(count(summary) + tokens);
    }
  });

  it('is left alone when it dropped nothing', () => {
    const full = `${RULE}\nThe budget is 650 euros, summed in flour_costs.py.`;
    expect(restoreDropped(full, job, 200)).toBe(full);
  });
});
