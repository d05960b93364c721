import { expect, test } from 'vitest';
import { roundsLeft } from '../../../src/budget/pace';

const slowThenFast = [100, 101, 102, ...Array.from({ length: 10 }, (_, round) => 152 + 50 * round)];

test.each([
  ['ignore a long opening brief', [700, 710, 720], 28],
  ['follow the latest ten rounds', slowThenFast, 7],
  ['are none past the room', [900, 1000, 1100], 0],
  ['are unknown after two rounds', [100, 200], null],
  ['are unknown in a chat that does not grow', [100, 100, 100], null],
])('the rounds left %s', (_name, totals, left) => {
  expect(roundsLeft(totals, 1000)).toBe(left);
});
