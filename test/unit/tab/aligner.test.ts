import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Aligner } from '../../../src/tab/ledger/aligner';
import { Ledger } from '../../../src/tab/ledger/ledger';
import { noCost } from '../../../src/tokens/cost';

const STILL = { streaming: false, showsEnd: () => false, mayBeOnBranch: () => false };

const turn = (place: number, words = `turn${place}`, id = `id${place}`) => ({
  role: place % 2 ? 'assistant' : 'user',
  id,
  words,
  place,
  element: { textContent: words, getElementsByTagName: () => [] },
});

const threadOf = (length: number, repeats = false) =>
  Array.from({ length }, (_, place) => turn(place, repeats && place % 4 === 2 ? 'continue' : undefined));

const ledgerOf = (thread, compacted = null) =>
  new Ledger(
    thread.map(({ role, id, words }) => ({
      role,
      ids: [id],
      gist: words,
      opening: words,
      cost: noCost(),
      tokens: 10,
      exact: true,
    })),
    compacted,
  );

/** What a page shows of some turns: with or without ids, and numbered from `firstRow` or not at all. */
const sight = (turns, { ids = true, firstRow = null, provesFirst = false } = {}) =>
  turns.map(({ role, id, words, place, element }) => ({
    role,
    element,
    place,
    id: ids ? id : null,
    gist: !ids && role === 'user' ? words : undefined,
    row: firstRow === null ? null : place - firstRow,
    first: provesFirst && place === 0,
  }));

describe.each([
  ['ids', { ids: true }],
  ['no ids', { ids: false, firstRow: 0 }],
  ['no ids and no row numbers', { ids: false }],
])('a page with %s', (_name, page) => {
  test('adds a new round, even one that repeats the last', () => {
    const thread = [...threadOf(10), turn(10, 'again'), turn(11)];
    const aligner = new Aligner(ledgerOf(thread));
    aligner.align(sight(thread.slice(-4), page), STILL);
    aligner.align(sight([...thread.slice(-2), turn(12, 'again'), turn(13)], page), STILL);
    expect(aligner.ledger.entries).toHaveLength(14);
    expect(aligner.ledger.hasGaps).toBe(false);
  });

  test('adds one more "continue" to a chat that has said little else', () => {
    const thread = Array.from({ length: 44 }, (_, place) => turn(place, place % 2 ? undefined : 'continue'));
    const aligner = new Aligner(ledgerOf(thread.slice(0, 40)));
    for (const end of [40, 41, 42, 43, 44]) {
      const { pairs } = aligner.align(sight(thread.slice(34, end), page), STILL);
      expect(pairs.map(([{ position }]) => position)).toEqual(pairs.map(([, { place }]) => place));
      expect(aligner.ledger.entries).toHaveLength(end);
    }
  });

  test('drops all that followed an edited question', () => {
    const thread = threadOf(20);
    const aligner = new Aligner(ledgerOf(thread));
    aligner.align(sight(thread.slice(6, 12), page), STILL);
    aligner.align(sight([...thread.slice(6, 8), turn(8, 'edited', 'new')], page), STILL);
    expect(aligner.ledger.entries).toHaveLength(9);
    expect(aligner.ledger.tokens).toBe(80);
  });

  test("is never changed by scrolling, when the site's copy is whole", () => {
    const windows = fc.array(fc.tuple(fc.nat(39), fc.integer({ min: 1, max: 10 })), { maxLength: 12 });
    fc.assert(
      fc.property(windows, fc.boolean(), (views, repeats) => {
        const thread = threadOf(40, repeats);
        const aligner = new Aligner(ledgerOf(thread));
        for (const [from, length] of views)
          aligner.align(sight(thread.slice(from, from + length), page), STILL);
        expect(aligner.ledger.entries.map(({ ids }) => ids[0])).toEqual(thread.map(({ id }) => id));
        expect(aligner.ledger.tokens).toBe(400);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('scrolling up a virtualised list collects every turn once and in order', () => {
  const page = fc.record({
    ids: fc.boolean(),
    rows: fc.constantFrom('none', 'fixed', 'from the oldest loaded'),
    pinsTail: fc.boolean(),
    repeats: fc.boolean(),
    steps: fc.infiniteStream(fc.integer({ min: 1, max: 5 })),
  });
  fc.assert(
    fc.property(page, ({ ids, rows, pinsTail, repeats, steps }) => {
      const thread = threadOf(40, repeats);
      const aligner = new Aligner(new Ledger());
      const placeOf = new Map();
      for (let from = 32; ; from = Math.max(0, from - steps.next().value)) {
        const loaded = Math.floor(from / 16) * 16;
        const mounted = thread.filter(
          ({ place }) => (place >= from && place < from + 8) || (pinsTail && rows !== 'none' && place > 36),
        );
        const firstRow = { none: null, fixed: 0, 'from the oldest loaded': loaded }[rows];
        const { pairs } = aligner.align(sight(mounted, { ids, firstRow, provesFirst: true }), STILL);
        for (const [entry, { place }] of pairs) {
          expect(placeOf.get(entry) ?? place).toBe(place);
          placeOf.set(entry, place);
        }
        expect(aligner.ledger.hasGaps).toBe(from > 0);
        if (from === 0) break;
      }
      expect(aligner.ledger.entries.map((entry) => placeOf.get(entry))).toEqual(
        thread.map(({ place }) => place),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('turns seen in any order are called whole only when all are there', () => {
  const windows = fc.array(fc.tuple(fc.nat(23), fc.integer({ min: 2, max: 10 })), { maxLength: 15 });
  fc.assert(
    fc.property(windows, fc.boolean(), fc.constantFrom(null, 0), (views, ids, firstRow) => {
      const thread = threadOf(24);
      const aligner = new Aligner(new Ledger());
      const placeOf = new Map();
      for (const [from, length] of [[18, 6], ...views]) {
        const { pairs } = aligner.align(
          sight(thread.slice(from, from + length), { ids, firstRow, provesFirst: true }),
          STILL,
        );
        for (const [entry, { place }] of pairs) placeOf.set(entry, place);
        const places = aligner.ledger.entries.map((entry) => placeOf.get(entry));
        expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
        if (!aligner.ledger.hasGaps) expect(places).toHaveLength(24);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a message that may be on another branch is reported, and cuts nothing', () => {
  const thread = threadOf(10);
  const aligner = new Aligner(ledgerOf(thread));
  const shown = sight([...thread.slice(4, 7), turn(7, 'other', 'sibling')]);
  expect(aligner.align(shown, { ...STILL, mayBeOnBranch: () => true }).fork).toBe('sibling');
  expect(aligner.ledger.entries).toHaveLength(10);
});

test("an edit above the site's own compaction brings the earlier turns back into the count", () => {
  const ledger = ledgerOf(threadOf(20), { turns: 10, tokens: 7 });
  expect(ledger.tokens).toBe(107);
  ledger.truncate(6);
  expect(ledger.tokens).toBe(60);
});
