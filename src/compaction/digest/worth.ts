import * as cues from './cues';
import type { Passage } from './passages';
import type { Source } from './source';
import { splitWords, type Term } from './terms';
import { SENTENCE, TERM } from './weights';

const SHORTEST_TERM = 3;
const LONGEST_RULE = 400;
const TYPICAL_TURN = 200;
const FOCUS = { passage: 8, turn: 2, stem: 5 };

function kindWeight({ kind, text, tokens }: Term): number {
  if (text.length < SHORTEST_TERM) return 0;
  if (kind === 'word') return tokens >= 3 && !text.includes('-') ? TERM.rareWord : 0;
  if (kind === 'name') return tokens > 1 || text === text.toUpperCase() ? TERM.name : TERM.plainName;
  return TERM[kind];
}

/** How likely the conversation is to use a name, path or figure again. Ordinary words get 0. */
export function needOf(term: Term, turns: number): number {
  const weight = kindWeight(term);
  if (weight === 0) return 0;
  const age = 1 - (term.lastTurn + 1) / turns;
  const odds =
    TERM.base *
    term.turns ** TERM.turns *
    (term.passages / term.turns) ** TERM.passages *
    Math.exp(-TERM.recency * age) *
    (term.byUser ? (term.byAssistant ? TERM.byBoth : TERM.byUser) : 1) *
    (term.inCode ? (term.inProse ? TERM.proseAndCode : TERM.codeOnly) : 1) *
    (term.carried ? TERM.carried : 1);
  return (weight * odds) / (1 + odds) / TERM.base;
}

/** How much a term says about a sentence that has it. */
export function informationOf(term: Term, passages: number): number {
  const kind = term.kind === 'word' ? 1 : term.kind === 'name' ? SENTENCE.name : SENTENCE.figure;
  return (
    SENTENCE.word *
    kind *
    Math.log(1 + passages / term.passages) *
    Math.min(term.tokens, 3) ** SENTENCE.rarity
  );
}

const isUsersProse = ({ speech, code }: Passage): boolean => speech.role === 'user' && !code;

export function isStandingRule(passage: Passage): boolean {
  if (passage.speech.speaker === 'rules') return true;
  const { text } = passage;
  if (!isUsersProse(passage) || text.length > LONGEST_RULE || passage.speech.carried) return false;
  return cues.STANDING_RULE.test(text) && (!cues.QUESTION.test(text) || cues.POLITE_REQUEST.test(text));
}

export const isConstraint = (passage: Passage): boolean =>
  isUsersProse(passage) && cues.CONSTRAINT.test(passage.text);

/** How much it matters that this was said, whatever its words. */
export function salienceOf(passage: Passage, turns: number): number {
  const { text, speech, code } = passage;
  const recency = Math.exp(-SENTENCE.recency * (1 - (passage.turn + 1) / turns));
  // Each sentence of a short message counts for more than one of an essay or a pasted log.
  const brevity = (TYPICAL_TURN / Math.max(TYPICAL_TURN, speech.text.length)) ** SENTENCE.brevity;
  if (code) return SENTENCE.code * recency * brevity;
  const when = (cue: RegExp, weight: number): number => (cue.test(text) ? weight : 1);
  const byRole =
    speech.role === 'user'
      ? SENTENCE.user *
        (isConstraint(passage)
          ? SENTENCE.constraint
          : cues.REJECTION.test(text)
            ? SENTENCE.decision
            : when(cues.DECISION, SENTENCE.decision))
      : when(cues.OUTCOME, SENTENCE.outcome) * when(cues.INTENTION, SENTENCE.intention);
  return (
    recency *
    (speech.carried ? SENTENCE.carried : brevity) *
    byRole *
    when(cues.FIRST_PERSON, SENTENCE.firstPerson) *
    when(cues.SECOND_PERSON, SENTENCE.secondPerson) *
    when(cues.TIME, SENTENCE.time) *
    when(cues.PAST, SENTENCE.past) *
    when(cues.QUESTION, SENTENCE.question) *
    when(cues.EXCLAMATION, SENTENCE.exclamation)
  );
}

/** How many times over a passage counts for being on the topic, or in a turn that is. */
export function focusOn(topic: string, source: Source): (passage: Passage) => number {
  const stems = splitWords(topic).map((word) =>
    word.toLowerCase().slice(0, Math.max(FOCUS.stem, word.length - 3)),
  );
  if (stems.length === 0) return () => 1;
  const matches = (text: string): boolean =>
    stems.some((stem) =>
      stem.length < FOCUS.stem ? text === stem || text === `${stem}s` : text.includes(stem),
    );
  const found = source.terms.filter((term) => matches(term.text.toLowerCase()));
  // "The" in "the database" picks out nothing.
  const rarest = found.reduce(
    (least, term) => (term.kind === 'value' ? least : Math.min(least, term.passages)),
    Infinity,
  );
  const limit = Math.max(rarest, source.passages.length / 10);
  const terms = new Set(found.filter((term) => term.passages <= limit));
  const onTopic = new Set(source.passages.filter((passage) => passage.terms.some((term) => terms.has(term))));
  const turns = new Set([...onTopic].map((passage) => passage.turn));
  return (passage) => (onTopic.has(passage) ? FOCUS.passage : turns.has(passage.turn) ? FOCUS.turn : 1);
}
