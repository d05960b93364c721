import type { SummaryCache } from '../compaction/types';
import { shelf } from './shelf';

/** A model with a small context summarises a long chat in hundreds of parts. */
const MOST_SUMMARIES = 2000;
/** Session storage holds 10 MB in all, and hand-offs need it more. */
const MOST_CHARACTERS = { disk: 4_000_000, memory: 1_000_000 };

/** Drops the least recently used summaries once it is over either bound. */
export function summaryCache(isPrivate: boolean): SummaryCache {
  const summaries = shelf('summaries', isPrivate);
  return {
    async get(key) {
      const found = await summaries.get(key);
      // A full disk is no reason to miss.
      if (found) await summaries.put(key, { ...found, usedAt: Date.now() }).catch(() => {});
      return found?.text;
    },
    async put(key, text) {
      let space = MOST_CHARACTERS[isPrivate ? 'memory' : 'disk'];
      if (text.length > space) return;
      await summaries.put(key, { text, usedAt: Date.now() });
      const newestFirst = (await summaries.entries()).sort(([, a], [, b]) => b.usedAt - a.usedAt);
      for (const [index, [storedKey, summary]] of newestFirst.entries()) {
        space -= summary.text.length;
        if (space < 0 || index >= MOST_SUMMARIES) await summaries.delete(storedKey);
      }
    },
  };
}
