import { CODE_GAP } from '../shorten';
import { Heap } from './heap';
import type { Passage } from './passages';
import type { Selection } from './selection';
import type { Source } from './source';
import type { Term } from './terms';
import { SENTENCE } from './weights';
import { focusOn, informationOf, isConstraint, needOf, salienceOf } from './worth';

/** A block with no more lines than this is kept whole or not at all. */
const SHORT_BLOCK = 3;
/** With fewer terms, a passage names something without saying anything of it. */
const FEWEST_TERMS = 3;
const SMALLEST_PASSAGE = 6;

interface Candidate {
  passages: Passage[];
  bonus: number;
  priority: number;
}

/** A task's box, ticked or not, does not make it another sentence. */
const wordingOf = ({ text, speech }: Passage): string =>
  speech.role + text.replace(/^[-*] \[.\] /, '').trim();

/** Of passages that say the same, the last, and none that the seed shows anyway. */
export function lastOfEach(passages: Passage[], shown: Passage[]): Passage[] {
  const said = new Set(shown.map(wordingOf));
  return passages
    .toReversed()
    .filter((passage) => said.size < said.add(wordingOf(passage)).size)
    .reverse();
}

function listCandidates({ passages, codes, shown }: Source): Candidate[] {
  const standsAlone = ({ code, terms, text }: Passage): boolean =>
    terms.length >= FEWEST_TERMS &&
    text !== CODE_GAP &&
    (!code || (!code.superseded && code.passages.length > SHORT_BLOCK));
  return [
    ...lastOfEach(passages.filter(standsAlone), shown).map((passage) => ({
      passages: [passage],
      bonus: 1,
      priority: 0,
    })),
    ...codes
      .filter((code) => !code.superseded)
      .map((code) => ({ passages: code.passages, bonus: SENTENCE.whole, priority: 0 })),
  ];
}

/**
 * Returns a function that spends tokens on what adds most for its size. What a passage adds falls as
 * others cover its terms, so a candidate is weighed again only when it comes to the top.
 */
export function chooser(source: Source, selection: Selection, focus: string): (tokens: number) => void {
  const total = source.passages.length;
  const worth = new Map<Term, { need: number; information: number }>(
    source.terms.map((term) => [
      term,
      { need: needOf(term, source.turns), information: informationOf(term, total) },
    ]),
  );
  const emphasis = focusOn(focus, source);
  const saliences = new Map<Passage, number>();

  const gainOf = (passages: Passage[]): number => {
    const counted = passages.length > 1 ? new Set<Term>() : undefined;
    let gain = 0;
    for (const passage of passages) {
      if (selection.chosen.has(passage)) continue;
      const salience = saliences.get(passage) ?? salienceOf(passage, source.turns);
      saliences.set(passage, salience);
      let needed = 0;
      let said = isConstraint(passage) ? SENTENCE.flat : 0;
      for (const term of passage.terms) {
        if (counted && counted.size === counted.add(term).size) continue;
        const { need = 0, information = 0 } = worth.get(term) ?? {};
        const mentions = selection.mentionsOf(term);
        if (mentions === 0) needed += need;
        said += information * SENTENCE.repeat ** mentions;
      }
      gain += (needed + said * salience) * emphasis(passage);
    }
    return gain;
  };

  const heap = new Heap<Candidate>();
  let waiting = listCandidates(source);
  for (const candidate of waiting) {
    // No passage has fewer tokens than terms, so this ranks high enough without counting it.
    const least = candidate.passages.reduce((sum, passage) => sum + passage.terms.length, SENTENCE.overhead);
    candidate.priority = (candidate.bonus * gainOf(candidate.passages)) / least;
  }

  return (tokens) => {
    for (const candidate of waiting) heap.push(candidate);
    waiting = [];
    for (let left = tokens; left >= SMALLEST_PASSAGE; ) {
      const candidate = heap.pop();
      if (!candidate) return;
      const group = selection.complete(candidate.passages);
      if (group.length === 0) continue;
      const cost = selection.costOf(group);
      if (cost > left) {
        waiting.push(candidate);
        continue;
      }
      candidate.priority = (candidate.bonus * gainOf(group)) / (cost + SENTENCE.overhead);
      if (candidate.priority < heap.highest) heap.push(candidate);
      else {
        selection.take(group);
        left -= cost;
      }
    }
  };
}
