import { gistOf } from '../../conversation/gist';
import type { Turn } from '../../conversation/turn';
import { callWorker } from '../../messaging/worker';
import type { MountedTurn } from '../../sites/site';
import type { Family } from '../../tokens/family';
import { Aligner, type Alignment, type Circumstances } from './aligner';
import type { Entry, Ledger } from './ledger';
import { type Sighting, signatureOf } from './sighting';

/** Only the end of a page changes by itself. */
const WATCHED_TURNS = 3;
const SAME_LETTERS = 32;

const isSameReply = (a: string, b: string): boolean =>
  a.slice(0, SAME_LETTERS) === b.slice(0, SAME_LETTERS) || a.slice(-SAME_LETTERS) === b.slice(-SAME_LETTERS);

/** Keeps a ledger in step with the page, converting only the turns that are new or changed. */
export class PageReader {
  /** Whether the page has shown anything that the ledger did not begin with. */
  changed = false;
  private readonly aligner: Aligner;
  private readonly gists = new WeakMap<Element, { signature: string; gist: string }>();

  constructor(readonly ledger: Ledger) {
    this.aligner = new Aligner(ledger);
  }

  async follow(mounted: MountedTurn[], family: Family, circumstances: Circumstances): Promise<Alignment> {
    this.changed ||= circumstances.streaming;
    const sightings: Sighting[] = [];
    for (const turn of mounted) sightings.push(await this.sight(turn));
    const alignment = this.aligner.align(sightings, circumstances);
    const watched = new Set(sightings.slice(-WATCHED_TURNS));
    const fresh: [Entry, Turn][] = [];
    for (const [entry, sighting] of alignment.pairs) {
      const isLive =
        circumstances.streaming && sighting.role === 'assistant' && sighting === sightings.at(-1);
      const moved = watched.has(sighting) && this.hasMoved(entry, sighting);
      const turn = await this.reread(entry, sighting, moved, isLive);
      if (turn) fresh.push([entry, turn]);
    }
    if (fresh.length === 0) return alignment;
    this.changed = true;
    const measured = await callWorker('measure', { turns: fresh.map(([, turn]) => turn), family });
    for (const [index, [entry, turn]] of fresh.entries()) {
      this.ledger.update(entry, { ...measured[index], ids: entry.ids, turn });
    }
    return alignment;
  }

  private async sight(turn: MountedTurn): Promise<Sighting> {
    if (turn.id !== null || turn.role !== 'user') return turn;
    const signature = signatureOf(turn);
    let known = this.gists.get(turn.element);
    if (known?.signature !== signature) {
      known = { signature, gist: gistOf((await turn.read()).text) };
      this.gists.set(turn.element, known);
    }
    return { ...turn, gist: known.gist };
  }

  private hasMoved(entry: Entry, sighting: Sighting): boolean {
    const before = entry.shown;
    entry.shown = signatureOf(sighting);
    const moved = entry.shown !== before;
    this.changed ||= moved;
    return moved;
  }

  /** The turn as the page has it now, where that is better than what the ledger holds. */
  private async reread(
    entry: Entry,
    sighting: Sighting,
    moved: boolean,
    isLive: boolean,
  ): Promise<Turn | null> {
    if (!moved && !entry.rough) return null;
    const { role, element } = sighting;
    if (isLive) {
      // A reply that streams anywhere but at the end has been regenerated, and ends the thread.
      if (moved) this.ledger.truncate(entry.position + 1);
      entry.rough = true;
      return { role, text: element.textContent ?? '', parts: [], ids: [] };
    }
    const isFromSite = !entry.turn && !entry.rough;
    if (isFromSite && (role === 'user' || entry !== this.ledger.entries.at(-1))) return null;
    const turn = await sighting.read();
    entry.rough = false;
    return isFromSite && isSameReply(gistOf(turn.text), entry.gist) ? null : turn;
  }
}
