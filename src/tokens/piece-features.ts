import {
  BLANK,
  codePointAt,
  DIGIT,
  type EncodedText,
  LETTER,
  NEWLINE,
  SYMBOL,
  UPPER,
  widthAt,
} from './characters';
import { LETTER_KINDS, LONGEST_WORD, OFFSETS, PUNCTUATION, RARITY_RANKS, RUNGS } from './features';
import { Merge } from './merge';
import { isLatin, scriptOf } from './scripts';
import { NO_RANK, type Vocabulary } from './vocabulary';

const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const SLASH = 0x2f;
const SMALL_A = 0x61;
const SMALL_LETTER_BIT = 0x20;
const CASES = { small: 0, title: 1, capitals: 2, mixed: 3 };
const RUNS = { spaces: 0, blanks: 1, newlines: 2, newlinesAfterSymbols: 3 };
/** An ASCII word still in parts at this rung is rare in English. */
const RARE_RUNG = 4;

const symbolIndex = (byte: number): number => 1 + PUNCTUATION.indexOf(String.fromCharCode(byte));

/** Describes pieces as features. The estimate weighs them, and the fit that finds the weights tallies them. */
export class PieceFeatures {
  private readonly merge: Merge;
  private readonly spelling = new Uint8Array(256);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly add: (weightIndex: number, amount: number) => void,
  ) {
    this.merge = new Merge(vocabulary);
  }

  describe(text: EncodedText, start: number, end: number): void {
    const { bytes, classes } = text;
    const first = classes[start] as number;
    const next = start + widthAt(bytes, start);
    const second = next < end ? (classes[next] as number) : 0;
    this.characters(bytes, start, end);
    if (first & LETTER) this.word(text, start, start, end);
    else if (second & LETTER) this.word(text, start, next, end);
    else if (first === DIGIT) this.add(OFFSETS.digits + Math.min(end - start, 3) - 1, 1);
    else if (first === SYMBOL || second === SYMBOL) this.symbols(text, start, end);
    else if (classes[end - 1] === NEWLINE) this.whiteSpace(RUNS.newlines, text, start, end);
    else this.whiteSpace(bytes[start] === SPACE ? RUNS.spaces : RUNS.blanks, text, start, end);
  }

  private characters(bytes: Uint8Array, start: number, end: number): void {
    for (let at = start; at < end; at += widthAt(bytes, at)) {
      const width = widthAt(bytes, at);
      if (width === 1) continue;
      const rank = this.vocabulary.rankOf(bytes, at, at + width);
      const offset = OFFSETS.character + RARITY_RANKS.length * scriptOf(codePointAt(bytes, at));
      for (let rarity = 0; rarity < RARITY_RANKS.length; rarity++) {
        if (rank >= (RARITY_RANKS[rarity] as number)) this.add(offset + rarity, 1);
      }
      if (rank === NO_RANK) this.add(OFFSETS.unknownByte, width);
    }
  }

  /** Claude spells a word alike whatever leads it and however it is cased, so we merge " " + its small form. */
  private word({ bytes, classes }: EncodedText, start: number, first: number, end: number): void {
    const spelling = end - first < this.spelling.length ? this.spelling : new Uint8Array(end - first + 1);
    let length = 0;
    let capitals = 0;
    let script = 0;
    spelling[0] = SPACE;
    for (let at = first; at < end && (classes[at] as number) & LETTER; at++) {
      const byte = bytes[at] as number;
      spelling[++length] = byte < 0x80 ? byte | SMALL_LETTER_BIT : byte;
      if (classes[at] === UPPER) capitals++;
      if (byte >= 0xc0) script = Math.max(script, scriptOf(codePointAt(bytes, at)));
    }
    const wordCase = caseOf(capitals, length, widthAt(bytes, first));
    const lead = bytes[start] as number;
    const isAfterSpace = lead === SPACE;
    this.add(OFFSETS.word + 4 * (first === start ? 0 : isAfterSpace ? 1 : 2) + wordCase, 1);
    if (first === start + 1 && !isAfterSpace) this.add(OFFSETS.wordPrefix + symbolIndex(lead), 1);
    if (first + length < end) this.add(OFFSETS.contraction, 1);

    if (script === 0) this.asciiWord(spelling, length, wordCase, isAfterSpace);
    else this.otherWord(spelling, length, wordCase, script);
  }

  private asciiWord(spelling: Uint8Array, length: number, wordCase: number, isAfterSpace: boolean): void {
    const lengths = OFFSETS.wordLength + (LONGEST_WORD + 1) * wordCase;
    this.add(lengths + Math.min(length, LONGEST_WORD) - 1, 1);
    this.add(lengths + LONGEST_WORD, Math.max(0, length - LONGEST_WORD));
    const ladder = wordCase >= CASES.capitals ? 2 : isAfterSpace ? 0 : 1;
    const wholeAt = this.climb(spelling, 0, length + 1, OFFSETS.asciiLadder + RUNGS.length * ladder);
    if (wholeAt < RUNGS.length) this.add(OFFSETS.wholeWord + 4 * wholeAt + Math.min((length / 3) | 0, 3), 1);
    if (wholeAt > RARE_RUNG) this.letterPairs(spelling, length);
  }

  private otherWord(spelling: Uint8Array, length: number, wordCase: number, script: number): void {
    this.add(OFFSETS.scriptWord + script, 1);
    this.add(OFFSETS.scriptCapital + script, Number(wordCase !== CASES.small));
    const merge = this.merge.begin(spelling, 0, length + 1);
    for (let rung = 1; rung < RUNGS.length; rung += 2) {
      const parts = merge.partsBelow(RUNGS[rung] as number);
      this.add(OFFSETS.scriptLadder + ((script * RUNGS.length + rung) >> 1), parts);
    }
    if (isLatin(script)) this.letterPairs(spelling, length);
  }

  private letterPairs(spelling: Uint8Array, length: number): void {
    const other = LETTER_KINDS - 1;
    let before = other;
    for (let at = 1; at <= length; at += widthAt(spelling, at)) {
      const letter = Math.min((spelling[at] as number) - SMALL_A, other);
      this.add(OFFSETS.letterPair + LETTER_KINDS * before + letter, 1);
      before = letter;
    }
    this.add(OFFSETS.letterPair + LETTER_KINDS * before + other, 1);
  }

  private symbols(text: EncodedText, start: number, end: number): void {
    const { bytes, classes } = text;
    const spaces = Number(bytes[start] === SPACE);
    let at = start + spaces;
    for (; at < end && classes[at] !== NEWLINE; at++) {
      const byte = bytes[at] as number;
      const repeats = at > start && byte === bytes[at - 1];
      if (byte < 0x80) this.add(OFFSETS.symbol + (repeats ? PUNCTUATION.length + 1 : symbolIndex(byte)), 1);
    }
    this.add(OFFSETS.symbols + 4 * spaces + Math.min(at - start - spaces, 4) - 1, 1);
    this.climb(bytes, start, at, OFFSETS.symbolLadder + RUNGS.length * spaces);
    if (at < end) this.whiteSpace(RUNS.newlinesAfterSymbols, text, at, end);
    if (at < end && bytes[end - 1] === SLASH) this.add(OFFSETS.wordPrefix + symbolIndex(SLASH), 1);
  }

  private whiteSpace(run: number, { bytes, classes }: EncodedText, start: number, end: number): void {
    let length = end - start;
    for (let at = start; at < end; at++) {
      if (at > start && classes[at] === NEWLINE && classes[at - 1] === BLANK) this.add(OFFSETS.lineEnd, 1);
      if (bytes[at] === CARRIAGE_RETURN && length > 1) length--;
    }
    this.add(OFFSETS.whiteSpace + 4 * run + Math.min(length, 3) - 1, 1);
    this.add(OFFSETS.lineEnd + 1, end - start - length);
    this.add(OFFSETS.whiteSpace + 4 * run + 3, Math.max(0, length - 8));
  }

  /** Adds the parts left at each rung, and returns the first rung at which there is only one. */
  private climb(bytes: Uint8Array, start: number, end: number, offset: number): number {
    const merge = this.merge.begin(bytes, start, end);
    let wholeAt = 0;
    for (let rung = 0; rung < RUNGS.length; rung++) {
      const parts = merge.partsBelow(RUNGS[rung] as number);
      this.add(offset + rung, parts);
      if (parts > 1) wholeAt = rung + 1;
    }
    return wholeAt;
  }
}

/** All three are counts of bytes. */
function caseOf(capitals: number, length: number, firstLetter: number): number {
  if (capitals === 0) return CASES.small;
  if (capitals <= firstLetter) return CASES.title;
  return capitals === length ? CASES.capitals : CASES.mixed;
}
