import { defineExtensionMessaging } from '@webext-core/messaging';
import type { ReviewedSeed, SteeringUpdate } from './review';
import type { Command } from './view';
import type { Outcome } from './worker';

/** A seed that did not reach a sent message, and that no open tab is working on. */
export interface SavedSeed {
  id: string;
  title: string;
  site: string;
  createdAt: number;
  /** All that would go into the composer. */
  text: string;
  /** Send was pressed and the outcome is unknown, so it is offered for copying only. */
  maybeSent: boolean;
}

export type ContinueIn = Command & { type: 'compact'; site: string };

/** What the popup and the extension's other pages ask of the worker. `tabId` is the tab they act for. */
export interface PagesProtocol {
  savedSeeds(data: { tabId: number }): SavedSeed[];
  resumeSeed(data: { id: string; tabId: number }): void;
  discardSeed(data: { id: string }): void;
  /** `id` is any hand-off of the chain. */
  forgetChain(data: { id: string }): void;
  forgetEverything(data: undefined): void;
  /** Starts the content script in a chat tab that was opened before the install. */
  connectTab(data: { tabId: number }): void;
  /** Gives a tab its command as soon as the user allows the optional site that it names. */
  continueOnceAllowed(data: { tabId: number; command: ContinueIn }): void;
  saveSteering(data: SteeringUpdate): void;
  /** A review page is closing, or perhaps only reloading. */
  leaveReview(data: undefined): void;
  handOffReviewed(data: ReviewedSeed): Outcome;
}

export const { sendMessage: askWorker, onMessage: onPageMessage } = defineExtensionMessaging<PagesProtocol>();
