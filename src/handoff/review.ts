import type { Limits } from '../budget/limits';
import type { SeedRequest } from '../compaction/types';
import type { Target } from '../sites/site';
import type { Plan } from './plan';

/** A chat on its way through the review page. */
export interface Review extends Plan {
  request: SeedRequest;
  /** Where the chat is, what its meter read, and how its site's own model would be asked. */
  source: { tabId: number; figure: number | undefined; limits: Limits; target: Target };
}

/** Null stands for the default. */
export interface Choices {
  budget: number | null;
  activeRounds: number | null;
  focus: string;
  keep: string[];
  /** `shrunk` is the model's summary of a digest. */
  summary: 'digest' | 'model' | 'shrunk';
}

/** The seed as the user changed it, and the seed that they started from. */
export interface Edit {
  text: string;
  base: string;
}

/** What the user has done on the review page. Small beside the chat, so it is stored at every keystroke. */
export interface Steering {
  choices: Choices;
  edit: Edit | null;
}

export interface StoredSteering extends Steering {
  usedAt: number;
  incognito: boolean;
}
