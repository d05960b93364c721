import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Refusal, Target } from '../sites/site';
import type { Command, Details, Findings, Preview } from './view';

export interface SiteQuestion {
  target: Target;
  text: string;
  /** Words that the answer was asked to begin with. */
  begins: string;
}

export interface SiteAnswer {
  outcome: 'answered' | 'stopped' | 'cancelled' | 'signed-out' | 'unsent' | 'unanswered' | Refusal['kind'];
  /** The answer, or why the tab stopped. */
  text: string;
  /** What the site had restored to the composer. It is there again now. */
  draft: string;
}

/**
 * What the extension's pages and its worker ask of a chat tab. The tab checks no sender or shape: only they
 * have `tabs.sendMessage` and `tabs.connect`, so no web page, content script or other extension can reach it.
 */
export interface TabProtocol {
  command(command: Command): void;
  details(): Details | null;
  preview(): Preview | null;
  check(): Findings;
  /** The text behind a `copy-seed` action: only the focused page may write to the clipboard. */
  seed(): string | null;
  /** Adds a passage chosen in the recall frame to the composer. False if no search is open. */
  quote(quotation: string): boolean;
  /** Stops the content script if it is on one of these sites, and says whether it was. */
  leave(siteIds: string[]): boolean;
  /** Sends a message to the site's model. Only a new temporary chat does so. */
  ask(question: SiteQuestion): SiteAnswer;
}

export const { sendMessage: askTab, onMessage: onTabMessage } = defineExtensionMessaging<TabProtocol>();

/** A port of this name gets the tab's `TabView` at once, and again whenever it changes. */
export const VIEW_PORT = 'view';
