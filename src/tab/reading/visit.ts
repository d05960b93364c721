import pLimit from 'p-limit';
import { callWorker, type LastFigure } from '../../messaging/worker';
import { delay } from '../../platform/delay';
import type { MountedTurn, Place } from '../../sites/site';
import { Chat } from './chat';
import { Pins } from './pins';
import { Project } from './project';
import { Stage } from './stage';
import type { Surroundings } from './surroundings';

/** A user who flicks through chats should not spend the site's read budget on each. */
const FLICK_MS = 150;

const isSamePlace = (a: Place, b: Place): boolean =>
  a.threadId !== null
    ? a.threadId === b.threadId
    : b.threadId === null && a.kind === b.kind && a.temporary === b.temporary && a.container === b.container;

/** The tab's stay in one chat: when it begins and ends, and when the chat is read. */
export class Visit {
  readonly chat: Chat;
  readonly pins: Pins;
  readonly project: Project;
  /** Runs work on the chat with no update in between. */
  readonly inTurn = pLimit(1);
  loaded = false;
  offered = false;
  lastFigure: LastFigure | null = null;
  readonly #tab: Surroundings;
  readonly #stage: Stage;
  /** Where the page last said that it was. The chat remembers more. */
  #place: Place;
  #over = false;
  #readsLeft = 2;
  #readDue = true;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #waiting: Promise<void> | null = null;
  #shown: MountedTurn[] = [];
  #notBefore = 0;

  constructor(place: Place, tab: Surroundings, stage = new Stage()) {
    this.#place = place;
    this.#tab = tab;
    this.#stage = stage;
    this.chat = new Chat(place, tab, () => this.#turns());
    this.pins = new Pins(this.chat);
    this.project = new Project(this.chat, tab);
  }

  get isOver(): boolean {
    return this.#over;
  }

  /** This visit if `place` is the same chat, as when a first message gives it an id; else the next. */
  moveTo(place: Place, isSending: boolean): Visit {
    const { chat } = this;
    const from = chat.place;
    if (isSamePlace(this.#place, place) || this.#isNamedBy(place, isSending)) {
      this.#place = place;
      chat.url = location.href;
      // A page can drop the signs of its temporary mode and of its project; the chat stays in both.
      const container = place.container ?? (chat.facts ? null : from.container);
      chat.place = { ...place, container, temporary: place.temporary || from.temporary };
      if (from.threadId !== place.threadId) this.pins.holdBack();
      return this;
    }
    this.end();
    this.#stage.leave(chat);
    const next = new Visit(place, this.#tab, this.#stage);
    next.#notBefore = Date.now() + FLICK_MS;
    return next;
  }

  end(): void {
    this.#over = true;
    clearTimeout(this.#retry);
  }

  /** Brings the chat up to date with the page. Calls that pile up share one pass. */
  update(): Promise<void> {
    this.#waiting ??= this.inTurn(async () => {
      this.#waiting = null;
      if (this.#over || this.chat.place.kind === 'other') return;
      await this.#readIfDue();
      await this.chat.follow();
      // What the page has just shown may have ended the wait.
      await this.#readIfDue();
      if (!this.#over) await this.project.readIfDue();
      this.loaded = true;
    });
    return this.#waiting;
  }

  /** Reads the site's copy, and what other tabs have left about the thread. It belongs `inTurn`. */
  async download(): Promise<void> {
    const { chat } = this;
    // The figure does not depend on what is stored.
    const recalled = await callWorker('recallThread', chat.thread).catch(() => null);
    this.lastFigure = recalled?.lastFigure ?? null;
    this.offered ||= recalled?.offered ?? false;
    await this.pins.recall(recalled?.pinning ?? null, chat.download(recalled?.waitMs ?? 0));
  }

  #isNamedBy({ kind, threadId, temporary }: Place, isSending: boolean): boolean {
    const { place: from, ledger } = this.chat;
    const hasBegun = isSending || ledger.entries.length > 0;
    // A temporary chat may never get an id. Once it is at rest, a saved chat's address is that chat's.
    const isUnsettled = threadId === null || from.kind === 'new' || this.#tab.isStreaming();
    const keepsMode = from.temporary ? temporary || isUnsettled : !temporary;
    return from.threadId === null && hasBegun && keepsMode && (kind === 'thread' || threadId !== null);
  }

  async #readIfDue(): Promise<void> {
    const { chat } = this;
    if (chat.place.threadId === null) return void (await this.#tab.account());
    // A chat that began here is whole without the site's copy, which lags until the reply ends.
    const canWait =
      this.loaded && chat.isWhole && (this.#tab.isStreaming() || chat.ledger.entries.length < 2);
    // After a 429, hidden tabs leave the site's budget to the one in use.
    const mustWait = this.#retry !== undefined && document.hidden;
    if (!this.#readDue || canWait || mustWait) return;
    const pause = this.#notBefore - Date.now();
    if (pause > 0) await delay(pause);
    if (this.#over) return;
    this.#readDue = false;
    await this.download();
    const waitMs = chat.copy.problem?.retryAfterMs;
    if (waitMs && --this.#readsLeft > 0 && !this.#over)
      this.#retry = setTimeout(() => this.#readAgain(), waitMs + 100);
  }

  #readAgain(): void {
    this.#readDue = !this.chat.read;
    this.#tab.sync();
  }

  #turns(): MountedTurn[] {
    const { page } = this.#tab;
    if (!this.#over && isSamePlace(this.#place, page.locate()))
      this.#shown = this.#stage.turnsOf(this.chat, page.turns());
    return this.#shown;
  }
}
