import type { Turn } from '../conversation/turn';
import type { TurnCost } from './cost';
import { createCountCache } from './count-cache';
import { createEstimator } from './estimator';
import type { CountTokens, Family } from './family';
import { createO200k } from './o200k';
import { turnCost } from './turn-cost';
import { Vocabulary } from './vocabulary';

export interface Counter {
  /** Counts a text alone, with no framing: exactly for o200k, by estimate for the others. */
  count(family: Family): CountTokens;
  turnCost(turn: Turn, family: Family): TurnCost;
}

/** `table` is what `Vocabulary.pack` makes of o200k's tokens. */
export function createCounter(table: ArrayBuffer): Counter {
  const vocabulary = new Vocabulary(table);
  const cached = createCountCache();
  const counters: Partial<Record<Family, CountTokens>> = {};

  function count(family: Family): CountTokens {
    counters[family] ??= cached(
      family,
      family === 'o200k' ? createO200k(vocabulary) : createEstimator(vocabulary, family),
    );
    return counters[family];
  }

  return { count, turnCost: (turn, family) => turnCost(turn, family, count(family)) };
}
