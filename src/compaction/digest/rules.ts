import { FULL_STOP, QUESTION } from './cues';
import { MANNER, ONE_OFF, PROMISE, WISH } from './manner-cues';
import type { Passage } from './passages';
import { CONSTRAINT, RULE_AS_QUESTION, RULES_FOLLOW, STANDING_RULE } from './rule-cues';

const LONGEST_RULE = 400;
/** In a longer message, remarks on style are more often about its task, or were pasted. */
const LONGEST_REMARK = 600;
const PROMISING_SENTENCES = 4;
/** With no wish among them, this many sentences may all be the rule. */
const MOST_TAKEN_WHOLE = 3;

export const isConstraint = ({ speech, code, text }: Passage): boolean =>
  speech.role === 'user' && !code && CONSTRAINT.test(text);

const saysItLasts = ({ text }: Passage): boolean =>
  (QUESTION.test(text) ? RULE_AS_QUESTION : STANDING_RULE).test(text);

/** A wish about how to answer holds for every answer, unless it names just one. */
function isOnManner(passage: Passage): boolean {
  const { text, turnLength } = passage;
  if (turnLength > LONGEST_REMARK || !MANNER.test(text) || ONE_OFF.test(text) || QUESTION.test(text))
    return false;
  return isConstraint(passage) || WISH.test(text);
}

/** However it was put, the assistant took it for a rule and promised to keep to it. */
function promisedIn(message: Passage[], reply: Passage[]): Passage[] {
  if ((message[0]?.turnLength ?? 0) > LONGEST_REMARK || reply[0]?.speech.role !== 'assistant') return [];
  if (!reply.slice(0, PROMISING_SENTENCES).some(({ text }) => PROMISE.test(text))) return [];
  const wishes = message.filter((passage) => isConstraint(passage) || WISH.test(passage.text));
  return wishes.length > 0 || message.length > MOST_TAKEN_WHOLE ? wishes : message;
}

/** Marks the user's standing rules. Lead-ins must have been found. */
export function markRules(turns: Passage[][]): void {
  turns.forEach((turn, index) => {
    const speech = turn[0]?.speech;
    if (speech?.role !== 'user') return;
    const prose = turn.filter(
      ({ code, text }) => !code && (speech.speaker === 'rules' || text.length <= LONGEST_RULE),
    );
    for (const passage of prose) {
      const { leadIn } = passage;
      const isListed = leadIn !== undefined && !FULL_STOP.test(leadIn.text) && (leadIn.rule || RULES_FOLLOW.test(leadIn.text));
      passage.rule = speech.speaker === 'rules' || isListed || saysItLasts(passage) || isOnManner(passage);
    }
    if (speech.carried || prose.some(({ rule }) => rule)) return;
    for (const passage of promisedIn(prose, turns[index + 1] ?? [])) passage.rule = true;
  });
}
