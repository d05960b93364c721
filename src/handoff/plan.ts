import type { Limits } from '../budget/limits';
import type { SeedRequest } from '../compaction/types';
import type { Order } from './job';

export type SeedTerms = Omit<SeedRequest, 'turns'>;

/** Everything that is settled before a seed is written. */
export interface Plan {
  request: SeedTerms;
  /** The destination's. */
  limits: Limits;
  /** The largest budget that the destination allows. */
  largestBudget: number;
  order: Omit<Order, 'seed' | 'tokensAfter'>;
}
