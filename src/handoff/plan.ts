import type { Limits } from '../budget/limits';
import type { SeedRequest } from '../compaction/types';
import type { Order } from './job';

/** Everything that is settled before a seed is written. */
export interface Plan {
  request: SeedRequest;
  /** The destination's. */
  limits: Limits;
  /** The largest budget that the destination allows. */
  largestBudget: number;
  order: Omit<Order, 'seed' | 'tokensAfter'>;
}
