import SearchableMap from 'minisearch/SearchableMap';
import { isStopWord, isUnspaced, termOf, tokensOf, wordsOf } from './words';

const WEIGHTS = { completion: 0.6, completionOfWord: 0.3, misspelling: 0.6 };
/** Bounds on the guesses for one word, and so on the time that a keystroke takes. */
const MOST_GUESSES = 24;
const MOST_GUESSED_USES = 8000;

interface Word {
  term: string;
  /** The term's number. MiniSearch scans a tree's branches one by one, and Chinese would give it thousands. */
  key: string;
  uses: number;
}

/** Terms of the index, each with how surely it is the one meant. */
export type Readings = Map<string, number>;

const swapsOf = (word: string): string[] =>
  Array.from(word.slice(1), (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));

/** The words of the indexed text as they were spelt. Stems alone would not complete "configurat". */
export class Vocabulary {
  readonly #words = new Map<string, Word>();
  /** For completing and correcting, which pairs of unspaced characters need neither of. */
  readonly #spellings = new SearchableMap<Word>();
  readonly #keys = new Map<string, string>();
  readonly #byToken = new Map<string, Word[]>();

  /** Takes in a text's words, and gives their keys. */
  learn(text: string): string[] {
    return this.#wordsIn(text).map((word) => {
      word.uses++;
      return word.key;
    });
  }

  /** The terms of a text that has been learnt. */
  termsOf(text: string): string[] {
    return this.#wordsIn(text).map(({ term }) => term);
  }

  keyOf(term: string): string {
    return this.#keys.get(term) ?? '';
  }

  /** What a word of a query may stand for. An unfinished one may also be the start of a longer word. */
  read(word: string, isUnfinished: boolean): Readings {
    const term = termOf(word);
    const readings: Readings = new Map(this.#keys.has(term) ? [[term, 1]] : []);
    const isKnown = readings.size > 0;
    const guess = (candidates: Word[], weight: number): void => {
      let uses = 0;
      for (const candidate of candidates.sort((a, b) => b.uses - a.uses).slice(0, MOST_GUESSES)) {
        if (uses < MOST_GUESSED_USES && !readings.has(candidate.term)) readings.set(candidate.term, weight);
        uses += candidate.uses;
      }
    };
    if (isUnfinished && (word.length > 1 || !isKnown)) {
      guess(
        [...this.#spellings.atPrefix(word).values()],
        isKnown ? WEIGHTS.completionOfWord : WEIGHTS.completion,
      );
    }
    if (readings.size === 0) guess(this.#spelledLike(word), WEIGHTS.misspelling);
    return readings;
  }

  #wordsIn(text: string): Word[] {
    const words: Word[] = [];
    for (const token of tokensOf(text)) {
      for (const word of this.#byToken.get(token) ?? this.#learnToken(token)) words.push(word);
    }
    return words;
  }

  #learnToken(token: string): Word[] {
    const isSpelt = !isUnspaced(token);
    const words = wordsOf(token).map((text) => this.#words.get(text) ?? this.#learnWord(text, isSpelt));
    // Runs of unspaced text seldom come again.
    if (isSpelt) this.#byToken.set(token, words);
    return words;
  }

  #learnWord(text: string, isSpelt: boolean): Word {
    const term = termOf(text);
    const word = { term, key: this.#keys.get(term) ?? this.#keys.size.toString(8), uses: 0 };
    this.#keys.set(term, word.key);
    this.#words.set(text, word);
    if (isSpelt) this.#spellings.set(text, word);
    return word;
  }

  /** One slip away, or failing that two in a long word. A number that is nearly the same is another number. */
  #spelledLike(word: string): Word[] {
    if (word.length < 4 || word.length > 40 || isStopWord(word) || !/\p{L}/u.test(word)) return [];
    const within = (edits: number): Word[] =>
      [...this.#spellings.fuzzyGet(word, edits).values()].map(([found]) => found);
    const near = [...within(1), ...swapsOf(word).flatMap((swapped) => this.#words.get(swapped) ?? [])];
    return near.length === 0 && word.length >= 8 ? within(2) : near;
  }
}
