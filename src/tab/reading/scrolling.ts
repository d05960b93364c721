import { delay } from '../../platform/delay';
import { waitFor } from '../../sites/common/page/wait';
import type { SitePage } from '../../sites/site';

const NEAR_END_PIXELS = 200;
const RENDER_MS = 120;
const LOAD_MS = 1200;
/** A loader fires on crossing its threshold, and may need a second crossing. */
const TRIES_AT_TOP = 3;
const MOST_MISSES = 30;
const SHORTEST_STRIDE = 80;

/** A reversed scroller's `scrollTop` is 0 at the bottom and negative above. */
const fromBottom = (scroller: HTMLElement): number =>
  getComputedStyle(scroller).flexDirection === 'column-reverse'
    ? -scroller.scrollTop
    : scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;

const scrollBy = (scroller: HTMLElement, top: number): void =>
  scroller.scrollBy({ top, behavior: 'instant' });

export const showsEnd = (scroller: HTMLElement | null): boolean =>
  !scroller || fromBottom(scroller) < NEAR_END_PIXELS;

export interface Collector {
  /** Takes in the page. Gives the element above which turns are still missing, if it is on the page. */
  absorb(): Promise<Element | 'done' | 'out-of-sight'>;
  turnsFound(): number;
  isCancelled(): boolean;
}

/** Scrolls from the newest turn to the oldest, so that each is mounted once, then goes back. */
export async function scrollThrough(page: SitePage, collector: Collector): Promise<void> {
  const scroller = page.scroller();
  if (!scroller) return void (await collector.absorb());
  const layout = (): string => {
    const turns = page.turns();
    return `${scroller.scrollHeight}/${turns[0]?.id}/${turns[0]?.element.textContent?.slice(0, 200)}`;
  };
  const move = async (distance: number, patience: number): Promise<boolean> => {
    const [before, start] = [layout(), scroller.scrollTop];
    scrollBy(scroller, distance);
    const scrolled = Math.abs(scroller.scrollTop - start) >= 1;
    return (await waitFor(() => layout() !== before, patience)) !== null || scrolled;
  };
  const position = fromBottom(scroller);
  try {
    // Rows that mount on the way down can move the bottom.
    for (let tries = 0; tries < 10 && fromBottom(scroller) > 1; tries++) {
      await move(scroller.scrollHeight, RENDER_MS);
    }
    let foundAtTop = 0;
    let stride = scroller.clientHeight / 2;
    for (
      let stalls = 0, misses = 0;
      stalls < TRIES_AT_TOP && misses < MOST_MISSES && !collector.isCancelled();
    ) {
      const frontier = await collector.absorb();
      if (frontier === 'done') return;
      if (frontier === 'out-of-sight') {
        // A list guesses the height of rows that it has never mounted, so a step can overshoot.
        stride = Math.max(stride / 2, SHORTEST_STRIDE);
        await move(stride * ++misses, RENDER_MS);
        continue;
      }
      misses = 0;
      const above = scroller.getBoundingClientRect().top - frontier.getBoundingClientRect().top;
      // The oldest turn read stays in view, so that the next screenful overlaps this one.
      if (await move(-Math.max(above, 0) - stride, RENDER_MS)) continue;
      const before = layout();
      await move(scroller.clientHeight, RENDER_MS);
      await move(-scroller.clientHeight, RENDER_MS);
      await waitFor(() => layout() !== before, LOAD_MS);
      stalls = collector.turnsFound() > foundAtTop ? 1 : stalls + 1;
      foundAtTop = collector.turnsFound();
    }
  } finally {
    scrollBy(scroller, fromBottom(scroller) - position);
    await delay(RENDER_MS);
    scrollBy(scroller, fromBottom(scroller) - position);
  }
}
