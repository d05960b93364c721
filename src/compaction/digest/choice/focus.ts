import type { Source } from '../analysis/source';
import type { Passage } from '../text/passages';
import { wordSplitter } from '../text/words';
import { FOCUS } from './weights';

/** A longer word is matched without its last letters, which in most languages are its ending. */
const SHORTEST_STEM = 5;
const LONGEST_ENDING = 3;
const COMMON_SHARE = 0.1;

/** How many times over a passage counts for being on the topic, or in a turn that is. */
export function focusOn(topic: string, source: Source): (passage: Passage) => number {
  const isOnTopic = (word: string, term: string): boolean =>
    word.length < SHORTEST_STEM
      ? term === word || term === `${word}s`
      : term.includes(word.slice(0, Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING)));
  const matches = wordSplitter()(topic.toLowerCase())
    .map((word) => new Set(source.terms.filter((term) => isOnTopic(word, term.text.toLowerCase()))))
    .map((terms) => source.passages.filter((passage) => passage.terms.some((term) => terms.has(term))))
    .filter((passages) => passages.length > 0);

  // "The" in "the database" picks out nothing.
  const fewest = matches.reduce((least, passages) => Math.min(least, passages.length), Infinity);
  const limit = Math.max(fewest, source.passages.length * COMMON_SHARE);
  const onTopic = new Set(matches.filter((passages) => passages.length <= limit).flat());
  const turns = new Set([...onTopic].map((passage) => passage.turn));
  return (passage) => (onTopic.has(passage) ? FOCUS.passage : turns.has(passage.turn) ? FOCUS.turn : 1);
}
