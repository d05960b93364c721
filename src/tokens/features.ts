import { type EncodedText, NEWLINE } from './characters';
import { SCRIPT_COUNT } from './scripts';

/** The o200k ranks at which merging is paused to count the parts: a stand-in for smaller vocabularies. */
export const RUNGS = [1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 200_000];

/** A character's rarity is how many of these its o200k rank reaches. */
export const RARITY_RANKS = [0, 3000, 10_000, 30_000, 200_000];

export const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
export const LONGEST_WORD = 12;
/** A to Z, and one for any other letter or a word's edge. */
export const LETTER_KINDS = 27;

/** What an estimate is a weighted sum of, and how many weights each feature has. */
export const FEATURE_SIZES = {
  /** Where two pieces meet, by the classes of character on either side. */
  joint: 8 * 8,
  /** A word, by what leads it (nothing, a space, anything else) and by its case. */
  word: 3 * 4,
  /** The ASCII symbol that leads a word; the first stands for any control character or tab. */
  wordPrefix: 1 + PUNCTUATION.length,
  contraction: 1,
  /** An ASCII word's parts at each rung: after a space, after anything else, and in capitals. */
  asciiLadder: 3 * RUNGS.length,
  /** An ASCII word that is one token, by the rung at which it becomes so and by its length. */
  wholeWord: RUNGS.length * 4,
  /** An ASCII word's length, by its case. The last of each case counts the letters beyond the longest. */
  wordLength: 4 * (LONGEST_WORD + 1),
  /** Neighbouring letters of a Latin word that is rare in English, which hint at its language. */
  letterPair: LETTER_KINDS * LETTER_KINDS,
  /** Any other word, by its script: each word, each with a capital, and its parts at every other rung. */
  scriptWord: SCRIPT_COUNT,
  scriptCapital: SCRIPT_COUNT,
  scriptLadder: (SCRIPT_COUNT * RUNGS.length) / 2,
  /** A character outside ASCII, by its script. A rare one also pays for each commoner level. */
  character: SCRIPT_COUNT * RARITY_RANKS.length,
  /** Each byte of a character that is no o200k token. */
  unknownByte: 1,
  /** A number of one, two or more bytes. */
  digits: 3,
  /** A run of symbols, by whether a space leads it: its length, and its parts at each rung. */
  symbols: 2 * 4,
  symbolLadder: 2 * RUNGS.length,
  /** Each ASCII symbol in a run; the last stands for one that repeats the symbol before it. */
  symbol: 2 + PUNCTUATION.length,
  /** Spaces, other blanks, newlines, and newlines after symbols: 1, 2 or more bytes, and each byte past 8. */
  whiteSpace: 4 * 4,
  /** Blanks at the end of a line, and a carriage return. */
  lineEnd: 2,
};

/** Weights are whole thousandths of a token, so that a sum is exact in any order. */
export const WEIGHT_UNIT = 1000;

export type Feature = keyof typeof FEATURE_SIZES;

/** Where each feature's weights begin when all are laid end to end. */
export const OFFSETS = {} as Record<Feature, number>;

export const WEIGHT_COUNT = Object.entries(FEATURE_SIZES).reduce((offset, [feature, size]) => {
  OFFSETS[feature as Feature] = offset;
  return offset + size;
}, 0);

/** The weight for the classes that meet at `start`. A text begins as a line does, so lines add up. */
export function jointIndex({ classes }: EncodedText, start: number): number {
  const before = start > 0 ? (classes[start - 1] as number) : NEWLINE;
  return OFFSETS.joint + 8 * (31 - Math.clz32(before)) + (31 - Math.clz32(classes[start] as number));
}

/** Claude composes accents before it counts. Few at a time, as normalising is quadratic on a long pile. */
export const composeAccents = (text: string): string =>
  /[\u0300-\u036f]/.test(text)
    ? text.replace(/.[\u0300-\u036f]{1,8}/g, (letter) => letter.normalize())
    : text;
