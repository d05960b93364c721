import { focusOn } from './focus';
import type { Passage } from './passages';
import type { Selection } from './selection';
import type { Source } from './source';
import { explains, type Term } from './terms';
import { INFORMATION, NEED } from './weights';
import { clarityOf, informationOf, isConstraint, needOf, salienceOf } from './worth';

interface Weighed {
  salience: number;
  /** What it is worth beside its terms. */
  constraint: number;
  explanation: number;
  emphasis: number;
}

/** Returns what passages would add to the selection as it then stands. */
export function gainTo(selection: Selection, source: Source, focus: string): (group: Passage[]) => number {
  const needs = source.terms.map((term) => needOf(term, source.turns));
  const informations = source.terms.map((term) => informationOf(term, source.passages.length));
  const onTopic = focusOn(focus, source);
  const weighed = new Map<Passage, Weighed>();

  const weigh = (passage: Passage): Weighed => {
    const weights = weighed.get(passage) ?? {
      salience: salienceOf(passage),
      constraint: isConstraint(passage) ? INFORMATION.constraint : 0,
      explanation: explains(passage) ? 1 : NEED.unexplained,
      emphasis: clarityOf(passage) * onTopic(passage),
    };
    weighed.set(passage, weights);
    return weights;
  };

  return (group) => {
    const counted = group.length > 1 ? new Set<Term>() : undefined;
    let gain = 0;
    for (const passage of group) {
      const { salience, constraint, explanation, emphasis } = weigh(passage);
      let needed = 0;
      let said = constraint;
      for (const term of passage.terms) {
        if (counted?.has(term)) continue;
        counted?.add(term);
        const mentions = selection.mentionsOf(term);
        const first = term.firstPassage === passage.index ? INFORMATION.firstMention : 1;
        if (mentions === 0) needed += needs[term.id] ?? 0;
        said +=
          (informations[term.id] ?? 0) * first * (mentions === 0 ? 1 : INFORMATION.repeated ** mentions);
      }
      gain += (needed * explanation + said * salience) * emphasis;
    }
    return gain;
  };
}
