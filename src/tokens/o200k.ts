import type { CountTokens } from './family';
import { Merge } from './merge';
import { PieceSum } from './piece-sum';
import { NO_RANK, type Vocabulary } from './vocabulary';

/** Counts o200k tokens exactly. Text such as `<|endoftext|>` is ordinary text here. */
export function createO200k(vocabulary: Vocabulary): CountTokens {
  const merge = new Merge(vocabulary);
  const sum = new PieceSum(({ bytes }, start, end) =>
    vocabulary.rankOf(bytes, start, end) === NO_RANK ? merge.begin(bytes, start, end).partsBelow(NO_RANK) : 1,
  );
  return (text) => sum.of(text);
}
