import { asProblem } from '../../conversation/problem';
import type { Pin, Pinning } from '../../conversation/turn';
import { callWorker } from '../../messaging/worker';
import { delay } from '../../platform/delay';
import type { MountedTurn, Place, ThreadFacts } from '../../sites/site';
import { briefly } from './briefly';
import { Chat, type Surroundings } from './chat';
import { Stage } from './stage';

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
  #over = false;
  #readsLeft = 2;
  #readDue = true;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting: Promise<void> | null = null;
  #shown: MountedTurn[] = [];
  #traitsFor: string | null = null;
  #notBefore = 0;
  /** The first turn's gist, while pins made before the chat had an id wait to be stored under it. */
  #pinnedUnder: string | undefined;

  constructor(
    /** Where the page last said that it was. The chat remembers more. */
    private place: Place,
    private readonly tab: Omit<Surroundings, 'turns'> & { sync(): void },
    private readonly stage = new Stage(),
  ) {
    this.chat = new Chat(place, { ...tab, turns: () => this.#turns() });
  }

  get isOver(): boolean {
    return this.#over;
  }

  /** All that would travel: the pins in the thread's seed, then its own. */
  get pins(): Pin[] {
    const { pins, unpinned } = this.pinning;
    return [...this.chat.carriedPins.filter(({ id }) => !unpinned.includes(id)), ...pins];
  }

  /** This visit if `place` is the same chat, as when a first message gives it an id; else the next. */
  moveTo(place: Place, isSending: boolean): Visit {
    const { chat } = this;
    const from = chat.place;
    if (isSamePlace(this.place, place) || this.#isNamedBy(place, isSending)) {
      this.place = place;
      chat.url = location.href;
      // A page can drop the signs of its temporary mode and of its project; the chat stays in both.
      const container = place.container ?? (chat.facts ? null : from.container);
      chat.place = { ...place, container, temporary: place.temporary || from.temporary };
      if (from.threadId !== place.threadId && this.pinning.pins.length > 0)
        this.#pinnedUnder = chat.ledger.entries[0]?.gist;
      return this;
    }
    this.end();
    this.stage.leave(chat);
    const next = new Visit(place, this.tab, this.stage);
    next.#notBefore = Date.now() + FLICK_MS;
    return next;
  }

  end(): void {
    this.#over = true;
    clearTimeout(this.#retry);
  }

  async savePins(change: Partial<Pinning>): Promise<void> {
    const { thread } = this.chat;
    if (this.#pinnedUnder !== undefined) thread.id = null;
    this.pinning = await callWorker('savePins', { thread, pinning: { ...this.pinning, ...change } });
  }

  /** Brings the chat up to date with the page. Calls that pile up share one pass. */
  update(): Promise<void> {
    this.#waiting ??= this.inTurn(async () => {
      this.#waiting = null;
      if (this.#over || this.chat.place.kind === 'other') return;
      try {
        await this.#readIfDue();
        await this.chat.follow();
        // What the page has just shown may have ended the wait.
        await this.#readIfDue();
        await this.#readTraits();
      } catch (error) {
        this.chat.problem = asProblem(error);
      }
      this.loaded = true;
    });
    return this.#waiting;
  }

  /** Runs work on the chat with no update in between. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #isNamedBy({ kind, threadId, temporary }: Place, isSending: boolean): boolean {
    const { place: from, ledger } = this.chat;
    const hasBegun = isSending || ledger.entries.length > 0;
    // A temporary chat may never get an id. Once it is at rest, a saved chat's address is that chat's.
    const isUnsettled = threadId === null || from.kind === 'new' || this.tab.isStreaming();
    const keepsMode = from.temporary ? temporary || isUnsettled : !temporary;
    return from.threadId === null && hasBegun && keepsMode && (kind === 'thread' || threadId !== null);
  }

  async #readIfDue(): Promise<void> {
    const { chat } = this;
    if (chat.place.threadId === null) return void (await this.tab.account());
    // A chat that began here is whole without the site's copy, which lags until the reply ends.
    const canWait = this.loaded && chat.isWhole && (this.tab.isStreaming() || chat.ledger.entries.length < 2);
    // After a 429, hidden tabs leave the site's budget to the one in use.
    const mustWait = this.#retry !== undefined && document.hidden;
    if (!this.#readDue || canWait || mustWait) return;
    const pause = this.#notBefore - Date.now();
    if (pause > 0) await delay(pause);
    if (this.#over) return;
    this.#readDue = false;
    const [, stored] = await Promise.all([chat.download(), this.#recall()]);
    await this.#settlePins(stored);
    const waitMs = chat.problem?.retryAfterMs;
    if (waitMs && --this.#readsLeft > 0 && !this.#over)
      this.#retry = setTimeout(() => this.#readAgain(), waitMs + 100);
  }

  #readAgain(): void {
    this.#readDue = !this.chat.read;
    this.tab.sync();
  }

  async #readTraits(): Promise<void> {
    const { container } = this.chat;
    if (this.#over || !container || container === this.#traitsFor) return;
    this.#traitsFor = container;
    const read = async (): Promise<void> => {
      this.extraTraits = (await this.tab.page.fetchTraits?.(container).catch(() => null)) ?? {};
    };
    await briefly(read(), this.tab.sync);
  }

  async #recall(): Promise<Pinning | null> {
    const { lastTokens, offered, pinning } = await callWorker('recallThread', this.chat.thread);
    this.lastTokens = lastTokens;
    this.offered ||= offered;
    return pinning;
  }

  /** A chat getting its id looks like the user opening another, until the thread has been read. */
  async #settlePins(stored: Pinning | null): Promise<void> {
    const { ledger, disagrees } = this.chat;
    const gist = this.#pinnedUnder;
    this.#pinnedUnder = undefined;
    if (gist === undefined) this.pinning = stored ?? this.pinning;
    // If they cannot be stored, they still travel from this tab.
    else if (gist === ledger.entries[0]?.gist && !disagrees) await this.savePins({}).catch(() => {});
    else this.pinning = stored ?? { pins: [], unpinned: [] };
  }

  #turns(): MountedTurn[] {
    const { page } = this.tab;
    if (!this.#over && isSamePlace(this.place, page.locate()))
      this.#shown = this.stage.turnsOf(this.chat, page.turns());
    return this.#shown;
  }
}
