import { expect, it } from 'vitest';
import { parseWhole } from '../../../src/ui/options/whole-number';

const range = { least: 1, most: 100_000 };

it.each(['20000', ' 20,000 ', '20.000', '20 000', '20\u202f000', '２００００'])('reads %j', (typed) => {
  expect(parseWhole(typed, range)).toBe(20_000);
});

it.each(['', '0', '100,001', '-5', '2.5', '1,5', '1e3', '0x10', '20k', '20,00'])('refuses %j', (typed) => {
  expect(parseWhole(typed, range)).toBeNull();
});
