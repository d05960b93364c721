import { asProblem, type Problem } from '../../conversation/problem';
import type { Read, ThreadRef } from '../../messaging/schemas';
import { callWorker, type OpenedThread } from '../../messaging/worker';
import type { Account, MountedTurn, Place, SitePage } from '../../sites/site';
import type { Family } from '../../tokens/family';
import type { Alignment } from '../ledger/aligner';
import { keepPageTail } from '../ledger/lagging';
import { Ledger } from '../ledger/ledger';
import { PageReader } from '../ledger/page-reader';
import { recount } from '../ledger/recount';
import { assertPlausible, download } from './download';
import { scrollThrough, showsEnd } from './scrolling';

/** Another tab or device may have added to a chat that was read this long ago. */
const FRESH_MS = 5 * 60_000;
const MOST_FORKS = 5;

/** What a chat needs from its tab. */
export interface Surroundings {
  page: SitePage;
  account(): Promise<Account | null>;
  family(): Family;
  isStreaming(): boolean;
  /** The mounted turns that belong to this chat. */
  turns(): MountedTurn[];
}

/** One conversation: the site's own copy where that can be had, and the page for all that it lacks. */
export class Chat {
  read: Read | null = null;
  facts: OpenedThread['facts'] | null = null;
  carriedPins: OpenedThread['carriedPins'] = [];
  /** Why the site's copy could not be read. */
  problem: Problem | null = null;
  /** The page shows turns that the ledger has no place for. */
  disagrees = false;
  /** When the page last showed none of this chat's turns, but others. */
  strangeAt = 0;
  /** The chat's own address, which the tab may have left. */
  url = location.href;
  #reader = new PageReader(new Ledger());
  #family: Family | null = null;
  #readAt = 0;
  #outranksPage = false;
  #sawEnd = false;
  /** A turn could not be counted, or ended out of sight. */
  #isBehind = false;
  /** Rounds have been added since the read. */
  #hasGrown = false;
  #beganHere = false;
  #absentIds = new Set<string>();

  constructor(
    public place: Place,
    private readonly tab: Surroundings,
  ) {}

  get ledger(): Ledger {
    return this.#reader.ledger;
  }

  get thread(): ThreadRef {
    const temporary = this.place.temporary || (this.facts?.temporary ?? false);
    return { id: this.place.threadId, url: this.url, temporary };
  }

  get container(): string | null {
    return this.place.container ?? this.facts?.container ?? null;
  }

  get isWhole(): boolean {
    return this.#sawEnd && !this.#isBehind && !this.ledger.hasGaps && (!this.disagrees || this.#outranksPage);
  }

  /** Whether compacting needs another read. */
  get isOutdated(): boolean {
    return !this.read || this.#reader.changed || !this.isWhole || Date.now() - this.#readAt > FRESH_MS;
  }

