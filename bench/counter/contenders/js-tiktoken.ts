import { Tiktoken } from 'js-tiktoken/lite';
import ranks from 'js-tiktoken/ranks/o200k_base';
import type { Load } from '../trial';

export const load: Load = async () => {
  const encoder = new Tiktoken(ranks);
  return (text) => encoder.encode(text, [], []).length;
};
