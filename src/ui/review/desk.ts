import { proxy, type Remote, wrap } from 'comlink';
import { browser } from 'wxt/browser';
import type { Review } from '../../handoff/review';
import { askWorker } from '../../messaging/pages';
import type { Outcome } from '../../messaging/worker';
import { loadCounter } from '../../platform/counter';
import { loadReview, type ReviewRef } from '../../store/reviews';
import { summaryCache } from '../../store/summaries';
import type { CountTokens } from '../../tokens/family';
import type { Engine } from './engine';
import type { StartEngine } from './engine-thread';

/** The chat that a review page is open on, and its tools. */
export interface Desk {
  ref: ReviewRef;
  review: Review;
  /** The page's own tab. */
  tabId: number;
  engine: Remote<Engine>;
  /** The destination's tokenizer. */
  count: CountTokens;
}

function startEngine({ request, limits }: Review, { isPrivate }: ReviewRef): Promise<Remote<Engine>> {
  const thread = new Worker(new URL('./engine-thread.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    thread.addEventListener('error', () => reject(new Error('The page could not start. Reload it.')));
    wrap<StartEngine>(thread)(request, limits.family, proxy(summaryCache(isPrivate))).then(resolve, reject);
  });
}

export async function openDesk(ref: ReviewRef): Promise<Desk> {
  const [review, tab, counter] = await Promise.all([
    loadReview(ref),
    browser.tabs.getCurrent(),
    loadCounter(),
  ]);
  if (!review || tab?.id === undefined) {
    throw new Error(
      'It has been continued, or has expired. Choose “Review first” on the chat, and any edits come back.',
    );
  }
  return {
    ref,
    review,
    tabId: tab.id,
    engine: await startEngine(review, ref),
    count: counter.count(review.limits.family),
  };
}

/** Opens the new thread, and closes this page if it did. */
export async function continueWith(
  { ref, tabId, count }: Desk,
  seed: string,
  notes: string[],
): Promise<Outcome> {
  const call = (): Promise<Outcome> =>
    askWorker('handOffReviewed', { ref, tabId, seed, tokens: count(seed), notes });
  // The worker can be stopped at any moment, and asking twice finds the same hand-off.
  const outcome = await call().catch(call);
  if (outcome.kind === 'opened') await browser.tabs.remove(tabId);
  return outcome;
}
