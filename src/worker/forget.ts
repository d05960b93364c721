import type { Handoff } from '../handoff/job';
import { entryIdOf } from '../history/entry';
import { deleteAllChains, deleteChain } from '../history/library';
import { afterLastPrivateWindow } from '../platform/tabs';
import { forgetReviews } from '../store/reviews';
import { shelf } from '../store/shelf';
import { forgetPrivateWindowSummaries } from '../store/summaries';
import { handoffs } from './handoffs';
import { historySettled } from './history';
import { forgetPrivateWindowPins } from './pins';
import { reviewIdOf } from './review';

/* Deleting from the history also deletes the other places where a chat's text is left. */

/** A seed that a tab is still working on stays, until that tab is done with it. */
async function discardSavedSeeds(isChosen: (job: Handoff) => boolean): Promise<void> {
  for (const job of (await handoffs.stranded()).filter(isChosen)) await handoffs.discard(job.id);
}

export async function forgetChain(id: string): Promise<void> {
  await historySettled();
  const entries = await deleteChain(id);
  const ids = new Set(entries.map((entry) => entry.id));
  await discardSavedSeeds((job) => ids.has(entryIdOf(job)));
  for (const { from } of entries) if (from.key) await shelf('pins', false).delete(from.key);
  const reviews = await Promise.all(entries.map(({ from }) => reviewIdOf(from.key ?? '')));
  await forgetReviews((review) => reviews.includes(review));
  // Summaries are filed by content, so one chat's cannot be picked out. Any other is made again when needed.
  for (const isPrivate of [false, true]) await shelf('summaries', isPrivate).clear();
}

export async function forgetEverything(): Promise<void> {
  await historySettled();
  await deleteAllChains();
  await discardSavedSeeds(() => true);
  // A damaged job is listed nowhere, but may still hold its seed.
  const jobs = shelf('handoffs', false);
  for (const id of await jobs.keys()) if (!(await jobs.get(id))) await jobs.delete(id);
  for (const name of ['reviews', 'steering', 'pins', 'summaries'] as const) {
    for (const isPrivate of [false, true]) await shelf(name, isPrivate).clear();
  }
}

/** A private window's chats end with it. */
export const forgetClosedPrivateWindows = (): void =>
  afterLastPrivateWindow(async () => {
    await discardSavedSeeds((job) => job.incognito);
    await forgetPrivateWindowPins();
    await forgetReviews((_id, { incognito }) => incognito);
    await forgetPrivateWindowSummaries();
  });
