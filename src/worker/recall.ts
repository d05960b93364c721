import * as v from 'valibot';
import { type Browser, browser } from 'wxt/browser';
import { lineageOf } from '../history/chains';
import { entryIdOf } from '../history/entry';
import { entryLeadingTo, markUsed, readEntries } from '../history/library';
import { onRecallMessage, type RecallScope, recallPageUrl } from '../messaging/recall';
import type { TabMessages, ThreadRef } from '../messaging/schemas';
import { askTab } from '../messaging/tab';
import { loadSettings } from '../store/settings';
import { memoryShelf } from '../store/shelf';
import type { Family } from '../tokens/family';
import { addressOf, type Caller, isPrivate } from './caller';
import { handoffs } from './handoffs';
import { historySettled } from './history';

/*
 * A chat page's scripts can embed the recall page, point it elsewhere and post to it. So it is told nothing
 * by its address or its parent: it gets what its tab's content script was granted, and only one frame does.
 */

const GRANT_LASTS_MS = 30_000;

interface Grant {
  /** The hand-off that began the tab's thread. */
  entryId: string | null;
  family: Family;
  isPrivate: boolean;
  grantedAt: number;
  /** Of the frame that took it up. */
  ticket?: string;
}

const grants = memoryShelf<Grant>('recall');

/** Until the first reply has ended, only the tab's job knows where its thread came from. */
async function entryIdFor(caller: Caller, thread: ThreadRef): Promise<string | null> {
  const { key } = addressOf(caller, thread);
  const job = await handoffs.claim(caller.tabId);
  await historySettled();
  const linked = key && (await entryLeadingTo(key));
  if (linked) return linked.id;
  return job?.site === caller.site.id && (key === null || job.step === 'sent') ? entryIdOf(job) : null;
}

export async function grantRecall(
  caller: Caller,
  { thread, family }: TabMessages['grantRecall'],
): Promise<undefined> {
  await grants.put(String(caller.tabId), {
    entryId: await entryIdFor(caller, thread),
    family,
    isPrivate: isPrivate(caller, thread),
    grantedAt: Date.now(),
  });
}

function tabOfFrame({ id, url, tab, frameId }: Browser.runtime.MessageSender): number {
  const isRecallPage = id === browser.runtime.id && url?.startsWith(recallPageUrl());
  if (!isRecallPage || tab?.id === undefined || frameId === undefined) {
    throw new Error('Only the recall page may ask for this.');
  }
  return tab.id;
}

const takeUp = (tabId: number, ticket: string): Promise<Grant | undefined> =>
  navigator.locks.request('recall', async () => {
    const grant = await grants.get(String(tabId));
    if (!grant || (grant.ticket ?? ticket) !== ticket) return undefined;
    if (Date.now() - grant.grantedAt > GRANT_LASTS_MS) return undefined;
    await grants.put(String(tabId), { ...grant, ticket });
    return grant;
  });

async function scopeOf({ entryId, family, isPrivate }: Grant): Promise<RecallScope> {
  const lineage = await readEntries((entries) => {
    const last = entries.find(({ id }) => id === entryId);
    return last ? lineageOf(last, entries) : [];
  });
  // A full disk is no reason to refuse a search.
  if (entryId && !isPrivate) markUsed(entryId).catch(() => {});
  const threads = lineage.map(({ entry: { title, from }, transcript }) => ({
    title,
    site: from.site,
    transcript,
  }));
  return { threads, family, isPrivate, keepHistory: (await loadSettings()).keepHistory };
}

export function serveRecall(): void {
  const ticket = v.pipe(v.string(), v.uuid());
  onRecallMessage('openRecall', async ({ sender, data }) => {
    const grant = await takeUp(tabOfFrame(sender), v.parse(ticket, data.ticket));
    return grant ? scopeOf(grant) : null;
  });
  onRecallMessage('insertQuotation', async ({ sender, data }) => {
    const tabId = tabOfFrame(sender);
    if ((await grants.get(String(tabId)))?.ticket !== v.parse(ticket, data.ticket)) return false;
    return askTab('quote', v.parse(v.string(), data.text), { tabId, frameId: 0 });
  });
}
