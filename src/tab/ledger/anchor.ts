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
function anchorByText(run: Sighting[], ledger: Ledger, toBeat: number, otherwise: Anchors): Anchors {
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
  }
  if (best.agreed <= toBeat) return otherwise;
  return run.map(({ gist }, offset) => {
    const entry = ledger.entries[best.start + offset];
    return entry?.gist === gist ? entry : undefined;
  });
}

/** Which turn each element has held. It tells one "continue" from the next. */
export type SeenAs = WeakMap<Element, Entry>;

/** The turn that this is, by its id, or by a question's element and words. */
export function recognise(sighting: Sighting, ledger: Ledger, seenAs: SeenAs): Entry | undefined {
  if (sighting.id !== null) return ledger.withId(sighting.id);
  const entry = seenAs.get(sighting.element);
  return entry && ledger.holds(entry) && entry.gist === sighting.gist ? entry : undefined;
}

/**
 * Whether the `questions` that disagree with a run's place are simply new. They must lie outside the ledger,
 * and say nothing for another place: the page's numbers confirm this one, or they repeat their neighbours.
 */
function areNew(questions: Sighting[], run: Sighting[], { entries }: Ledger, start: number): boolean {
  const inside = run.filter((_, offset) => entries[start + offset]);
  const isNumbered = run[0]?.row === start;
  return questions.every(
    (question) =>
      !inside.includes(question) && (isNumbered || inside.some(({ gist }) => gist === question.gist)),
  );
}

export function anchor(run: Sighting[], ledger: Ledger, seenAs: SeenAs): Anchors {
  const hasQuestion = run.some(({ role }) => role === 'user');
  const anchors = run.map((sighting) => {
    // A list may reuse an element for another turn, so a reply's element counts only as a last resort.
    const entry =
      hasQuestion || sighting.id !== null
        ? recognise(sighting, ledger, seenAs)
        : seenAs.get(sighting.element);
    return entry && ledger.holds(entry) && (sighting.id !== null || couldBe(sighting, entry))
      ? entry
      : undefined;
  });
  const known = anchors.findIndex(Boolean);
  if (known < 0) return anchorByText(run, ledger, 0, anchors);
  const start = (anchors[known] as Entry).position - known;
  const questions = run.filter(({ gist }) => gist !== undefined).length;
  const strangers = run.filter(
    ({ gist }, offset) => gist !== undefined && gist !== ledger.entries[start + offset]?.gist,
  );
  const agreed = agreement(run, ledger, start);
  if (agreed + strangers.length === questions && areNew(strangers, run, ledger, start)) return anchors;
  // A lone "continue" may have been taken for another, which its neighbours now show.
  return anchorByText(run, ledger, questions - 1, anchors);
}
