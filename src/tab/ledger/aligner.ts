import { noCost } from '../../tokens/cost';
import { type Anchors, anchor, couldBe, recognise } from './anchor';
import type { Entry, Ledger } from './ledger';
import { runsOf, type Sighting, signatureOf } from './sighting';

export interface Alignment {
  /** Each turn on the page that has a place in the ledger. */
  pairs: [Entry, Sighting][];
  /** The page shows turns that fit nowhere. */
  disagrees: boolean;
  /** The page shows turns, and the ledger knew none of them. */
  strange: boolean;
  /** The page shows this message where the ledger has another. Nothing was cut for it. */
  fork?: string;
}

export interface Circumstances {
  streaming: boolean;
  /** Whether the page is scrolled to its end. It costs a layout. */
  showsEnd(): boolean;
  /** Whether a message might be on another branch of the site's answer, which is then the better source. */
  mayBeOnBranch(id: string): boolean;
}

const entryFor = ({ role, id, gist }: Sighting, gapBefore: boolean): Entry => ({
  role,
  ids: id === null ? [] : [id],
  gist: gist ?? '',
  opening: '',
  cost: noCost(),
  tokens: 0,
  exact: false,
  position: 0,
  turn: { role, text: '', parts: [], ids: [] },
  rough: true,
  gapBefore,
});

/** Across a gap, being next in line proves nothing. */
const isAcrossGap = (sighting: Sighting, entry: Entry): boolean =>
  couldBe(sighting, entry) && (sighting.row !== null || signatureOf(sighting) === entry.shown);

/** Fits what the page shows into a ledger: new turns, older ones scrolled into view, edits, regenerations. */
export class Aligner {
  readonly #seenAs = new WeakMap<Element, Entry>();
  #showedFirstTurn = false;
  #result: Alignment = { pairs: [], disagrees: false, strange: false };

  constructor(readonly ledger: Ledger) {}

