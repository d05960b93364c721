import o200k from 'js-tiktoken/ranks/o200k_base';
import { type Counter, createCounter } from '../../src/tokens/counter';
import { Vocabulary } from '../../src/tokens/vocabulary';

/** js-tiktoken's ranks are lines of a label, the first token's rank, and tokens in base64. */
export function packTable(): ArrayBuffer {
  const tokens: Uint8Array[] = [];
  for (const line of o200k.bpe_ranks.split('\n').filter(Boolean)) {
    const [, firstRank, ...spellings] = line.split(' ');
    for (const [offset, spelling] of spellings.entries()) {
      tokens[Number(firstRank) + offset] = Buffer.from(spelling, 'base64');
    }
  }
  return Vocabulary.pack(tokens);
}

/** The shipped counter for tests, scripts and benchmarks, which have no build to load the table from. */
export const createNodeCounter = (): Counter => createCounter(packTable());
