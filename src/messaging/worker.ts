import { defineExtensionMessaging } from '@webext-core/messaging';
import { isProblem } from '../conversation/problem';
import type { Pin, Pinning, Role } from '../conversation/turn';
import type { Handoff } from '../handoff/job';
import type { ThreadFacts } from '../sites/site';
import type { TurnCost } from '../tokens/cost';
import type { Family } from '../tokens/family';
import type { TabMessages } from './schemas';
import type { Preview } from './view';

/** All that a tab needs of a turn once it is counted. */
export interface Measured extends TurnCost {
  role: Role;
  ids: string[];
  tokens: number;
  gist: string;
  opening: string;
}

export interface OpenedThread {
  facts: Omit<ThreadFacts, 'compacted'>;
  compacted: { turns: number; tokens: number } | null;
  family: Family;
  /** The pins in the seed that the thread began with. */
  carriedPins: Pin[];
  turns: Measured[];
}

/** What any tab last showed for a whole thread, and the model whose room it was set against. */
export interface LastFigure {
  tokens: number;
  model: string | null;
}

export interface Recalled {
  /** How long the site has asked every tab to wait. */
  waitMs: number;
  lastFigure: LastFigure | null;
  offered: boolean;
  pinning: Pinning | null;
}

export type Outcome =
  | { kind: 'opened' | 'reviewing' | 'already-sent' }
  /** `text` is the seed, where one was made but could not be handed off. */
  | { kind: 'failed'; message: string; text?: string };

export interface Replies {
  reportAccount: undefined;
  recallThread: Recalled;
  /** The wait that now applies. */
  pauseReading: number;
  openThread: OpenedThread;
  measure: Measured[];
  showFigure: undefined;
  noteOffer: undefined;
  /** With what other tabs have stored. */
  savePins: Pinning;
  grantRecall: undefined;
  preview: Preview;
  compact: Outcome;
  claimHandoff: Handoff | undefined;
  advanceHandoff: boolean;
  beginsWithSeed: boolean;
  linkHandoff: undefined;
  releaseHandoff: undefined;
  shrinkHandoff: Outcome;
}

export const tabToWorker = defineExtensionMessaging<Record<keyof TabMessages, (data: unknown) => unknown>>();

/** Asks again if the call fails: the worker can be stopped at any moment, and every call may be repeated. */
export function callWorker<Name extends keyof TabMessages>(
  name: Name,
  data: TabMessages[Name],
): Promise<Replies[Name]> {
  const call = () => tabToWorker.sendMessage<keyof TabMessages>(name, data) as Promise<Replies[Name]>;
  // A Problem is the worker's answer, and would be the same next time.
  const again = (error: unknown) => (isProblem(error) ? Promise.reject(error) : call());
  return call().catch(again).catch(again);
}

/** For what the tab can do without. */
export function tellWorker<Name extends keyof TabMessages>(name: Name, data: TabMessages[Name]): void {
  callWorker(name, data).catch(() => {});
}
