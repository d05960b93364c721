import { isConstraint } from '../analysis/rules';
import type { Source } from '../analysis/source';
import type { Passage } from '../text/passages';
import { explains } from '../text/passages';
import { focusOn } from './focus';
import type { Selection } from './selection';
import { INFORMATION, NEED } from './weights';
import { clarityOf, informationOf, needOf, salienceOf } from './worth';

/** Returns what passages would add to the selection as it then stands. */
export function gainTo(selection: Selection, source: Source, focus: string): (group: Passage[]) => number {
  const { terms, passages, shown } = source;
  const needs = Float64Array.from(terms, (term) => needOf(term, source.turns));
  const informations = Float64Array.from(terms, (term) => informationOf(term, passages.length));

  // For each passage: what multiplies the need for its terms, what multiplies their information, and
  // what it is worth beside them.
  const column = (): Float64Array => new Float64Array(passages.length + shown.length);
  const [perNeed, perInformation, ownWorth] = [column(), column(), column()];
  const onTopic = focusOn(focus, source);
  for (const passage of passages) {
    const emphasis = clarityOf(passage) * onTopic(passage);
    const salience = emphasis * salienceOf(passage);
    perNeed[passage.index] = emphasis * (explains(passage) ? 1 : NEED.unexplained);
    perInformation[passage.index] = salience;
    ownWorth[passage.index] = isConstraint(passage) ? salience * INFORMATION.constraint : 0;
  }

  // A term counts once in a group: it is stamped with the number of the last group that had it.
  const stamps = new Uint32Array(terms.length);
  let stamp = 0;
  const gainOf = ({ terms, index }: Passage): number => {
    let needed = 0;
    let said = 0;
    for (const term of terms) {
      if (stamps[term.id] === stamp) continue;
      stamps[term.id] = stamp;
      const novelty = selection.noveltyOf(term);
      if (novelty >= INFORMATION.repeated)
        needed += (needs[term.id] ?? 0) * (novelty === 1 ? 1 : NEED.secondMention);
      said +=
        (informations[term.id] ?? 0) * novelty * (term.firstPassage === index ? INFORMATION.firstMention : 1);
    }
    return needed * (perNeed[index] ?? 0) + said * (perInformation[index] ?? 0) + (ownWorth[index] ?? 0);
  };

  return (group) => {
    stamp++;
    return group.reduce((sum, passage) => sum + gainOf(passage), 0);
  };
}
