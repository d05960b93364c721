import { expect, it, vi } from 'vitest';
import { createCountCache } from '../../../src/tokens/count-cache';

const long = 'word '.repeat(100);

it('counts the same content once, and again after an edit anywhere in it', () => {
  const inner = vi.fn(() => 7);
  const count = createCountCache()('o200k', inner);
  expect([count(long), count(long)]).toEqual([7, 7]);
  for (let at = 0; at < long.length; at++) count(`${long.slice(0, at)}X${long.slice(at + 1)}`);
  expect(inner).toHaveBeenCalledTimes(1 + long.length);
});

it('keeps families apart', () => {
  const cached = createCountCache();
  expect([cached('o200k', () => 1)(long), cached('gemini', () => 2)(long)]).toEqual([1, 2]);
});

it('forgets the oldest counts', () => {
  const inner = vi.fn(() => 7);
  const count = createCountCache()('o200k', inner);
  for (let index = 0; index < 20_000; index++) count(long + index);
  inner.mockClear();
  count(`${long}19999`);
  count(`${long}0`);
  expect(inner.mock.calls).toEqual([[`${long}0`]]);
});
