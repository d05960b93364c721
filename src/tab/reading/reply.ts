import type { MountedTurn, SitePage } from '../../sites/site';
import { signatureOf } from '../ledger/sighting';

/** Stop can leave a second before the last of the text is drawn. */
export const QUIET_MS = 3000;

/** Knows whether a reply is still being written. */
export class ReplyWatch {
  #last: { element: Element; signature: string } | undefined;
  #activeAt = Number.NEGATIVE_INFINITY;
  readonly #page: SitePage;

  constructor(page: SitePage) {
    this.#page = page;
  }

  /** `unsure` must be asked again after `QUIET_MS`, even if the page stays still. */
  observe(turn: MountedTurn | undefined): 'streaming' | 'unsure' | 'ended' {
    const state = this.#page.replyState();
    const previous = this.#last;
    this.#last =
      turn && state !== 'ended' ? { element: turn.element, signature: signatureOf(turn) } : undefined;
    const grew = previous?.element === this.#last?.element && previous?.signature !== this.#last?.signature;
    if (state === 'streaming' || grew) this.#activeAt = performance.now();
    if (state === 'ended') this.#activeAt = Number.NEGATIVE_INFINITY;
    if (state !== 'settling') return state;
    return performance.now() - this.#activeAt < QUIET_MS ? 'unsure' : 'ended';
  }
}
