import type { Pin, Pinning } from '../../conversation/turn';
import { callWorker } from '../../messaging/worker';
import type { Chat } from './chat';

const NO_PINS: Pinning = { pins: [], unpinned: [] };

/** A chat's pins, kept in step with those that the worker stores under its id. */
export class Pins {
  pinning = NO_PINS;
  readonly #chat: Chat;
  /** The first turn's gist, while pins made before the chat had an id wait to be stored under it. */
  #madeUnder: string | undefined;

  constructor(chat: Chat) {
    this.#chat = chat;
  }

  /** All that would travel: the pins in the thread's seed, then its own. */
  get all(): Pin[] {
    const { pins, unpinned } = this.pinning;
    return [...this.#chat.carriedPins.filter(({ id }) => !unpinned.includes(id)), ...pins];
  }

  async save(change: Partial<Pinning>): Promise<void> {
    const { thread } = this.#chat;
    if (this.#madeUnder !== undefined) thread.id = null;
    this.pinning = await callWorker('savePins', { thread, pinning: { ...this.pinning, ...change } });
  }

  /** A chat getting its id looks like the user opening another, until the thread has been read. */
  holdBack(): void {
    if (this.pinning.pins.length > 0) this.#madeUnder = this.#chat.ledger.entries[0]?.gist;
  }

  /** Takes in the stored pins at once, since the user may add to them while the thread is `read`. */
  async recall(stored: Pinning | null, read: Promise<void>): Promise<void> {
    const gist = this.#madeUnder;
    if (gist === undefined) this.pinning = stored ?? this.pinning;
    await read;
    if (gist === undefined) return;
    this.#madeUnder = undefined;
    const { ledger, disagrees } = this.#chat;
    // If they cannot be stored, they still travel from this tab.
    if (gist === ledger.entries[0]?.gist && !disagrees) await this.save({}).catch(() => {});
    else this.pinning = stored ?? NO_PINS;
  }
}
