import { mayBeRule } from '../analysis/rules';
import type { Source } from '../analysis/source';
import { explains, isFigure, lastOfEach, type Passage, type Term } from '../text/passages';
import { needOf, salienceOf } from './worth';

export interface Dropped {
  kind: 'rule' | 'identifier' | 'number';
  label: string;
  passage: Passage;
}

const SHORTEST_NAME = 3;

const phraseOf = ({ terms }: Passage): string => terms.map((term) => term.text).join(' ');

function droppedRules({ passages, shown }: Source): Dropped[] {
  const said = new Set(shown.map(phraseOf));
  const missing = lastOfEach(passages, []).filter((passage) => !said.has(phraseOf(passage)));
  const constraints = missing.filter((passage) => !passage.rule && mayBeRule(passage));
  return [...missing.filter(({ rule }) => rule).reverse(), ...constraints.reverse()].map((passage) => ({
    kind: 'rule',
    label: passage.text.trim(),
    passage,
  }));
}

/** The last passage to use each term. A sentence says more of it than a line of code does. */
function lastUses(passages: Passage[]): Map<Term, Passage> {
  const rank = (passage: Passage): number => (explains(passage) ? 2 : 0) + (passage.code ? 0 : 1);
  const uses = new Map<Term, Passage>();
  for (const passage of passages.filter((each) => !each.code?.superseded && !each.outdated && !each.lapsed)) {
    for (const term of passage.terms) {
      const earlier = uses.get(term);
      if (!earlier || rank(passage) >= rank(earlier)) uses.set(term, passage);
    }
  }
  return uses;
}

/** The rules, names and latest values of the source that its shown text lacks. Each list is best first. */
export function findDropped(source: Source): Record<Dropped['kind'], Dropped[]> {
  const shown = new Set(source.shown.flatMap((passage) => passage.terms));
  const uses = [...lastUses(source.passages)].filter(([term]) => !shown.has(term));
  const ranked = (kind: Dropped['kind'], worth: (term: Term, passage: Passage) => number): Dropped[] =>
    uses
      .map(([term, passage]) => ({ kind, label: term.text, passage, worth: worth(term, passage) }))
      .filter((item) => item.worth > 0)
      .sort((a, b) => b.worth - a.worth);

  const isName = (term: Term): boolean =>
    term.text.length >= SHORTEST_NAME &&
    (term.kind === 'identifier' ? !isFigure(term) : term.kind === 'name' && term.midSentence);
  return {
    rule: droppedRules(source),
    identifier: ranked('identifier', (term) => (isName(term) ? needOf(term, source.turns) : 0)),
    number: ranked('number', (term, passage) => (isFigure(term) ? salienceOf(passage) * term.turns : 0)),
  };
}
