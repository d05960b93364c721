import { browser } from 'wxt/browser';
import { listChains } from '../history/library';
import { delay } from '../platform/delay';
import { dropReview, expireSteering, idleReviews, OPENING_MS } from '../store/reviews';
import { watchSettings } from '../store/settings';
import { memoryShelf } from '../store/shelf';
import { expireSummaries } from '../store/summaries';
import { tabShowing } from './review';

const SWEEP_EVERY_MS = 3_600_000;
const SETTLE_MS = OPENING_MS + 1000;

const swept = memoryShelf<number>('swept');

/** Waits first, since a page that is reloading, or has only just been opened, is not listed yet. */
export async function dropClosedReviews(): Promise<void> {
  await delay(SETTLE_MS);
  for (const ref of await idleReviews()) if ((await tabShowing(ref.id)) === undefined) await dropReview(ref);
}

async function sweep(): Promise<void> {
  if (Date.now() - ((await swept.get('at')) ?? 0) < SWEEP_EVERY_MS) return;
  // This waits, which also keeps the rest out of the way of whatever woke the worker.
  await Promise.allSettled([dropClosedReviews()]);
  // Listing the chains deletes the transcripts that have expired.
  await Promise.allSettled([listChains(), expireSummaries(), expireSteering()]);
  await swept.put('at', Date.now());
}

/** Deletes chat text that is past its time: as the worker starts, and summaries once the history is off. */
export function expireStoredText(): void {
  // Without a listener, the browser would not start the worker until a chat is opened.
  browser.runtime.onStartup.addListener(() => {});
  watchSettings(() => void expireSummaries());
  void sweep();
}
