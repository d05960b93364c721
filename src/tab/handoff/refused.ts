import { gistOf } from '../../conversation/gist';
import type { Ledger } from '../ledger/ledger';
import type { Attempt } from '../reading/sends';

/** Where the site stored a refused message, if it did: the first copy, if the user tried more than once. */
export function positionOf(refused: Attempt, { entries, rounds, hasGaps }: Ledger): number {
  const gist = gistOf(refused.text);
  let end = entries.length;
  for (const question of entries.filter(({ role }) => role === 'user').reverse()) {
    const isUnanswered = entries.slice(question.position + 1, end).every(({ tokens }) => tokens === 0);
    const isSame = question.gist === gist;
    const isLast = end === entries.length;
    const isLater = isLast && rounds > refused.rounds;
    if (!(isSame ? isUnanswered || isLater || (isLast && hasGaps) : isUnanswered && isLater)) break;
    end = question.position;
  }
  return end;
}
