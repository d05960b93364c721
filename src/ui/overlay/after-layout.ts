/**
 * Gives a function that runs `measure` once, straight after the browser's next layout, when reading
 * boxes and styles forces no work. A ResizeObserver reports at that moment on whatever is new to it.
 */
export function afterLayout(measure: () => void, signal: AbortSignal): () => void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    if (!signal.aborted) measure();
  });
  return () => observer.observe(document.documentElement);
}

/** Gives a function that calls `act` once it has itself gone uncalled for `delayMs`. */
export function afterPause(act: () => void, delayMs: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, delayMs);
  };
}
