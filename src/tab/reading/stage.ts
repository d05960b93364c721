import type { MountedTurn } from '../../sites/site';
import { signatureOf } from '../ledger/sighting';
import type { Chat } from './chat';

const MARKED_TURNS = 3;
/** A page that changed this shortly before its address was already the next chat's. */
const EARLY_MS = 3000;

const keyOf = ({ id, element }: MountedTurn): string | Element => id ?? element;

/** Knows whose turns the page shows, since a page and its address do not change at the same moment. */
export class Stage {
  #owner: Chat | null = null;
  #turns: MountedTurn[] = [];
  /** How some of them read. An element proves nothing alone: a list may draw the next chat in it. */
  #marks: [MountedTurn, string][] = [];

  /** The address has left this chat. */
  leave(chat: Chat): void {
    if (Date.now() - chat.strangeAt < EARLY_MS) this.#marks = [];
  }

  /** The mounted turns, less those that linger from the chat before. */
  turnsOf(chat: Chat, mounted: MountedTurn[]): MountedTurn[] {
    if (this.#lingers(chat, mounted)) {
      const old = new Set(this.#turns.map(keyOf));
      return mounted.filter((turn) => !old.has(keyOf(turn)));
    }
    if (mounted.length > 0) {
      this.#owner = chat;
      this.#turns = mounted;
      // The last reply may go on growing.
      const marked = mounted.length > 1 ? mounted.slice(-MARKED_TURNS - 1, -1) : mounted;
      this.#marks = marked.map((turn) => [turn, signatureOf(turn)]);
    }
    return mounted;
  }

  #lingers(chat: Chat, mounted: MountedTurn[]): boolean {
    const { threadId } = chat.place;
    if (chat === this.#owner || (threadId !== null && threadId === this.#owner?.place.threadId)) return false;
    const isUnchanged = ([marked, signature]: [MountedTurn, string]): boolean =>
      !chat.ledger.withId(marked.id) &&
      mounted.some((turn) => keyOf(turn) === keyOf(marked) && signatureOf(turn) === signature);
    return this.#marks.length > 0 && this.#marks.every(isUnchanged);
  }
}
