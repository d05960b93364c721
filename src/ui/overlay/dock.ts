import { afterLayout, afterPause } from './after-layout';
import { coveredBy, moveTo, viewportSize, visibleBox } from './page-probe';
import { readTheme, watchTheme, wearTheme } from './page-theme';
import { cardSpace, meterSpot } from './placement';
import { watchPosition } from './watch-position';

/** After the page changes, a control may have come under the meter. Looking waits for a lull. */
const LULL_MS = 400;

export interface DockParts {
  host: Element;
  overlay: HTMLElement;
  meter: HTMLElement;
  cards: HTMLElement;
}

/** Keeps the meter and the cards by the composer and in the page's theme. Gives `Overlay.anchorTo`. */
export function dock(
  { host, overlay, meter, cards }: DockParts,
  signal: AbortSignal,
): (frame: HTMLElement | null) => void {
  let frame: HTMLElement | null = null;
  let stopWatching: (() => void) | undefined;
  /** Probing the page is the costly part, so it is not repeated for the same boxes. */
  let placedFor = '';

  function place(): void {
    const frameBox = visibleBox(frame);
    const size = meter.getBoundingClientRect();
    const viewport = viewportSize();
    const geometry = JSON.stringify([frame?.getBoundingClientRect(), size.width, size.height, viewport]);
    if (geometry === placedFor) return;
    placedFor = geometry;
    stopWatching?.();
    if (frame) stopWatching = watchPosition(frame, frame.getBoundingClientRect(), placeAgain);
    const spot = size.width ? meterSpot(frameBox, size, viewport, (box) => coveredBy(box, host)) : null;
    const { left, top, right, bottom, from } = cardSpace(frameBox, spot, viewport);
    moveTo(meter, spot);
    cards.dataset.from = from;
    cards.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  }

  const placeSoon = afterLayout(() => {
    const sample = frame?.isConnected ? frame : (document.body ?? document.documentElement);
    const theme = readTheme(sample);
    place();
    wearTheme(overlay, theme);
  }, signal);
  const placeAgain = (): void => {
    placedFor = '';
    placeSoon();
  };
  const placeAfterLull = afterPause(placeAgain, LULL_MS);
  // Asking for a layout report from inside another would raise a loop error on the page.
  const sizes = new ResizeObserver(place);
  sizes.observe(meter);
  addEventListener('resize', placeSoon, { signal });
  addEventListener('scrollend', placeAfterLull, { signal, capture: true });
  watchTheme(() => {
    placeSoon();
    // The page may fade to its new colours.
    placeAfterLull();
  }, signal);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    stopWatching?.();
  });
  placeSoon();

  return (next) => {
    if (signal.aborted) return;
    placeAfterLull();
    if (next === frame) return;
    if (frame) sizes.unobserve(frame);
    if (next) sizes.observe(next);
    frame = next;
    placeAgain();
  };
}
