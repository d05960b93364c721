import TinyQueue from 'tinyqueue';
import { CODE_GAP } from '../../shorten';
import type { Source } from '../analysis/source';
import { currentLines, lastOfEach, type Passage } from '../text/passages';
import { gainTo } from './gain';
import type { Selection } from './selection';
import { CLARITY, COST_OF_A_CUT, COST_OF_AN_EXCERPT } from './weights';

/** A block with no more lines than this is kept whole or not at all. */
const SHORT_BLOCK = 12;
/** With fewer terms, a passage names something without saying anything of it. */
const FEWEST_TERMS = { userProse: 3, other: 4 };
const LONGEST_COMPLETED = 200;
const SMALLEST_PASSAGE = 6;
/** After this many in a row that do not fit, the last few tokens are not worth the search. */
const MOST_MISFITS = 300;

interface Candidate {
  passages: Passage[];
  bonus: number;
  priority: number;
}

/** No passage has fewer tokens than terms, which saves counting most of them. */
const leastCostOf = (group: Passage[]): number => group.reduce((sum, { terms }) => sum + terms.length, 0);

function costOfCutting({ passages }: Candidate, selection: Selection): number {
  const code = passages.length === 1 ? passages[0]?.code : undefined;
  return COST_OF_A_CUT + (code && !selection.hasOpened(code) ? COST_OF_AN_EXCERPT : 0);
}

function listCandidates({ passages, codes, shown }: Source): Candidate[] {
  const standsAlone = ({ code, terms, text, lapsed, speech }: Passage): boolean =>
    !lapsed &&
    terms.length >= (speech.role === 'user' && !code ? FEWEST_TERMS.userProse : FEWEST_TERMS.other) &&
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
      .map((code) => ({ passages: currentLines(code), bonus: CLARITY.wholeCode, priority: 0 })),
  ];
}

/** A line that would leave most of its block chosen brings the rest with it: whole code is worth more. */
function wholeIfMostlyChosen(passages: Passage[], selection: Selection, tokens: number): Passage[] {
  const code = passages[0]?.code;
  if (!code || code.passages.length > LONGEST_COMPLETED || !selection.hasOpened(code)) return passages;
  const all = currentLines(code);
  const rest = all
    .filter((passage) => !selection.chosen.has(passage))
    .reduce((sum, { text }) => sum + text.length, 0);
  const whole = all.reduce((sum, { text }) => sum + text.length, 0);
  return rest < whole / 2 && rest / 2 < tokens ? all : passages;
}

/**
 * Returns a function that spends tokens on what adds most for its size. What a passage adds falls as
 * others cover its terms, so a candidate is weighed again only when it comes to the top.
 */
export function chooser(source: Source, selection: Selection, focus: string): (tokens: number) => void {
  const gainOf = gainTo(selection, source, focus);
  const heap = new TinyQueue<Candidate>([], (a, b) => b.priority - a.priority);
  let waiting = listCandidates(source);
  for (const candidate of waiting) {
    const least = leastCostOf(candidate.passages) + COST_OF_A_CUT;
    candidate.priority = (candidate.bonus * gainOf(candidate.passages)) / least;
  }

  return (tokens) => {
    for (const candidate of waiting) heap.push(candidate);
    waiting = [];
    for (let left = tokens, misfits = 0; left >= SMALLEST_PASSAGE && misfits < MOST_MISFITS; ) {
      const candidate = heap.pop();
      if (!candidate) return;
      const group = selection.complete(wholeIfMostlyChosen(candidate.passages, selection, left));
      if (group.length === 0) continue;
      const cost = leastCostOf(group) > left ? Infinity : selection.costOf(group);
      if (cost > left) {
        waiting.push(candidate);
        misfits++;
        continue;
      }
      candidate.priority = (candidate.bonus * gainOf(group)) / (cost + costOfCutting(candidate, selection));
      if (candidate.priority < (heap.peek()?.priority ?? 0)) heap.push(candidate);
      else {
        selection.take(group);
        left -= cost;
        misfits = 0;
      }
    }
  };
}
