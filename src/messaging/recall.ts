import { defineExtensionMessaging } from '@webext-core/messaging';
import { browser } from 'wxt/browser';
import type { Family } from '../tokens/family';

export const recallPageUrl = (): string => `${browser.runtime.getURL('/')}recall.html`;

export interface EarlierThread {
  title: string;
  site: string;
  /** Missing once it has expired. */
  transcript: Blob | undefined;
}

/** What one recall frame may search. */
export interface RecallScope {
  /** Oldest first. */
  threads: EarlierThread[];
  /** The tokenizer of the chat that a quotation would go to. */
  family: Family;
  isPrivate: boolean;
  keepHistory: boolean;
}

/** What the recall frame asks of the worker. The frame makes up its `ticket`, and shows it to no one else. */
export interface RecallProtocol {
  /** Null unless this frame is the first to take up its tab's grant. */
  openRecall(data: { ticket: string }): RecallScope | null;
  /** Whether the tab took it. */
  insertQuotation(data: { ticket: string; text: string }): boolean;
}

export const { sendMessage: askForRecall, onMessage: onRecallMessage } =
  defineExtensionMessaging<RecallProtocol>();
