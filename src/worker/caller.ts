import { type Browser, browser } from 'wxt/browser';
import type { ThreadAddress } from '../handoff/job';
import type { Snapshot, ThreadRef } from '../messaging/schemas';
import { siteAt } from '../sites/list';
import type { Site } from '../sites/site';
import { threadKey } from '../sites/thread-key';
import type { UnparsedChat } from './engine/threads';

type Sender = Browser.runtime.MessageSender;

/** A chat tab, as the browser vouches for it. */
export interface Caller {
  site: Site;
  tabId: number;
  incognito: boolean;
  /** Its container, in Firefox. */
  cookieStoreId?: string;
}

export function chatTabOf(sender: Sender): Caller {
  const site = siteAt(sender.url);
  if (sender.id !== browser.runtime.id || sender.frameId !== 0 || !site || sender.tab?.id === undefined) {
    throw new Error('Only a chat tab may ask for this.');
  }
  const { incognito, cookieStoreId }: Omit<Caller, 'site' | 'tabId'> = sender.tab;
  return { site, tabId: sender.tab.id, incognito, cookieStoreId };
}

export function assertOwnPage(sender: Sender): void {
  if (sender.id !== browser.runtime.id || !sender.url?.startsWith(browser.runtime.getURL('/'))) {
    throw new Error("Only Carryover's own pages may ask for this.");
  }
}

export const isPrivate = (caller: Caller, thread: Pick<ThreadRef, 'temporary'>): boolean =>
  caller.incognito || thread.temporary;

export const chatIn = ({ site }: Caller, { read, kept, added }: Snapshot): UnparsedChat => ({
  site: site.id,
  read,
  kept,
  added,
});

export const addressOf = ({ site }: Caller, thread: ThreadRef): ThreadAddress => ({
  site: site.id,
  key: threadKey(site.id, thread.id),
  // It becomes a link in the extension's pages.
  url: siteAt(thread.url) === site ? thread.url : site.origin,
});
