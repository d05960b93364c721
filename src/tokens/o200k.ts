import { Merge } from './merge';
import type { PieceCost } from './piece-sum';
import { NO_RANK, type Vocabulary } from './vocabulary';

/** The exact number of o200k tokens in a piece. Text such as `<|endoftext|>` is ordinary text here. */
export function o200kCost(vocabulary: Vocabulary): PieceCost {
  const merge = new Merge(vocabulary);
  return ({ bytes }, start, end) =>
    vocabulary.rankOf(bytes, start, end) === NO_RANK ? merge.begin(bytes, start, end).partsBelow(NO_RANK) : 1;
}
