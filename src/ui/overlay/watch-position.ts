/** An element that the page partly clips starts below 1, so every step on the way must report. */
const THRESHOLDS = Array.from({ length: 101 }, (_, step) => step / 100);

/**
 * Calls `onChange` when `element` is no longer at `box`, with no polling: an IntersectionObserver
 * whose root is shrunk to the box reports as soon as the element strays from it. Returns its own stop.
 */
export function watchPosition(element: Element, box: DOMRect, onChange: () => void): () => void {
  const { clientWidth, clientHeight } = document.documentElement;
  const insets = [box.top, clientWidth - box.right, clientHeight - box.bottom, box.left];
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some(({ boundingClientRect: now }) => Math.hypot(now.x - box.x, now.y - box.y) > 0.5)) {
        onChange();
      }
    },
    { rootMargin: insets.map((inset) => `${-Math.floor(inset)}px`).join(' '), threshold: THRESHOLDS },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
