import type { Readings, Vocabulary } from './vocabulary';
import { isStopWord, termOf, tokensOf, wordsOf } from './words';

/** A pasted page is searched by its beginning. */
const MOST_CHARACTERS = 500;
const MOST_WORDS = 48;

/** These ask for a kind of answer, which seldom holds the word itself. */
const MEASURE = /\bhow (?:long|often|far|many|much)\b/gi;
const ASKS_ASSISTANT = /\b(?:did|have|had) you\b|\byou (?:said|told|wrote|gave|\w+ed)\b/i;
const ASKS_USER = /\bdid (?:I|we)\b|\b(?:I|we) (?:said|told|wrote|mentioned)\b/i;

export interface QueryWord {
  readings: Readings;
  /** Too common to search for. It still counts as part of a phrase. */
  isFiller: boolean;
}

export interface Query {
  /** In the order typed. */
  words: QueryWord[];
  /** What someone once said, or else how things stand now. */
  seeks: 'user' | 'assistant' | 'latest';
}

export function parseQuery(typed: string, vocabulary: Vocabulary): Query {
  const text = typed.slice(0, MOST_CHARACTERS);
  const tokens = tokensOf(text.replace(MEASURE, 'how'));
  const last = tokens.at(-1) ?? '';
  const lastWords = text.endsWith(last) ? wordsOf(last) : [];
  // Both the whole of `getUs` and its last part may go on.
  const unfinished = [lastWords[0], lastWords.at(-1)];
  const spelt = tokens.flatMap(wordsOf).slice(0, MOST_WORDS);
  const isAllFiller = spelt.every(isStopWord);
  const words = spelt.map((word, position) => {
    const isFiller = (isStopWord(word) && !isAllFiller) || spelt.indexOf(word) < position;
    const readings = isFiller
      ? new Map([[termOf(word), 1]])
      : vocabulary.read(word, unfinished.includes(word));
    return { readings, isFiller };
  });
  return { words, seeks: ASKS_ASSISTANT.test(text) ? 'assistant' : ASKS_USER.test(text) ? 'user' : 'latest' };
}
