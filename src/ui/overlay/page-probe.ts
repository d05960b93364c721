import type { Box, Covered, Size } from './placement';

/* These read the page's layout, so they belong in `afterLayout`. */

const CONTROLS =
  'a[href],button,input,select,textarea,summary,label,iframe,[contenteditable=true],[role=button],' +
  '[role=link],[role=tab],[role=switch],[role=checkbox],[role=option],[role=menu],[role=textbox],[role=dialog]';
/** Closer than the smallest control is wide. */
const PROBE_STEP = 20;

export const viewportSize = (): Size => ({
  width: visualViewport ? visualViewport.width * visualViewport.scale : innerWidth,
  height: innerHeight,
});

/** Null for an element that is hidden or out of view. */
export function visibleBox(element: Element | null): DOMRect | null {
  const box = element?.getBoundingClientRect();
  return box?.width && box.bottom > 0 && box.top < innerHeight ? box : null;
}

function hasTextAt(element: Element, x: number): boolean {
  const range = new Range();
  for (const node of element.childNodes) {
    if (node.nodeType !== Node.TEXT_NODE || !node.nodeValue?.trim()) continue;
    range.selectNode(node);
    const { left, right } = range.getBoundingClientRect();
    if (left <= x && x <= right) return true;
  }
  return false;
}

/** What of the page a box would cover, looking through the overlay's own `host`. */
export function coveredBy({ left, top, right, bottom }: Box, host: Element): Covered {
  const steps = Math.ceil((right - left) / PROBE_STEP);
  let covered: Covered = 'nothing';
  for (let step = 0; step <= steps; step++) {
    const x = left + 1 + ((right - left - 2) * step) / steps;
    for (const y of [top + 2, bottom - 2]) {
      const hit = document.elementFromPoint(x, y);
      const element = hit === host ? document.elementsFromPoint(x, y).find((under) => under !== host) : hit;
      if (element?.closest(CONTROLS)) return 'control';
      if (element && covered === 'nothing' && hasTextAt(element, x)) covered = 'text';
    }
  }
  return covered;
}

/** Null leaves the element unseen, but still measurable. */
export function moveTo(element: HTMLElement, spot: Box | null): void {
  element.style.visibility = spot ? 'visible' : 'hidden';
  if (spot) element.style.translate = `${Math.round(spot.left)}px ${Math.round(spot.top)}px`;
}