  /** Reads the site's copy. On failure, what is known stands. */
  async download(): Promise<void> {
    const { id } = this.thread;
    if (id === null || this.#isRefused) return;
    try {
      const read = await download(this.tab.page, { ...this.thread, id });
      const opened = await this.#open(read);
      assertPlausible(opened.turns);
      const earlier = this.ledger;
      this.#adopt(read, opened);
      keepPageTail(this.ledger, earlier);
      this.#absentIds = new Set();
      this.#hasGrown = false;
      this.#readAt = Date.now();
      this.problem = null;
      await this.follow();
      this.#outranksPage = this.disagrees;
    } catch (error) {
      this.problem = asProblem(error);
      if (this.#isRefused) this.#forget(false);
    }
  }

  /** Takes in the page as it is now. */
  async follow(): Promise<Alignment> {
    try {
      await this.#recount();
      const mounted = this.#mountedTurns();
      let alignment = await this.#align(mounted, true);
      for (let forks = 1; alignment.fork; forks++) {
        await this.#switchBranch(alignment.fork);
        alignment = await this.#align(mounted, forks < MOST_FORKS);
      }
      if (mounted.length > 0) this.#sawEnd ||= showsEnd(this.tab.page.scroller());
      if (alignment.strange) this.strangeAt = Date.now();
      this.disagrees = alignment.disagrees;
      this.#outranksPage &&= this.disagrees;
      this.#isBehind = !this.tab.isStreaming() && this.ledger.entries.some(({ rough }) => rough);
      return alignment;
    } catch (error) {
      this.#isBehind = true;
      throw error;
    }
  }

  /** Reads the whole chat from the page, by scrolling. */
  async collect(onProgress: () => void, isCancelled: () => boolean): Promise<void> {
    const [reader, read, sawEnd] = [this.#reader, this.read, this.#sawEnd];
    this.#forget(false);
    await scrollThrough(this.tab.page, {
      isCancelled,
      turnsFound: () => this.ledger.entries.length,
      absorb: async () => {
        const { pairs } = await this.follow();
        onProgress();
        const frontier = this.ledger.entries.findLast(({ gapBefore }) => gapBefore);
        if (!frontier) return 'done';
        return pairs.find(([entry]) => entry === frontier)?.[1].element ?? 'out-of-sight';
      },
    });
    if (!this.isWhole && this.ledger.entries.length < reader.ledger.entries.length) {
      [this.#reader, this.read, this.#sawEnd] = [reader, read, sawEnd];
      this.disagrees = true;
    }
  }

  /** A chat past the size limit gets no figure from the page either. */
  get #isRefused(): boolean {
    return this.problem?.code === 'too-large';
  }

  #mountedTurns(): MountedTurn[] {
    const mounted = this.#isRefused ? [] : this.tab.turns();
    const [head] = mounted;
    if (this.place.threadId === null && !head) this.#forget(true);
    // More than a round at once is another chat, drawn ahead of its address.
    const isOpening = head && this.#beganHere && this.ledger.entries.length === 0 && mounted.length <= 2;
    return isOpening ? mounted.with(0, { ...head, first: true }) : mounted;
  }

  #forget(isEmpty: boolean): void {
    if (this.ledger.entries.length > 0) this.#reader = new PageReader(new Ledger());
    this.read = null;
    this.#outranksPage = false;
    this.#beganHere = isEmpty;
    this.#sawEnd = isEmpty;
  }

  async #align(mounted: MountedTurn[], mayFork: boolean): Promise<Alignment> {
    const { ledger } = this;
    const { rounds } = ledger;
    const last = ledger.entries.at(-1);
    const streaming = this.tab.isStreaming();
    this.#family ??= this.tab.family();
    const alignment = await this.#reader.follow(mounted, this.#family, {
      streaming,
      showsEnd: () => showsEnd(this.tab.page.scroller()),
      mayBeOnBranch: (id) => mayFork && this.read !== null && !this.#absentIds.has(id),
    });
    const isCut = last && !ledger.holds(last);
    // The branch that has taken over may go on below the mounted turns.
    if (isCut && !streaming) this.#sawEnd = false;
    this.#hasGrown ||= !isCut && ledger.rounds > rounds;
    return alignment;
  }

  async #open(read: Read): Promise<OpenedThread> {
    const account = await this.tab.account();
    const model = this.tab.page.selectedModel(account);
    return callWorker('openThread', { thread: this.thread, read, account, model });
  }

  #adopt(read: Read, { facts, family, turns, compacted, carriedPins }: OpenedThread): void {
    this.read = read;
    this.facts = facts;
    this.carriedPins = carriedPins;
    this.#family = family;
    this.#sawEnd = true;
    this.#reader = new PageReader(new Ledger(turns, compacted));
  }

  /** The site's answer holds every branch, so showing another one costs no request. */
  async #switchBranch(through: string): Promise<void> {
    if (!this.read) return;
    const read = { ...this.read, through };
    const opened = await this.#open(read).catch(() => null);
    if (!opened?.turns.some(({ ids }) => ids.includes(through))) return void this.#absentIds.add(through);
    this.#adopt(read, opened);
    // That branch may have grown since the read.
    this.#reader.changed = true;
    this.#sawEnd = !this.#hasGrown;
  }

  /** After a switch to a model with another tokenizer. */
  async #recount(): Promise<void> {
    const family = this.tab.family();
    if (family === (this.#family ?? family)) return;
    await recount(this.ledger, this.read && (await this.#open(this.read)), family);
    this.#family = family;
  }
}
