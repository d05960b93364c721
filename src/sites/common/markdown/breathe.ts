const SLICE_MS = 8;

/** Shared by all readers, so that many short reads in a row also add up to a pause. */
let sliceEnd = 0;

/** Gives the page its thread back once a slice is spent. A hidden tab throttles timers, but not messages. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceEnd = performance.now() + SLICE_MS;
}