  align(sightings: Sighting[], circumstances: Circumstances): Alignment {
    const strange = sightings.length > 0 && this.ledger.entries.length > 0;
    this.#result = { pairs: [], disagrees: false, strange };
    this.#renumber(sightings);
    const runs = runsOf(sightings);
    for (const [index, run] of runs.entries()) {
      const anchors = anchor(run, this.ledger, this.#seenAs);
      if (anchors.some(Boolean)) {
        this.#result.strange = false;
        const endsPage = !runs
          .slice(index + 1)
          .some((later) => anchor(later, this.ledger, this.#seenAs).some(Boolean));
        this.#extend(run, anchors, endsPage, circumstances);
      } else this.#place(run, circumstances);
      if (this.#result.fork) return this.#result;
    }
    const [head] = this.#result.pairs;
    // An edit box can stand in for the first message.
    if (head) this.#showedFirstTurn = head[0].position <= 1 && !this.ledger.entries[0]?.gapBefore;
    return this.#result;
  }

  /** A page that numbers only the rows that it has loaded moves every number when it loads more. */
  #renumber(sightings: Sighting[]): void {
    for (const sighting of sightings) {
      const known = recognise(sighting, this.ledger, this.#seenAs);
      if (known?.row == null || sighting.row === null) continue;
      const shift = sighting.row - known.row;
      if (shift !== 0) for (const entry of this.ledger.entries) if (entry.row != null) entry.row += shift;
      return;
    }
  }

  /** Walks outwards from the turns that are known. */
  #extend(run: Sighting[], anchors: Anchors, endsPage: boolean, circumstances: Circumstances): void {
    const { entries } = this.ledger;
    const firstKnown = anchors.findIndex(Boolean);
    const lastKnown = anchors.findLastIndex(Boolean);
    let current = anchors[firstKnown] as Entry;
    this.#extendUpwards(run.slice(0, firstKnown), current);
    for (const [index, sighting] of run.entries()) {
      if (index < firstKnown) continue;
      const reply = entries[current.position + 1];
      // The site's copy can hold a reply that the page does not mark as one.
      if (sighting.role === 'user' && reply?.role === 'assistant' && reply.shown === undefined)
        current = reply;
      const next = entries[current.position + 1];
      const known = anchors[index] ?? (next && this.#takesPlaceOf(sighting, next) ? next : undefined);
      if (known) {
        if (known === next || sighting.first) this.ledger.update(known, { gapBefore: false });
        current = this.#pair(known, sighting);
      } else if (!next || next.gapBefore) {
        current = this.#add(current.position + 1, [sighting], false);
      } else if (index > lastKnown && endsPage) {
        // And it can lack one that was stopped before its first word.
        if (sighting.role === 'assistant' && next.role === 'user' && !circumstances.showsEnd()) continue;
        if (this.#forks(sighting, circumstances)) return;
        this.ledger.truncate(current.position + 1);
        current = this.#add(current.position + 1, [sighting], false);
      }
    }
  }

  #extendUpwards(above: Sighting[], from: Entry): void {
    let current = from;
    for (let index = above.length - 1; index >= 0; index--) {
      const sighting = above[index] as Sighting;
      if (current.gapBefore) {
        this.ledger.update(current, { gapBefore: false });
        const previous = this.ledger.entries[current.position - 1];
        current =
          previous && isAcrossGap(sighting, previous)
            ? this.#pair(previous, sighting)
            : this.#add(current.position, [sighting], true);
        continue;
      }
      const previous = this.ledger.entries[current.position - 1];
      if (!previous || !couldBe(sighting, previous)) return;
      current = this.#pair(previous, sighting);
    }
  }

  /** A question whose words differ is an edit, but only if the one that it replaces was on the page. */
  #takesPlaceOf(sighting: Sighting, entry: Entry): boolean {
    if (!couldBe(sighting, entry)) return false;
    if (entry.gapBefore) return isAcrossGap(sighting, entry);
    return sighting.gist === undefined || sighting.gist === entry.gist || entry.shown === undefined;
  }

  /** A run that shares no turn with the ledger. */
  #place(run: Sighting[], circumstances: Circumstances): void {
    const { entries } = this.ledger;
    const head = run[0] as Sighting;
    const first = entries[0];
    if (!first) return void this.#add(0, run, true);
    if (!run.some(({ role }) => role === 'user') && !first.turn) return;
    if (this.#forks(head, circumstances)) return;
    // A short reply can end before it is seen to stream.
    const isOnlyRound = circumstances.streaming || (run.length <= 2 && !this.ledger.hasGaps);
    const replacesFirst = head.first
      ? !first.gapBefore && first.shown !== undefined
      : this.#showedFirstTurn && this.#result.strange && isOnlyRound;
    if (replacesFirst) {
      this.ledger.truncate(0);
      this.#add(0, run, false);
      return;
    }
    const position = this.#positionFor(head, circumstances.streaming);
    if (position === undefined) this.#result.disagrees = true;
    else {
      const nextRow = entries[position]?.row ?? Number.POSITIVE_INFINITY;
      this.#add(
        position,
        run.filter((sighting) => sighting === head || (sighting.row ?? 0) < nextRow),
        true,
      );
    }
  }

  #positionFor({ row, first }: Sighting, streaming: boolean): number | undefined {
    const { entries } = this.ledger;
    if (first) return entries[0]?.gapBefore ? 0 : undefined;
    if (row === null || !entries[0]?.turn) return streaming ? entries.length : undefined;
    const after = entries.find((entry) => (entry.row ?? -1) >= row);
    if (!after) return entries.length;
    return after.gapBefore && after.row !== row ? after.position : undefined;
  }

  #forks({ id }: Sighting, { streaming, mayBeOnBranch }: Circumstances): boolean {
    if (id !== null && !streaming && mayBeOnBranch(id)) this.#result.fork = id;
    return this.#result.fork !== undefined;
  }

  /** Returns the last entry added. */
  #add(position: number, run: Sighting[], mayFollowGap: boolean): Entry {
    const head = run[0] as Sighting;
    const previousRow = this.ledger.entries[position - 1]?.row;
    const gap = mayFollowGap && !head.first && (previousRow == null || head.row !== previousRow + 1);
    const added = run.map((sighting) => this.#pair(entryFor(sighting, gap && sighting === head), sighting));
    this.ledger.insert(position, added);
    return added.at(-1) as Entry;
  }

  #pair(entry: Entry, sighting: Sighting): Entry {
    this.#seenAs.set(sighting.element, entry);
    entry.row = sighting.row;
    entry.gist = sighting.gist ?? entry.gist;
    entry.shown ??= signatureOf(sighting);
    this.#result.pairs.push([entry, sighting]);
    return entry;
  }
}
