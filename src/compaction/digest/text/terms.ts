import type { CountTokens } from '../../../tokens/family';
import type { Passage, Term, TermKind } from './passages';
import { wordSplitter } from './words';

const IDENTIFIER = /[a-z][A-Z]|\w_\w|[A-Za-z]\d|\d[A-Za-z]|\w\w\.[A-Za-z]|\w\/\w+[./]/;
const NUMBER = /^[\p{Nd}./-]+$/u;
const NAME = /^[\p{Lu}\p{sc=Katakana}]/u;
const LONGEST_TERM = 100;

function kindOf(word: string): TermKind {
  if (NUMBER.test(word)) return 'number';
  if (IDENTIFIER.test(word)) return 'identifier';
  return NAME.test(word) ? 'name' : 'word';
}

function note(term: Term, passage: Passage): void {
  if (term.lastPassage === passage.index) return;
  passage.terms.push(term);
  if (term.passages++ === 0) term.firstPassage = passage.index;
  if (term.lastTurn !== passage.turn) term.turns++;
  term.lastTurn = passage.turn;
  term.lastPassage = passage.index;
  term.byAssistant ||= passage.speech.role === 'assistant';
  term.quoted ||=
    term.kind !== 'word' && passage.text.includes('`') && passage.text.includes(`\`${term.text}`);
  term.inProse ||= passage.code === undefined;
  term.carried ||= passage.speech.carried;
}

/** Fills in each passage's terms, and returns them all. */
export function indexTerms(passages: Passage[], count: CountTokens): Term[] {
  const byKey = new Map<string, Term>();
  const bySpelling = new Map<string, Term>();
  const splitWords = wordSplitter();

  const termFor = (text: string, knownKind?: TermKind): Term => {
    const known = bySpelling.get(text);
    if (known) return known;
    const kind = knownKind ?? kindOf(text);
    const key = kind === 'identifier' ? text : text.toLowerCase();
    const term = byKey.get(key) ?? {
      id: byKey.size,
      text,
      key,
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
