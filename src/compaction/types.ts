import type { Pin, Turn } from '../conversation/turn';
import type { CountTokens } from '../tokens/family';

/** What to make a seed from. Plain data, so that it can be stored and sent. */
export interface SeedRequest {
  turns: Turn[];
  /** New pins. Those of the seed that the thread began with travel without being listed here… */
  pins: Pin[];
  /** …unless their ids, from `pinsIn`, are listed here. */
  unpinned?: string[];
  /** The finished seed, headings included, has at most this many tokens… */
  budget: number;
  /** …and at most this many characters. */
  maxCharacters: number;
  /** The text that frames the summary in the seed. Blank leaves the conversation unchanged. */
  template: string;
  /** A topic that the summary favours. */
  focus?: string;
  /** Passages from `leftOut` that the user chose to keep. */
  keep?: string[];
  /** How many rounds the active zone takes at most, down to 0. By default, as many as fit in its share. */
  activeRounds?: number;
  /** After a length error: the seed is smaller than the chat even if the chat would fit whole. */
  force?: boolean;
  /** The read missed turns and the user agreed to go on. The seed says so. */
  partial?: boolean;
}

/** A turn with its parts already written into its text. */
export interface SourceTurn extends Turn {
  /** Set on the bulk of a turn that the seed shows in part. */
  cutFrom?: 'opening request' | 'last round';
}

export interface SummaryJob {
  /** The compress zone. */
  turns: SourceTurn[];
  /** The summary inside the seed that this thread began with, to be merged. Empty if there is none. */
  previous: string;
  /** What the seed keeps word for word, so that the summary need not repeat it. */
  frozen: Turn[];
  active: Turn[];
  budget: number;
  focus: string;
  keep: string[];
  count: CountTokens;
}

export interface Summariser {
  /** Part of the cache key: differs whenever the same job could give another summary. */
  id: string;
  summarise(job: SummaryJob): Promise<string>;
}

export interface SummaryCache {
  get(key: string): Promise<string | undefined>;
  put(key: string, summary: string): Promise<void>;
}

export interface Zone {
  turns: number;
  /** Tokens in the chat, and in the seed. */
  before: number;
  after: number;
}

export interface Seed {
  kind: 'seed';
  text: string;
  tokens: number;
  zones: { frozen: Zone; compress: Zone; active: Zone };
  /** Whole rounds in the active zone. */
  activeRounds: number;
  /** Sentences for the user: a turn that was cut, files and images that could not travel. */
  notes: string[];
  summary: 'none' | 'written' | 'cached';
}

export interface Unchanged {
  kind: 'unchanged';
  reason: 'empty' | 'no-template' | 'summary-failed' | 'pins-too-large' | 'budget-too-small';
  /** Why, as a sentence for the user. */
  message: string;
}

export type Compaction = Seed | Unchanged;
