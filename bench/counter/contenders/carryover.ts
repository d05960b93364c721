import { createCounter } from '../../../src/tokens/counter';
import type { Load } from '../trial';

export const load: Load = async (read) => {
  const counter = createCounter(await read('o200k.bin'));
  return (text, family) => counter.count(family)(text);
};
