import { expect, it } from 'vitest';
import { caveatsOf, draftShare, headline, meterAttributes } from '../../../src/ui/meter-words';

const meter = (change = {}) => ({
  tokens: 40_000,
  room: 160_000,
  percent: 25,
  level: 'ok',
  model: 'A model',
  window: 200_000,
  overhead: 40_000,
  capped: false,
  exact: true,
  windowConfirmed: true,
  projectUnread: false,
  whole: true,
  stale: false,
  turns: 30,
  draftTokens: 0,
  draftFits: true,
  ...change,
});
const spoken = (change) => meterAttributes(meter(change))['aria-valuetext'];
const briefs = (change) => caveatsOf(meter(change)).map(({ brief }) => brief);

it('states a figure no more firmly than it is known', () => {
  expect(spoken({})).toBe('25% full. 40,000 of 160,000 tokens.');
  expect(spoken({ exact: false })).toBe('About 25% full. About 40,000 of 160,000 tokens.');
  expect(spoken({ projectUnread: true })).toMatch(/^At least 25% full\. 40,000 of .* less room/);
  expect(spoken({ windowConfirmed: false })).toMatch(/^About 25% full\. 40,000 of .* unconfirmed/);
  expect(spoken({ whole: false, exact: false })).toMatch(/^At least 25% full\. At least 40,000/);
});

it('promises no room in a chat that was partly read', () => {
  expect(headline(meter())).toBe('Plenty of room');
  expect(headline(meter({ whole: false }))).toBe('Partly read');
});

it('warns of forgetting past the window, but not merely past a cap', () => {
  const capped = { level: 'over', capped: true, room: 30_000 };
  expect(briefs({ level: 'over', tokens: 170_000 })).toEqual(['Early turns may be forgotten']);
  expect(briefs(capped)).toEqual(['Past your cap']);
  expect(briefs({ ...capped, tokens: 170_000 })).toEqual(['Early turns may be forgotten']);
});

it('puts a draft that will not fit first, and says nothing of an empty one', () => {
  expect(briefs({ draftTokens: 9, draftFits: false, stale: true })).toEqual([
    'Draft will not fit',
    'Out of date',
  ]);
  expect(briefs({ draftTokens: 0, draftFits: false })).toEqual([]);
});

it('gives a small draft in tokens and a large one as a share', () => {
  expect(draftShare(meter({ draftTokens: 1 }))).toBe('+1 token');
  expect(draftShare(meter({ draftTokens: 8000 }))).toBe('+5%');
});
