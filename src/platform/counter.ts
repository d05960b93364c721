import { type Counter, createCounter } from '../tokens/counter';

let loading: Promise<Counter> | undefined;

/** The one counter of this worker or extension page. A load that fails is tried again on the next call. */
export function loadCounter(): Promise<Counter> {
  loading ??= fetch('/o200k.bin')
    .then((response) => response.arrayBuffer())
    .then(createCounter)
    .catch((cause: unknown) => {
      loading = undefined;
      throw new Error('The token table could not be loaded. Reinstall Carryover.', { cause });
    });
  return loading;
}

/** Loads the table ahead of its first use, which reports any failure. */
export async function warmUp(): Promise<void> {
  await loadCounter().catch(() => {});
}
