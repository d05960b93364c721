import { isConstraint } from '../analysis/rules';
import type { Cue } from '../cues/cue';
import * as cues from '../cues/statements';
import type { Passage } from '../text/passages';
import { isFigure, type Term } from '../text/passages';
import { CLARITY, INFORMATION, NEED, SALIENCE } from './weights';

const SHORTEST_TERM = 3;
const RARE_WORD_TOKENS = 3;
const LONGEST_COURTESY = 160;

function shapeOf({ kind, text, tokens }: Term): number {
  if (text.length < SHORTEST_TERM) return 0;
  if (kind === 'word') return tokens >= RARE_WORD_TOKENS && !text.includes('-') ? NEED.shape.rareWord : 0;
  if (kind === 'name' && tokens <= 1 && text !== text.toUpperCase()) return NEED.shape.commonName;
  return NEED.shape[kind];
}

/** What it is worth to mention a name, path or figure once: how likely it is to be used again. */
export function needOf(term: Term, turns: number): number {
  const shape = shapeOf(term);
  if (shape === 0) return 0;
  const odds =
    NEED.odds *
    term.turns ** NEED.turnsPower *
    (term.passages / term.turns) ** NEED.repeatsPower *
    (1 + turns - term.lastTurn) ** NEED.agePower *
    (term.byAssistant ? 1 : NEED.userOnly) *
    (term.inProse ? 1 : NEED.codeOnly) *
    (term.quoted ? NEED.quoted : 1) *
    (term.carried ? NEED.carried : 1);
  return (shape * odds) / (1 + odds);
}

/** How much a term tells: more if it is rare in the chat, and rare in the language. */
export function informationOf({ kind, passages, tokens }: Term, allPassages: number): number {
  return (
    INFORMATION.kind[kind] *
    Math.log(1 + allPassages / passages) *
    Math.sqrt(Math.min(tokens, RARE_WORD_TOKENS))
  );
}

const when = (cue: Cue, text: string, weight: number): number => (cue.test(text) ? weight : 1);

/** People's own news, which nobody else could supply again, against talk about it. */
const newsIn = (text: string): number =>
  when(cues.FIRST_PERSON, text, SALIENCE.firstPerson) *
  when(cues.SECOND_PERSON, text, SALIENCE.secondPerson) *
  when(cues.TIME, text, SALIENCE.time) *
  when(cues.PAST, text, SALIENCE.past) *
  when(cues.QUESTION, text, SALIENCE.question);

function directionIn(passage: Passage): number {
  const { text, terms } = passage;
  const figure = terms.some(isFigure) ? SALIENCE.userFigure : 1;
  if (isConstraint(passage)) return figure * SALIENCE.constraint;
  return figure * (cues.REJECTION.test(text) || cues.DECISION.test(text) ? SALIENCE.decision : 1);
}

/** How much it matters that this was said, whatever it names. */
export function salienceOf(passage: Passage): number {
  const { text, speech, code, terms } = passage;
  // A sentence of a short message counts for more than one of an essay or a pasted log.
  const isCondensed = speech.speaker === 'summary' || speech.speaker === 'kept';
  const brevity = isCondensed ? SALIENCE.condensed : Math.min(1, SALIENCE.shortTurn / passage.turnLength);
  if (code) return SALIENCE.code * brevity;
  const byUser = speech.role === 'user';
  return (
    brevity *
    (terms.length / SALIENCE.typicalTerms) ** SALIENCE.lengthPower *
    (speech.carried ? SALIENCE.carried : 1) *
    (passage.position === 0 ? SALIENCE.opens : 1) *
    (passage.answers ? SALIENCE.answers : 1) *
    (byUser ? directionIn(passage) : 1) *
    (byUser || passage.turnLength < SALIENCE.essay ? newsIn(text) : 1)
  );
}

const isCourtesy = ({ text, terms }: Passage): boolean =>
  text.length <= LONGEST_COURTESY && cues.COURTESY.test(text) && !terms.some(isFigure);

/** How well a passage reads out of its place. Of two that name the same thing, the clearer is kept. */
export const clarityOf = (passage: Passage): number =>
  wordingClarity(passage) * (1 + passage.echoes) ** CLARITY.echoesPower;

function wordingClarity(passage: Passage): number {
  const { text, speech, code } = passage;
  if (cues.STACK_FRAME.test(text)) return CLARITY.stackFrame;
  if (code) return CLARITY.codeLine;
  if (isCourtesy(passage)) return CLARITY.courtesy;
  if (speech.role === 'user') return 1;
  if (cues.INTENTION.test(text)) return CLARITY.intention;
  if (cues.OUTCOME.test(text)) return CLARITY.outcome;
  return (cues.FULL_STOP.test(text) ? 1 : CLARITY.fragment) * when(cues.DANGLING, text, CLARITY.dangling);
}
