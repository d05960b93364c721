import { expect, it } from 'vitest';
import { carryOver } from '../../../src/ui/review/edits';

const lines = (letters) => [...letters].join('\n');
const carried = (base, text, seed) =>
  carryOver({ base: lines(base), text: lines(text) }, lines(seed))?.text.replaceAll('\n', '');

it.each([
  ['an insertion', 'abcdefgh', 'abXcdefgh', 'abcdefYZ', 'abXcdefYZ'],
  ['a deletion that has moved', 'abcdefgh', 'abcdfgh', 'XYZcdefg', 'XYZcdfg'],
  ['a last line', 'abcd', 'abcdX', 'Ybcd', 'YbcdX'],
  ['a first line', 'abcd', 'Xabcd', 'abcY', 'XabcY'],
])('carries over %s', (_name, base, text, seed, expected) =>
  expect(carried(base, text, seed)).toBe(expected),
);

it.each([
  ['the edited line has gone', 'abcdefg', 'abcXefg', 'abcefg'],
  ['only one of two edits has a place', 'abcdefghij', 'aXbcdefghYj', 'abcdefg'],
  ['the seed was rewritten', 'a'.repeat(600), 'b'.repeat(600), `c${'a'.repeat(600)}`],
])('carries nothing over where %s', (_name, base, text, seed) =>
  expect(carried(base, text, seed)).toBeUndefined(),
);
