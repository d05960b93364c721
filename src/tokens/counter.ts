import type { Turn } from '../conversation/turn';
import type { TurnCost } from './cost';
import { createCountCache } from './count-cache';
import type { CountTokens, Family } from './family';
import { o200kCost } from './o200k';
import { PieceSum } from './piece-sum';
import { turnCost } from './turn-cost';
import { Vocabulary } from './vocabulary';

export interface Counter {
  /** Counts a text alone, with no framing: exactly for o200k, by estimate for the others. */
  count(family: Family): CountTokens;
  turnCost(turn: Turn, family: Family): TurnCost;
}

const RATIOS: Record<Family, number> = { o200k: 1, 'claude-older': 1.1, 'claude-4.7': 1.5, gemini: 1.02 };

/** `table` is what `Vocabulary.pack` makes of o200k's tokens. */
export function createCounter(table: ArrayBuffer): Counter {
  const vocabulary = new Vocabulary(table);
  const cached = createCountCache();
  const counters: Partial<Record<Family, CountTokens>> = {};

  function start(family: Family): CountTokens {
    const sum = new PieceSum(o200kCost(vocabulary));
    return cached(family, (text) => Math.round(sum.of(text) * RATIOS[family]));
  }

  function count(family: Family): CountTokens {
    counters[family] ??= start(family);
    return counters[family];
  }

  return { count, turnCost: (turn, family) => turnCost(turn, family, count(family)) };
}
