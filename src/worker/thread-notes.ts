import type { ThreadRef } from '../messaging/schemas';
import type { Recalled } from '../messaging/worker';
import { lastFigures } from '../store/figures';
import { memoryShelf } from '../store/shelf';
import { addressOf, type Caller } from './caller';
import { storedPins } from './pins';

/* What tabs share about threads while the browser runs. */

/** The sites' blocks last minutes, and do not always say so. */
const DEFAULT_PAUSE_MS = 120_000;
const LONGEST_PAUSE_MS = 3_600_000;

const pausedUntil = memoryShelf<number>('pause');
export const offers = memoryShelf<true>('offer');

const waitOn = async ({ site }: Caller): Promise<number> =>
  Math.max(0, ((await pausedUntil.get(site.id)) ?? 0) - Date.now());

export async function pauseReading(caller: Caller, ms = DEFAULT_PAUSE_MS): Promise<number> {
  const wait = Math.max(await waitOn(caller), Math.min(ms, LONGEST_PAUSE_MS));
  await pausedUntil.put(caller.site.id, Date.now() + wait);
  return wait;
}

export async function recallThread(caller: Caller, thread: ThreadRef): Promise<Recalled> {
  const key = addressOf(caller, thread).key ?? '';
  const [waitMs, lastFigure = null, offered = false, pinning = null] = await Promise.all([
    waitOn(caller),
    lastFigures.get(key),
    offers.get(key),
    storedPins(caller, thread),
  ]);
  return { waitMs, lastFigure, offered, pinning };
}
