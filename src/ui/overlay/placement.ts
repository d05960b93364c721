/* Where the overlay's parts go, as plain geometry in the viewport's pixels. */

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The most important thing of the page's that lies under a box. */
export type Covered = 'nothing' | 'text' | 'control';

const GAP = 8;
const TIGHT_GAP = 3;
/** Sites keep a header over the top of the chat. */
const HEADER_HEIGHT = 64;
const CARD_WIDTH = 356;
const LEAST_CARD_HEIGHT = 180;
/** A composer's last line and the buttons under it. */
const COMPOSER_FOOT = 88;

const boxAt = (left: number, top: number, { width, height }: Size): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

const inView =
  (viewport: Size) =>
  (box: Box): boolean =>
    box.left >= 0 && box.top >= 0 && box.right <= viewport.width && box.bottom <= viewport.height;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Spots up the window's right edge. */
function floatingSpots(size: Size, viewport: Size): Box[] {
  const left = Math.max(0, viewport.width - size.width - 2 * GAP);
  const lowest = viewport.height - size.height - 2 * GAP;
  return [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => boxAt(left, lowest * (1 - eighth / 8), size));
}

/**
 * An empty margin of the composer's frame if there is one, or else the first spot that covers no
 * control. Text scrolls under those later spots, and minding it would make the meter hop about.
 */
export function meterSpot(
  frame: Box | null,
  size: Size,
  viewport: Size,
  covered: (spot: Box) => Covered,
): Box | null {
  const first = (spots: Box[], accept: (under: Covered) => boolean): Box | undefined =>
    spots.find((spot) => inView(viewport)(spot) && !(frame && overlap(spot, frame)) && accept(covered(spot)));
  const firstFree = (spots: Box[]): Box | null => first(spots, (under) => under !== 'control') ?? null;
  if (!frame) return firstFree(floatingSpots(size, viewport));

  const flushRight = frame.right - size.width - GAP;
  const level = frame.bottom - size.height - GAP;
  const above = frame.top - size.height - GAP;
  const margins = [boxAt(frame.right + GAP, level, size), boxAt(flushRight, frame.bottom + TIGHT_GAP, size)];
  return (
    first(margins, (under) => under === 'nothing') ??
    firstFree([
      boxAt(flushRight, above, size),
      boxAt(frame.left + GAP, above, size),
      boxAt(frame.left - size.width - GAP, level, size),
      ...margins,
      ...floatingSpots(size, viewport),
    ])
  );
}

/** Spots by the visible top of a message. Its element may span the window, so the composer gives the column. */
export function spotsByTurn(turn: Box, frame: Box | null, size: Size, viewport: Size): Box[] {
  const left = Math.max(turn.left, frame?.left ?? 0);
  const right = Math.min(turn.right, frame?.right ?? viewport.width);
  const top = Math.max(turn.top, Math.min(HEADER_HEIGHT, turn.bottom - size.height));
  return [
    boxAt(right + GAP, top, size),
    boxAt(left - size.width - GAP, top, size),
    ...[0, 1, 2].map((row) => boxAt(right - size.width, top + row * (size.height + GAP), size)),
  ].filter(inView(viewport));
}

/** Spots under and over the last line of a selection. */
export function spotsBySelection(line: Box, size: Size, viewport: Size): Box[] {
  const left = clamp(line.right - size.width / 2, GAP, viewport.width - size.width - GAP);
  return [boxAt(left, line.bottom + GAP, size), boxAt(left, line.top - size.height - GAP, size)].filter(
    inView(viewport),
  );
}

/** The space for the panel and notices, which fill it from the edge nearest the composer. */
export function cardSpace(
  frame: Box | null,
  meter: Box | null,
  viewport: Size,
): Box & { from: 'top' | 'bottom' } {
  const taken = [frame, meter].filter((box) => box !== null);
  const floor = viewport.height - GAP;
  const width = Math.min(CARD_WIDTH, viewport.width - 2 * GAP);
  const right = clamp((meter ?? frame)?.right ?? viewport.width, width + GAP, viewport.width - GAP);
  const column = { left: right - width, right };
  const ceiling = Math.min(viewport.height, ...taken.map((box) => box.top)) - GAP;
  const ground = Math.max(0, ...taken.map((box) => box.bottom)) + GAP;
  const [above, below] = [ceiling - GAP, floor - ground];
  // In a very low window a card that can be read matters more than a clear composer, but not than Send.
  if (Math.max(above, below) < LEAST_CARD_HEIGHT) {
    const edge = meter && meter.left >= width + 2 * GAP ? Math.min(right, meter.left - GAP) : right;
    const bottom = clamp((frame?.bottom ?? floor) - COMPOSER_FOOT, GAP + LEAST_CARD_HEIGHT, floor);
    return { left: edge - width, right: edge, top: GAP, bottom, from: 'top' };
  }
  return above >= below
    ? { ...column, top: GAP, bottom: ceiling, from: 'bottom' }
    : { ...column, top: ground, bottom: floor, from: 'top' };
}
