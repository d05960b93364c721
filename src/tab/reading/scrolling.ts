import type { MountedTurn, SitePage } from '../../sites/site';
import { delay, waitFor } from '../../sites/wait';

const NEAR_END_PIXELS = 200;
const RENDER_MS = 120;
const LOAD_MS = 1500;
/** A loader fires on crossing its threshold, and may need a second crossing. */
const TRIES_AT_TOP = 2;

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
  /** Takes in the page. Gives the mounted turn above which turns are still missing, or null when done. */
  absorb(): Promise<MountedTurn | null>;
  isCancelled(): boolean;
}

/** Scrolls from the newest turn to the oldest, so that each is mounted once, then goes back. */
export async function scrollThrough(page: SitePage, collector: Collector): Promise<void> {
  const scroller = page.scroller();
  if (!scroller) return void (await collector.absorb());
  const layout = (): string => {
    const turns = page.turns();
    return `${turns.length}/${turns[0]?.id}/${turns[0]?.element.textContent?.slice(0, 200)}`;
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
    let stalls = 0;
    while (stalls < TRIES_AT_TOP && !collector.isCancelled()) {
      const frontier = await collector.absorb();
      if (!frontier) return;
      const above = scroller.getBoundingClientRect().top - frontier.element.getBoundingClientRect().top;
      // The oldest turn read stays in view, so that the next screenful overlaps this one.
      if (await move(-Math.max(above, 0) - scroller.clientHeight / 2, RENDER_MS)) continue;
      const before = layout();
      await move(scroller.clientHeight, RENDER_MS);
      scrollBy(scroller, -scroller.scrollHeight);
      await delay(RENDER_MS);
      const loaded = await waitFor(() => layout() !== before, LOAD_MS);
      const grew = loaded && (await collector.absorb())?.element !== frontier.element;
      stalls = grew ? 0 : stalls + 1;
    }
  } finally {
    scrollBy(scroller, fromBottom(scroller) - position);
    await delay(RENDER_MS);
    scrollBy(scroller, fromBottom(scroller) - position);
  }
}
