import type { CountTokens } from '../../tokens/family';
import type { Passage } from './passages';

/** `value` is a number with the word beside it, as in "4 hours". */
export type TermKind = 'identifier' | 'number' | 'value' | 'name' | 'word';

export interface Term {
  /** Its place in the list of all terms. */
  id: number;
  text: string;
  kind: TermKind;
  /** In how many passages and turns it stands, and the last of those turns. */
  passages: number;
  turns: number;
  lastTurn: number;
  firstPassage: number;
  lastPassage: number;
  byAssistant: boolean;
  inProse: boolean;
  /** Set in backticks within a sentence. */
  quoted: boolean;
  /** Seen after the first word of a passage, where a capital means a name. */
  midSentence: boolean;
  carried: boolean;
  /** Its tokens: a tokenizer spells common words in one, so this is a measure of rarity in any language. */
  tokens: number;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--[${UNSPACED}]]`;
const TOKEN = new RegExp(`[${UNSPACED}]+|${LETTER}+(?:[.\\/\\-]${LETTER}+)*`, 'gv');
const ASCII_TOKEN = /\w+(?:[./-]\w+)*/g;
/** Curly quotes, dashes, arrows and emoji are common in English, and need not take the slower pattern. */
const LETTER_BEYOND_ASCII = /[\u00aa-\u1fff\u2c00-\ud83b\ud840-\udbff\uf900-\ufdff\ufe70-\uffdc]/;
const ANY_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const IDENTIFIER = /[a-z][A-Z]|\w_\w|[A-Za-z]\d|\d[A-Za-z]|\w\w\.[A-Za-z]|\w\/\w+[./]/;
const NUMBER = /^[\p{Nd}./-]+$/u;
const NAME = /^[\p{Lu}\p{sc=Katakana}]/u;
const LONGEST_TERM = 100;

/** Made on first use: it takes milliseconds to load, and most chats do not need it. */
let segmenter: Intl.Segmenter | undefined;

/** Only scripts written without spaces go through the segmenter, once for each text: it is slow. */
export function splitWords(text: string): string[] {
  if (!LETTER_BEYOND_ASCII.test(text)) return text.match(ASCII_TOKEN) ?? [];
  if (!ANY_UNSPACED.test(text)) return text.match(TOKEN) ?? [];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  const segments = segmenter.segment(text);
  const words: string[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.length === 1 || !ANY_UNSPACED.test(token)) {
      words.push(token);
      continue;
    }
    for (let at = index, end = index + token.length; at < end; ) {
      const found = segments.containing(at);
      const next = found ? Math.min(end, found.index + found.segment.length) : end;
      words.push(text.slice(at, next));
      at = next;
    }
  }
  return words;
}

function kindOf(word: string): TermKind {
  if (NUMBER.test(word)) return 'number';
  if (IDENTIFIER.test(word)) return 'identifier';
  return NAME.test(word) ? 'name' : 'word';
}

export const isFigure = ({ kind, text }: Term): boolean =>
  kind === 'value' || (kind === 'identifier' && /^\d/.test(text));

/** A passage with hardly an ordinary word names its terms without saying anything of them. */
export function explains({ terms }: Passage): boolean {
  let words = 0;
  for (const term of terms) if (term.kind === 'word' && ++words === 2) return true;
  return false;
}

function note(term: Term, passage: Passage): void {
  if (term.lastPassage === passage.index) return;
  passage.terms.push(term);
  if (term.passages++ === 0) term.firstPassage = passage.index;
  if (term.lastTurn !== passage.turn) term.turns++;
  term.lastTurn = passage.turn;
  term.lastPassage = passage.index;
  term.byAssistant ||= passage.speech.role === 'assistant';
  term.quoted ||= term.kind !== 'word' && passage.text.includes(`\`${term.text}`);
  term.inProse ||= passage.code === undefined;
  term.carried ||= passage.speech.carried;
}

/** Fills in each passage's terms, and returns them all. Only identifiers differ by case. */
export function indexTerms(passages: Passage[], count: CountTokens): Term[] {
  const byKey = new Map<string, Term>();
  const bySpelling = new Map<string, Term>();

  const termFor = (text: string, knownKind?: TermKind): Term => {
    const known = bySpelling.get(text);
    if (known) return known;
    const kind = knownKind ?? kindOf(text);
    const key = kind === 'identifier' ? text : text.toLowerCase();
    const term = byKey.get(key) ?? {
      id: byKey.size,
      text,
      kind,
      passages: 0,
      turns: 0,
      lastTurn: -1,
      firstPassage: -1,
      lastPassage: -1,
      byAssistant: false,
      inProse: false,
      quoted: false,
      midSentence: false,
      carried: false,
      tokens: 1,
    };
    // A capitalised word that is also written in lower case only began a sentence.
    if (term.kind === 'name') term.kind = kind;
    byKey.set(key, term);
    bySpelling.set(text, term);
    return term;
  };

  for (const passage of passages) {
    const words = splitWords(passage.text);
    words.forEach((word, position) => {
      if (word.length > LONGEST_TERM) return;
      const term = termFor(word);
      note(term, passage);
      term.midSentence ||= position > 0;
      if (term.kind !== 'number' || passage.code || position === 0) return;
      const before = words[position - 1] ?? '';
      const value = NAME.test(before) ? `${before} ${word}` : `${word} ${words[position + 1] ?? before}`;
      note(termFor(value, 'value'), passage);
    });
  }

  // Repeated, so that an estimator's rounding does not hide the difference.
  const tokensOf = (word: string): number => count(` ${word}`.repeat(3));
  const common = Math.max(1, tokensOf('the'));
  for (const [key, term] of byKey) {
    if (term.kind === 'word' || term.kind === 'name') term.tokens = Math.round(tokensOf(key) / common);
  }
  return [...byKey.values()];
}
