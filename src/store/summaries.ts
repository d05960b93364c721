import type { SummaryCache } from '../compaction/types';
import { hasLapsed } from './retention';
import { loadSettings } from './settings';
import { memoryShelf, shelf } from './shelf';

type Place = 'disk' | 'memory';

/** In characters. Session storage holds 10 MB in all, and hand-offs need it more. */
const ROOM = { disk: 4_000_000, memory: 1_000_000 };
/** A model with a small context summarises a long chat in hundreds of parts. */
const MOST_SUMMARIES = 2000;
/** Pruning reads every summary, so it waits until this share of the room has been written. */
const PRUNE_AFTER = 0.1;

const unpruned = memoryShelf<number>('unpruned');
const privateWindow = memoryShelf<true>('private-window');
const summariesIn = (place: Place) => shelf('summaries', place === 'memory');
const sizeOf = (text: string, place: Place): number => Math.max(text.length, ROOM[place] / MOST_SUMMARIES);

/** A summary quotes its chat, so it goes when a transcript would. Past the room, the least recently used go. */
async function prune(place: Place): Promise<void> {
  const { keepHistory, transcriptDays } = await loadSettings();
  const summaries = summariesIn(place);
  await unpruned.delete(place);
  if (place === 'disk' && !keepHistory) return summaries.clear();
  const newestFirst = (await summaries.entries()).sort(([, a], [, b]) => b.usedAt - a.usedAt);
  let room = ROOM[place];
  for (const [key, { text, usedAt }] of newestFirst) {
    room -= sizeOf(text, place);
    if (room < 0 || hasLapsed(usedAt, transcriptDays)) await summaries.delete(key);
  }
}

export const expireSummaries = (): Promise<void> => prune('disk');

/** Called before a private window's chat is summarised. */
export const expectPrivateWindowSummaries = (): Promise<void> => privateWindow.put('summarised', true);

/** Summaries are filed by content, so all those in memory go, if any may be a private window's. */
export async function forgetPrivateWindowSummaries(): Promise<void> {
  if (!(await privateWindow.get('summarised'))) return;
  await summariesIn('memory').clear();
  await privateWindow.clear();
}

/** With the history off, every chat's summaries stay in memory, as a private chat's do. */
export function summaryCache(isPrivate: boolean): SummaryCache {
  const placeNow = async (): Promise<Place> =>
    isPrivate || !(await loadSettings()).keepHistory ? 'memory' : 'disk';
  return {
    async get(key) {
      const summaries = summariesIn(await placeNow());
      const found = await summaries.get(key);
      // A full disk is no reason to miss.
      if (found) await summaries.put(key, { ...found, usedAt: Date.now() }).catch(() => {});
      return found?.text;
    },
    async put(key, text) {
      const place = await placeNow();
      if (text.length > ROOM[place]) return;
      await summariesIn(place).put(key, { text, usedAt: Date.now() });
      const written = ((await unpruned.get(place)) ?? 0) + sizeOf(text, place);
      await (written < ROOM[place] * PRUNE_AFTER ? unpruned.put(place, written) : prune(place));
    },
  };
}
