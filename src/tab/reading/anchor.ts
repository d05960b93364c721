import type { Entry, Ledger } from './ledger';
import type { Sighting } from './sighting';

/** Which turn of the ledger each turn of a run is, where that is certain. */
export type Anchors = (Entry | undefined)[];

/** Ids decide where both sides have them; row numbers where both were seen on the page. */
export const couldBe = (sighting: Sighting, entry: Entry): boolean =>
  sighting.role === entry.role &&
  (sighting.id === null || entry.ids.length === 0 || entry.ids.includes(sighting.id)) &&
  (sighting.row === null || entry.row == null || sighting.row === entry.row);

/** How many of the run's questions agree with the ledger if the run starts at `start`; 0 if it cannot. */
function agreement(run: Sighting[], { entries }: Ledger, start: number): number {
  let agreed = 0;
  let differed = 0;
  for (const [offset, sighting] of run.entries()) {
    const entry = entries[start + offset];
    if (!entry) continue;
    if (!couldBe(sighting, entry)) return 0;
    if (sighting.gist === undefined) continue;
    if (sighting.gist === entry.gist) agreed++;
    // The site's data and its page can word a turn differently; the page cannot differ from itself.
    else if (entry.shown !== undefined) return 0;
    else differed++;
  }
  return agreed >= differed ? agreed : 0;
}

/** Finds a run with no ids by its questions. Of equal places, it takes the nearest to its row, or the last. */
function anchorByText(run: Sighting[], ledger: Ledger): Anchors {
  const expected = run[0]?.row ?? ledger.entries.length;
  let best = { start: 0, agreed: 0 };
  for (const [offset, { gist }] of run.entries()) {
    if (gist === undefined) continue;
    for (const entry of ledger.entries) {
      if (entry.gist !== gist) continue;
      const start = entry.position - offset;
      const agreed = agreement(run, ledger, start);
      const isNearer = Math.abs(start - expected) < Math.abs(best.start - expected);
      if (agreed > best.agreed || (agreed === best.agreed && isNearer)) best = { start, agreed };
    }
    if (best.agreed > run.length / 4) break;
  }
  return run.map(({ gist }, offset) => {
    const entry = ledger.entries[best.start + offset];
    return best.agreed > 0 && entry?.gist === gist ? entry : undefined;
  });
}

/** `seenAs` remembers which turn each element held, which tells one "continue" from the next. */
export function anchor(run: Sighting[], ledger: Ledger, seenAs: WeakMap<Element, Entry>): Anchors {
  const hasQuestion = run.some(({ role }) => role === 'user');
  const anchors = run.map((sighting) => {
    if (sighting.id !== null) return ledger.withId(sighting.id);
    const entry = seenAs.get(sighting.element);
    if (!entry || !ledger.holds(entry) || !couldBe(sighting, entry)) return undefined;
    // A list may reuse an element for another turn, so a reply's element counts only as a last resort.
    return sighting.gist === entry.gist || !hasQuestion ? entry : undefined;
  });
  return anchors.some(Boolean) ? anchors : anchorByText(run, ledger);
}
