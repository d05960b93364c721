import type { SitePage } from '../../sites/site';
import type { Chat } from './chat';
import { scrollThrough } from './scrolling';

/** Reads the whole chat from the page, by scrolling. */
export function collect(
  chat: Chat,
  page: SitePage,
  onProgress: () => void,
  isCancelled: () => boolean,
): Promise<void> {
  return chat.rereadPage(() =>
    scrollThrough(page, {
      isCancelled,
      turnsFound: () => chat.ledger.entries.length,
      async absorb() {
        const alignment = await chat.follow();
        if (!alignment) throw chat.problem;
        onProgress();
        const frontier = chat.ledger.entries.findLast(({ gapBefore }) => gapBefore);
        if (!frontier) return 'done';
        return alignment.pairs.find(([entry]) => entry === frontier)?.[1].element ?? 'out-of-sight';
      },
    }),
  );
}
