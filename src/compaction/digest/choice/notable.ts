import { mayBeRule } from '../analysis/rules';
import type { Source } from '../analysis/source';
import { explains, isFigure, lastOfEach, type Passage, type Term } from '../text/passages';
import { needOf, salienceOf } from './worth';

/** Something whose loss would be noticed. */
export interface Notable {
  kind: 'rule' | 'identifier' | 'number';
  label: string;
  passage: Passage;
  /** A text has it if this is among the text's `signsOf`. */
  sign: string;
}

const SHORTEST_NAME = 3;

const phraseOf = ({ terms }: Passage): string => `“${terms.map(({ key }) => key).join(' ')}”`;

export const signsOf = (passages: Passage[]): Set<string> =>
  new Set(passages.flatMap((passage) => [phraseOf(passage), ...passage.terms.map(({ key }) => key)]));

function rulesIn(passages: Passage[]): Notable[] {
  const newestFirst = lastOfEach(
    passages.filter((passage) => passage.rule || mayBeRule(passage)),
    [],
  ).reverse();
  return newestFirst
    .sort((a, b) => Number(b.rule) - Number(a.rule))
    .map((passage) => ({ kind: 'rule', label: passage.text.trim(), passage, sign: phraseOf(passage) }));
}

const isName = (term: Term): boolean =>
  term.text.length >= SHORTEST_NAME &&
  (term.kind === 'identifier' ? !isFigure(term) : term.kind === 'name' && term.midSentence);

/** The last passage to use each name and figure. A sentence says more of it than a line of code does. */
function lastUses(passages: Passage[]): Map<Term, Passage> {
  const rank = (passage: Passage): number => (explains(passage) ? 2 : 0) + (passage.code ? 0 : 1);
  const uses = new Map<Term, Passage>();
  for (const passage of passages) {
    if (passage.code?.superseded || passage.outdated || passage.lapsed) continue;
    for (const term of passage.terms) {
      if (!isName(term) && !isFigure(term)) continue;
      const earlier = uses.get(term);
      if (!earlier || rank(passage) >= rank(earlier)) uses.set(term, passage);
    }
  }
  return uses;
}

/** The rules, names and latest values of a source. Each list is best first. */
export function findNotable({ passages, turns }: Source): Record<Notable['kind'], Notable[]> {
  const uses = [...lastUses(passages)];
  const ranked = (kind: Notable['kind'], worth: (term: Term, passage: Passage) => number): Notable[] =>
    uses
      .map(([term, passage]) => ({
        kind,
        label: term.text,
        passage,
        sign: term.key,
        worth: worth(term, passage),
      }))
      .filter((item) => item.worth > 0)
      .sort((a, b) => b.worth - a.worth);
  return {
    rule: rulesIn(passages),
    identifier: ranked('identifier', (term) => (isName(term) ? needOf(term, turns) : 0)),
    number: ranked('number', (term, passage) => (isFigure(term) ? salienceOf(passage) * term.turns : 0)),
  };
}
