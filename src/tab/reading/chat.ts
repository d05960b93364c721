import { asProblem, type Problem } from '../../conversation/problem';
import type { Read, ThreadRef } from '../../messaging/schemas';
import type { MountedTurn, Place } from '../../sites/site';
import type { Family } from '../../tokens/family';
import type { Alignment } from '../ledger/aligner';
import { keepPageTail } from '../ledger/lagging';
import { Ledger } from '../ledger/ledger';
import { PageReader } from '../ledger/page-reader';
import { recount } from '../ledger/recount';
import { showsEnd } from './scrolling';
import { type Branch, SiteCopy } from './site-copy';
import type { Surroundings } from './surroundings';

const MOST_FORKS = 5;

/** Joins a chat's two sources in one ledger, the site's copy and then the page, and knows if it is whole. */
export class Chat {
  place: Place;
  /** The chat's own address, which the tab may have left. */
  url = location.href;
  readonly copy: SiteCopy;
  /** The answer that the ledger's first turns come from. */
  read: Read | null = null;
  facts: Branch['facts'] | null = null;
  carriedPins: Branch['carriedPins'] = [];
  /** The page shows turns that the ledger has no place for. */
  disagrees = false;
  /** When the page last showed none of this chat's turns, but others. */
  strangeAt = 0;
  readonly #tab: Surroundings;
  readonly #ownTurns: () => MountedTurn[];
  #reader = new PageReader(new Ledger());
  #family: Family | null = null;
  /** Why the last look at the page failed. */
  #fault: Problem | null = null;
  #outranksPage = false;
  #sawEnd = false;
  /** A turn could not be counted, or ended out of sight. */
  #isBehind = false;
  /** Rounds have been added since the read. */
  #hasGrown = false;
  #beganHere = false;

  /** `ownTurns` gives the mounted turns that belong to this chat. */
  constructor(place: Place, tab: Surroundings, ownTurns: () => MountedTurn[]) {
    this.place = place;
    this.copy = new SiteCopy(tab, () => this.thread);
    this.#tab = tab;
    this.#ownTurns = ownTurns;
  }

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

  get problem(): Problem | null {
    return this.copy.problem ?? this.#fault;
  }

  get isWhole(): boolean {
    return this.#sawEnd && !this.#isBehind && !this.ledger.hasGaps && (!this.disagrees || this.#outranksPage);
  }

  /** Whether compacting needs another read. */
  get isOutdated(): boolean {
    return !this.read || this.#reader.changed || !this.isWhole || !this.copy.isFresh;
  }

  /** Takes in the site's copy. On failure, what is known stands. */
  async download(waitMs: number): Promise<void> {
    const branch = await this.copy.download(waitMs);
    // A chat past the size limit gets no figure from the page either.
    if (this.copy.isTooLarge) this.#forget(false);
    if (!branch) return;
    const earlier = this.ledger;
    this.#adopt(branch);
    keepPageTail(this.ledger, earlier);
    this.#hasGrown = false;
    if (await this.follow()) this.#outranksPage = this.disagrees;
  }

  /** Takes in the page as it is now. Null if that fails, and then `problem` says why. */
  async follow(): Promise<Alignment | null> {
    try {
      await this.#recount();
      const mounted = this.#mountedTurns();
      let alignment = await this.#align(mounted, true);
      for (let forks = 1; alignment.fork; forks++) {
        await this.#switchBranch(alignment.fork);
        alignment = await this.#align(mounted, forks < MOST_FORKS);
      }
      if (mounted.length > 0) this.#sawEnd ||= showsEnd(this.#tab.page.scroller());
      if (alignment.strange) this.strangeAt = Date.now();
      this.disagrees = alignment.disagrees;
      this.#outranksPage &&= this.disagrees;
      this.#isBehind = !this.#tab.isStreaming() && this.ledger.hasRough;
      this.#fault = null;
      return alignment;
    } catch (error) {
      this.#isBehind = true;
      this.#fault = asProblem(error);
      return null;
    }
  }

  /** Starts afresh from the page, which `showAll` takes through the chat. If that finds less, it is undone. */
  async rereadPage(showAll: () => Promise<void>): Promise<void> {
    const [reader, read, sawEnd] = [this.#reader, this.read, this.#sawEnd];
    this.#forget(false);
    try {
      await showAll();
    } finally {
      if (!this.isWhole && this.ledger.entries.length < reader.ledger.entries.length) {
        [this.#reader, this.read, this.#sawEnd] = [reader, read, sawEnd];
        this.disagrees = true;
      }
    }
  }

  #mountedTurns(): MountedTurn[] {
    const mounted = this.copy.isTooLarge ? [] : this.#ownTurns();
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
    const streaming = this.#tab.isStreaming();
    this.#family ??= this.#tab.family();
    const alignment = await this.#reader.follow(mounted, this.#family, {
      streaming,
      showsEnd: () => showsEnd(this.#tab.page.scroller()),
      mayBeOnBranch: (id) => mayFork && this.read !== null && this.copy.mayHold(id),
    });
    const isCut = last && !ledger.holds(last);
    // The branch that has taken over may go on below the mounted turns.
    if (isCut && !streaming) this.#sawEnd = false;
    this.#hasGrown ||= !isCut && ledger.rounds > rounds;
    return alignment;
  }

  #adopt({ read, facts, family, turns, compacted, carriedPins }: Branch): void {
    this.read = read;
    this.facts = facts;
    this.carriedPins = carriedPins;
    this.#family = family;
    this.#sawEnd = true;
    this.#reader = new PageReader(new Ledger(turns, compacted));
  }

  async #switchBranch(through: string): Promise<void> {
    const branch = this.read && (await this.copy.branchThrough(this.read, through));
    if (!branch) return;
    this.#adopt(branch);
    // That branch may have grown since the read.
    this.#reader.changed = true;
    this.#sawEnd = !this.#hasGrown;
  }

  /** After a switch to a model with another tokenizer. */
  async #recount(): Promise<void> {
    const family = this.#tab.family();
    if (family === (this.#family ?? family)) return;
    await recount(this.ledger, this.read && (await this.copy.open(this.read)), family);
    this.#family = family;
  }
}
