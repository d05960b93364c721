import type { Turn } from '../../conversation/turn';
import type { Measured, OpenedThread } from '../../messaging/worker';

export interface Entry extends Measured {
  position: number;
  /** Set when the turn was taken from the page. The others stay in the site's answer, unparsed. */
  turn?: Turn;
  /** Turns may be missing before this one. */
  gapBefore?: boolean;
  /** The page's row number and the state of its text, when it was last on the page. */
  row?: number | null;
  shown?: string;
  /** Still to be read and counted properly, as a reply is while it streams. */
  rough?: boolean;
}

/** A chat's turns in order, with running totals, so that a change costs only the turns that it touches. */
export class Ledger {
  readonly entries: Entry[] = [];
  rounds = 0;
  /** Filled on demand from `#unindexed`, newest first: opening a long chat needs only its last few ids. */
  readonly #byId = new Map<string, Entry>();
  readonly #unindexed: Entry[] = [];
  #sum = 0;
  #estimates = 0;
  #gaps = 0;
  #rough = 0;
  /** The tokens of the turns that the site has compacted away. */
  #replaced = 0;

  constructor(
    turns: Measured[] = [],
    public compacted: OpenedThread['compacted'] = null,
  ) {
    this.insert(0, turns as Entry[]);
  }

  /** How many turns the site has compacted away. An edit above its boundary brings them back. */
  get compactedTurns(): number {
    const last = this.compacted && this.entries[this.compacted.turns - 1];
    return last && !last.turn ? last.position + 1 : 0;
  }

  /** All the turns, which is what a compaction reads. */
  get total(): number {
    return this.#sum;
  }

  /** What the model holds. */
  get tokens(): number {
    return this.compactedTurns > 0 ? this.#sum - this.#replaced + (this.compacted?.tokens ?? 0) : this.#sum;
  }

  get isExact(): boolean {
    return this.#estimates === 0;
  }

  get hasGaps(): boolean {
    return this.#gaps > 0;
  }

  get hasRough(): boolean {
    return this.#rough > 0;
  }

  withId(id: string | null): Entry | undefined {
    if (id === null) return undefined;
    let found = this.#indexed(id);
    while (!found && this.#unindexed.length > 0) {
      const entry = this.#unindexed.pop() as Entry;
      for (const own of entry.ids) if (!this.#indexed(own)) this.#byId.set(own, entry);
      found = this.#indexed(id);
    }
    return found;
  }

  holds(entry: Entry): boolean {
    return this.entries[entry.position] === entry;
  }

  insert(position: number, added: Entry[]): void {
    const later = this.entries.splice(position);
    for (const entry of added.concat(later)) entry.position = this.entries.push(entry) - 1;
    for (const entry of added) {
      this.#tally(entry, 1);
      this.#unindexed.push(entry);
    }
  }

  truncate(length: number): void {
    for (const entry of this.entries.splice(length)) this.#tally(entry, -1);
  }

  update(entry: Entry, change: Partial<Entry>): void {
    if (!this.holds(entry)) return;
    this.#tally(entry, -1);
    this.#tally(Object.assign(entry, change), 1);
  }

  #indexed(id: string): Entry | undefined {
    const entry = this.#byId.get(id);
    return entry && this.holds(entry) ? entry : undefined;
  }

  #tally(entry: Entry, sign: 1 | -1): void {
    this.#sum += sign * entry.tokens;
    if (entry.position < (this.compacted?.turns ?? 0)) this.#replaced += sign * entry.tokens;
    if (entry.role === 'user') this.rounds += sign;
    if (entry.gapBefore) this.#gaps += sign;
    if (entry.rough) this.#rough += sign;
    // The page shows a reply rendered, so its Markdown is a reconstruction.
    if (!entry.exact || (entry.turn && entry.role === 'assistant')) this.#estimates += sign;
  }
}
