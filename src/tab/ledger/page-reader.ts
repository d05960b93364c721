import { gistOf } from '../../conversation/gist';
import type { Turn } from '../../conversation/turn';
import { callWorker } from '../../messaging/worker';
import type { MountedTurn } from '../../sites/site';
import type { Family } from '../../tokens/family';
import { Aligner, type Alignment, type Circumstances } from './aligner';
import type { Entry, Ledger } from './ledger';
import { beginAlike, endAlike, type Sighting, signatureOf } from './sighting';

/** Only the end of a page changes by itself. */
const WATCHED_TURNS = 3;

/** With no id, the words of an open edit box would pass for an edit that was saved. */
const isBeingEdited = ({ role, id, element }: MountedTurn): boolean =>
  role === 'user' && id === null && element.querySelector('textarea, [contenteditable="true"]') !== null;

/** A reply that is still streaming is not worth converting. */
const plainTurn = ({ role, element }: Sighting): Turn => ({
  role,
  text: element.textContent ?? '',
  parts: [],
  ids: [],
});

/** Keeps a ledger in step with the page, converting only the turns that are new or changed. */
export class PageReader {
  /** Whether the page has shown anything that the ledger did not begin with. */
  changed = false;
  readonly #aligner: Aligner;
  readonly #gists = new WeakMap<Element, { signature: string; gist: string }>();

  constructor(readonly ledger: Ledger) {
    this.#aligner = new Aligner(ledger);
  }

  async follow(mounted: MountedTurn[], family: Family, circumstances: Circumstances): Promise<Alignment> {
    this.changed ||= circumstances.streaming;
    const sightings: Sighting[] = [];
    for (const turn of mounted) {
      if (!circumstances.streaming && isBeingEdited(turn)) break;
      sightings.push(await this.#sight(turn));
    }
    const alignment = this.#aligner.align(sightings, circumstances);
    const watched = new Set(sightings.slice(-WATCHED_TURNS));
    const fresh: { entry: Entry; turn: Turn; isLive: boolean }[] = [];
    for (const [entry, sighting] of alignment.pairs) {
      const isLast = sighting === sightings.at(-1);
      const isLive = circumstances.streaming && isLast && sighting.role === 'assistant';
      // New turns below a reply may belong to another version of it.
      const isWatched = watched.has(sighting) || this.ledger.entries[entry.position + 1]?.rough;
      const moved = isWatched && this.#hasMoved(entry, sighting);
      const endsThread = (): boolean => isLive || (isLast && circumstances.showsEnd());
      if (!entry.rough && !(moved && (await this.#yields(entry, sighting, isLive, endsThread)))) continue;
      this.ledger.update(entry, { rough: true });
      fresh.push({ entry, isLive, turn: isLive ? plainTurn(sighting) : await sighting.read() });
    }
    if (fresh.length === 0) return alignment;
    this.changed = true;
    const measured = await callWorker('measure', { turns: fresh.map(({ turn }) => turn), family });
    for (const [index, { entry, turn, isLive }] of fresh.entries()) {
      this.ledger.update(entry, { ...measured[index], ids: entry.ids, turn, rough: isLive });
    }
    return alignment;
  }

  async #sight(turn: MountedTurn): Promise<Sighting> {
    if (turn.id !== null || turn.role !== 'user') return turn;
    const signature = signatureOf(turn);
    let known = this.#gists.get(turn.element);
    if (known?.signature !== signature) {
      known = { signature, gist: gistOf((await turn.read()).text) };
      this.#gists.set(turn.element, known);
    }
    return { ...turn, gist: known.gist };
  }

  #hasMoved(entry: Entry, sighting: Sighting): boolean {
    const before = entry.shown;
    entry.shown = signatureOf(sighting);
    const moved = entry.shown !== before;
    this.changed ||= moved;
    return moved;
  }

  /** Whether a turn that has moved is to be read from the page. The site's own copy knows more of it. */
  async #yields(
    entry: Entry,
    sighting: Sighting,
    isLive: boolean,
    endsThread: () => boolean,
  ): Promise<boolean> {
    const isFromPage = entry.turn !== undefined;
    if (sighting.role === 'user') return isFromPage;
    const gist = gistOf((await sighting.read()).text);
    if (endAlike(gist, entry.gist) || (!isLive && beginAlike(gist, entry.gist))) return isFromPage;
    // Another version of a reply has none of the turns that followed the first.
    if (endsThread()) this.ledger.truncate(entry.position + 1);
    const next = this.ledger.entries[entry.position + 1];
    return !next || next.turn !== undefined;
  }
}
