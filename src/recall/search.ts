import { LRUCache } from 'lru-cache';
import MiniSearch from 'minisearch';
import { type Mark, marksIn } from './marks';
import { type Passage, textOf } from './passages';
import { parseQuery, type Query } from './query';
import { closenessOf, priorOf, type Traits, traitsOf, WEIGHTS, type WeighedWord } from './ranking';
import { type Readings, Vocabulary } from './vocabulary';

/** How many of the best passages by their words are read through for how those words stand. */
const SHORTLIST = 40;

export interface Hit {
  passage: Passage;
  /** Where the query's words stand in each of its speeches. */
  marks: Mark[][];
}

interface Indexed extends Traits {
  passage: Passage;
  /** The id of the first passage of its round. */
  round: number;
}

/** What one word of a query finds. */
interface Scored {
  /** The passages that hold it. */
  holders: number[];
  /** Every passage's score for the best of its readings, or a share of the best in its round. */
  scores: Float32Array;
}

interface Candidate {
  indexed: Indexed;
  score: number;
  boost: number;
}

const rankOf = ({ score, boost }: Candidate): number => score * boost;

/** Sorting the ranks alone, as numbers, is several times faster than sorting every candidate. */
function best(candidates: Candidate[], count: number): Candidate[] {
  const least = new Float64Array(candidates.map(rankOf)).sort().at(-count) ?? 0;
  return candidates
    .filter((candidate) => rankOf(candidate) >= least)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .slice(0, count);
}

/** Searches passages, which are added in the order in which they were written. */
export class PassageIndex {
  readonly #indexed: Indexed[] = [];
  readonly #seen = new Set<string>();
  readonly #vocabulary = new Vocabulary();
  readonly #bm25 = new MiniSearch<{ id: number; text: string }>({
    fields: ['text'],
    tokenize: (text) => this.#vocabulary.learn(text),
    processTerm: (key) => key,
    searchOptions: { tokenize: (key) => [key] },
  });
  /** Words are looked up one at a time and remembered, so a keystroke costs only the word that it changes. */
  readonly #scored = new LRUCache<string, Scored, Readings>({
    max: 100,
    memoMethod: (_key, _stale, { context }) => this.#score(context),
  });
  /** One keystroke's shortlist is much like the last one's. */
  readonly #wordings = new LRUCache<Passage, string[]>({
    max: 1000,
    memoMethod: (passage) => this.#vocabulary.termsOf(textOf(passage)),
  });

  /** A passage that repeats an earlier one word for word is left out. */
  add(passage: Passage): void {
    const text = textOf(passage);
    if (this.#seen.has(text)) return;
    this.#seen.add(text);
    const id = this.#indexed.length;
    const previous = this.#indexed.at(-1);
    const traits = traitsOf(passage);
    const opensRound = !previous || (traits.byUser && previous.passage.turn !== passage.turn);
    this.#indexed.push({ ...traits, passage, round: opensRound ? id : previous.round });
    this.#bm25.add({ id, text });
    if (this.#scored.size > 0) this.#scored.clear();
  }

  search(typed: string, most: number): Hit[] {
    const query = parseQuery(typed, this.#vocabulary);
    const { candidates, words } = this.#match(query);
    const terms = new Set(words.flatMap((word) => (word.isFiller ? [] : [...word.readings.keys()])));
    const shortlist = best(candidates, Math.max(SHORTLIST, most));
    for (const candidate of shortlist) {
      candidate.score += closenessOf(this.#wordings.memo(candidate.indexed.passage), words);
    }
    return best(shortlist, most).map(({ indexed: { passage } }) => ({
      passage,
      marks: passage.speeches.map(({ text }) => marksIn(text, terms, this.#vocabulary)),
    }));
  }

  #match(query: Query): { candidates: Candidate[]; words: WeighedWord[] } {
    const count = this.#indexed.length;
    const totals = new Float32Array(count);
    const matched = new Uint8Array(count);
    const words = query.words.map((word) => {
      if (word.isFiller) return { ...word, rarity: 0 };
      const { holders, scores } = this.#scored.memo(JSON.stringify([...word.readings]), {
        context: word.readings,
      });
      for (const id of holders) matched[id] = (matched[id] ?? 0) + 1;
      for (let id = 0; id < count; id++) totals[id] = (totals[id] ?? 0) + (scores[id] ?? 0);
      return { ...word, rarity: Math.log(1 + (count - holders.length + 0.5) / (holders.length + 0.5)) };
    });
    const sought = words.filter(({ isFiller }) => !isFiller).length;
    const candidates: Candidate[] = [];
    this.#indexed.forEach((indexed, id) => {
      if (!matched[id]) return;
      const boost =
        priorOf(indexed, id / count, query.seeks) * (matched[id] === sought ? WEIGHTS.complete : 1);
      candidates.push({ indexed, score: totals[id] ?? 0, boost });
    });
    return { candidates, words };
  }

  #score(readings: Readings): Scored {
    const holders: number[] = [];
    const scores = new Float32Array(this.#indexed.length);
    for (const [term, weight] of readings) {
      for (const { id, score } of this.#bm25.search(this.#vocabulary.keyOf(term))) {
        if (!scores[id]) holders.push(id);
        scores[id] = Math.max(scores[id] ?? 0, weight * score);
      }
    }
    const inRound = new Float32Array(scores.length);
    this.#indexed.forEach(({ round }, id) => {
      inRound[round] = Math.max(inRound[round] ?? 0, scores[id] ?? 0);
    });
    this.#indexed.forEach(({ round }, id) => {
      scores[id] = Math.max(scores[id] ?? 0, WEIGHTS.round * (inRound[round] ?? 0));
    });
    return { holders, scores };
  }
}
