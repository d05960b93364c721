import type { Pin, Pinning } from '../../conversation/turn';
import { callWorker, tellWorker } from '../../messaging/worker';
import type { MountedTurn, Place, ThreadFacts } from '../../sites/site';
import { Chat, type Surroundings } from './chat';
import { asProblem } from './download';
import { signatureOf } from './sighting';

/** A user who flicks through chats should not spend the site's read budget on each. */
const FLICK_MS = 150;

const isSamePlace = (a: Place, b: Place): boolean =>
  a.threadId !== null
    ? a.threadId === b.threadId
    : b.threadId === null && a.kind === b.kind && a.temporary === b.temporary && a.container === b.container;

/** The tab's stay in one chat: when it is read, and what is remembered about it. */
export class Visit {
  readonly chat: Chat;
  loaded = false;
  pinning: Pinning = { pins: [], unpinned: [] };
  offered = false;
  /** The figure that any tab last showed for this thread. */
  lastTokens: number | null = null;
  extraTraits: ThreadFacts['traits'] = {};
  private over = false;
  private readsLeft = 2;
  private readDue = true;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting: Promise<void> | null = null;
  private shown: MountedTurn[] = [];
  private leftovers = new WeakMap<Element, string>();
  private notBefore = 0;

  constructor(
    place: Place,
    private readonly tab: Omit<Surroundings, 'turns'> & { sync(): void },
  ) {
    this.chat = new Chat(place, { ...tab, turns: () => this.turns() });
  }

  get isOver(): boolean {
    return this.over;
  }

  /** All that would travel: the pins in the thread's seed, then its own. */
  get pins(): Pin[] {
    const { pins, unpinned } = this.pinning;
    return [...this.chat.carriedPins.filter(({ id }) => !unpinned.includes(id)), ...pins];
  }

  /** This visit if `place` is the same chat, as when a first message gives it an id; else the next. */
  moveTo(place: Place, isSending: boolean): Visit {
    const from = this.chat.place;
    const hasBegun = isSending || this.chat.ledger.entries.length > 0;
    const isNamed =
      from.threadId === null && hasBegun && (place.kind === 'thread' || place.threadId !== null);
    if (isSamePlace(from, place) || (isNamed && (from.temporary || !place.temporary))) {
      // A page can drop the signs of its temporary mode; the chat does not stop being one.
      this.chat.place = { ...place, temporary: place.temporary || from.temporary };
      if (from.threadId !== place.threadId && this.pinning.pins.length > 0) this.savePins({});
      return this;
    }
    this.end();
    const next = new Visit(place, this.tab);
    next.notBefore = Date.now() + FLICK_MS;
    // The address changes before the page does.
    next.leftovers =
      this.shown.length > 0
        ? new WeakMap(this.shown.map((turn) => [turn.element, signatureOf(turn)]))
        : this.leftovers;
    return next;
  }

  end(): void {
    this.over = true;
    clearTimeout(this.retry);
  }

  savePins(change: Partial<Pinning>): void {
    this.pinning = { ...this.pinning, ...change };
    tellWorker('savePins', { thread: this.chat.thread, pinning: this.pinning });
  }

  /** Brings the chat up to date with the page. Calls that pile up share one pass. */
  update(): Promise<void> {
    this.waiting ??= this.inTurn(async () => {
      this.waiting = null;
      if (this.over || this.chat.place.kind === 'other') return;
      try {
        await this.readIfDue();
        await this.chat.follow();
      } catch (error) {
        this.chat.problem = asProblem(error);
      }
      this.loaded = true;
    });
    return this.waiting;
  }

  /** Runs work on the chat with no update in between. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async readIfDue(): Promise<void> {
    const { chat } = this;
    // A chat that began here is whole without the site's copy, which lags until the reply ends.
    const canWait = this.loaded && chat.isWhole && (this.tab.isStreaming() || chat.ledger.entries.length < 2);
    if (chat.place.threadId === null) await this.tab.account();
    if (!this.readDue || chat.place.threadId === null || canWait) return;
    const pause = this.notBefore - Date.now();
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    if (this.over) return;
    this.readDue = false;
    await Promise.all([chat.download(), this.recall()]);
    const container = chat.facts?.container;
    if (container) this.extraTraits = (await this.tab.page.fetchTraits?.(container).catch(() => null)) ?? {};
    const waitMs = chat.problem?.retryAfterMs;
    if (waitMs && --this.readsLeft > 0 && !this.over)
      this.retry = setTimeout(() => this.readAgain(), waitMs + 100);
  }

  /** Hidden tabs leave the site's budget to the one in use; they read again before compacting. */
  private readAgain(): void {
    this.readDue = !this.chat.read && !document.hidden;
    this.tab.sync();
  }

  private async recall(): Promise<void> {
    const { lastTokens, offered, pinning } = await callWorker('recallThread', this.chat.thread);
    this.lastTokens = lastTokens;
    this.offered ||= offered;
    this.pinning = pinning ?? this.pinning;
  }

  private turns(): MountedTurn[] {
    const { page } = this.tab;
    if (
      this.over ||
      !isSamePlace(this.chat.place, { ...page.locate(), temporary: this.chat.place.temporary })
    ) {
      return this.shown;
    }
    const isLeftover = (turn: MountedTurn): boolean =>
      this.leftovers.has(turn.element) &&
      !this.chat.ledger.withId(turn.id) &&
      this.leftovers.get(turn.element) === signatureOf(turn);
    this.shown = page.turns().filter((turn) => !isLeftover(turn));
    return [...this.shown];
  }
}
