import type { Family } from '../tokens/family';

/** What one model holds on one site and plan. */
export interface Limits {
  /** The model's name as shown to the user. */
  model: string;
  family: Family;
  window: number;
  /** False when neither the site nor our table knows this model and plan. */
  confirmed: boolean;
  /** What the site puts in the window unseen, project knowledge included. Always below `window`. */
  overhead: number;
  /** The most that the composer is known to take inline in one message. */
  messageTokens: number;
  messageCharacters: number;
}
