import type { Passage } from './passages';
import type { Query, QueryWord } from './query';

/* What ranks a passage besides BM25. `npm run test:reference` measures any change to these. */

export const WEIGHTS = {
  /** Of a word that only another passage of the same round holds. */
  round: 0.3,
  /** Facts come from the user; the assistant repeats them at length. */
  user: 1.8,
  userWhenAssistantIsAsked: 1.2,
  /** A changed value is named in fewer of the question's words than the value it replaced. */
  revision: 2,
  /** Of the first passage against the last, when the question is what someone said: later ones echo it. */
  original: 2.2,
  nearness: 1,
  phrase: 1,
  /** Of a passage that holds every word, which is what someone typing a few keywords expects. */
  complete: 2,
};

const NEAR_WORDS = 20;
const CHANGE =
  /\b(?:new|now|updated?|revised|changed|moved|increased|decreased|reduced|raised|lowered|extended|shortened|postponed|rescheduled|adjusted|pushed|switched|instead|actually|no longer|(?:up|down) to)\b/i;

export interface Traits {
  byUser: boolean;
  /** The user gives a figure, and says that something has changed. */
  revises: boolean;
}

export function traitsOf({ speeches, code }: Passage): Traits {
  const own = speeches.filter(({ role }) => role === 'user');
  return {
    byUser: own.length > 0,
    revises: !code && own.some(({ text }) => /\d/.test(text) && CHANGE.test(text)),
  };
}

/** How likely a passage is to be wanted, whatever its words. `place` runs from 0 to 1 through the chain. */
export function priorOf({ byUser, revises }: Traits, place: number, seeks: Query['seeks']): number {
  const speaker = !byUser ? 1 : seeks === 'assistant' ? WEIGHTS.userWhenAssistantIsAsked : WEIGHTS.user;
  if (seeks === 'latest') return speaker * (revises ? WEIGHTS.revision : 1);
  return speaker * (1 + (WEIGHTS.original - 1) * (1 - place));
}

export interface WeighedWord extends QueryWord {
  /** Its inverse document frequency. A filler has none. */
  rarity: number;
}

/** Rewards the query's words for standing close together in `terms`, and for standing in the query's order. */
export function closenessOf(terms: string[], words: WeighedWord[]): number {
  const lastSeen = words.map(() => Number.NEGATIVE_INFINITY);
  const phrases = new Map<number, number>();
  let nearest = 0;
  const sought = new Set(words.flatMap(({ readings }) => [...readings.keys()]));
  terms.forEach((term, position) => {
    if (!sought.has(term)) return;
    let near = 0;
    words.forEach(({ readings, rarity }, index) => {
      if (readings.has(term)) {
        lastSeen[index] = position;
        const next = words[index + 1];
        if (next?.readings.has(terms[position + 1] ?? '')) {
          phrases.set(index, Math.min(rarity, next.rarity) || (rarity + next.rarity) / 2);
        }
      }
      if (position - (lastSeen[index] ?? 0) < NEAR_WORDS) near += rarity;
    });
    nearest = Math.max(nearest, near);
  });
  return WEIGHTS.nearness * nearest + WEIGHTS.phrase * [...phrases.values()].reduce((a, b) => a + b, 0);
}
