import ranks from 'tiktoken/encoders/o200k_base';
import { init, Tiktoken } from 'tiktoken/lite/init';
import type { Load } from '../trial';

export const load: Load = async (read) => {
  await init(async (imports) => WebAssembly.instantiate(await read('tiktoken.wasm'), imports));
  const encoder = new Tiktoken(ranks.bpe_ranks, ranks.special_tokens, ranks.pat_str);
  return (text) => encoder.encode_ordinary(text).length;
};
