import type { Target } from '../../site';
import { waitFor } from './wait';

export const COMPOSER_WAIT_MS = 15_000;
/** How long a page gets to answer a click, or to finish drawing its mode. */
export const SETTLE_MS = 2000;

/** Why no text may go in, unless every sign (true for temporary) comes to agree with the target. */
export async function temporaryMismatch(
  target: Target,
  signs: () => boolean[],
  mode: string,
  signsInAddress = 1,
): Promise<string | null> {
  // The address is of our own making, so the page gets time to speak for itself.
  if (target.temporary) await waitFor(() => signs().length > signsInAddress, SETTLE_MS);
  if (await waitFor(() => signs().every((sign) => sign === target.temporary), SETTLE_MS)) return null;
  return target.temporary
    ? `The new chat does not show that ${mode} is on, so nothing was put in it.`
    : `The new chat opened with ${mode} on and would not be saved, so nothing was put in it.`;
}

export const modelNote = (wanted: string, shown: string): string =>
  `The new chat is set to ${shown}. Choose ${wanted} in the model picker to keep the same model.`;
