import { ACKNOWLEDGEMENT, COMMAND, LASTING, OCCASION } from '../cues/commands';
import { CONSTRAINT, INSISTENCE } from '../cues/constraints';
import { DIRECTIVE, PARTICULAR, RECURRENCE } from '../cues/generality';
import { MANNER, ONE_OFF, PROMISE, WISH } from '../cues/manner';
import { POLICY } from '../cues/policies';
import { REPORTED, RULE_AS_QUESTION, RULES_FOLLOW, STANDING_RULE } from '../cues/rules';
import { FULL_STOP, QUESTION } from '../cues/statements';
import type { Passage } from '../text/passages';

const LONGEST_RULE = 400;
/** In a longer message, remarks on style are more often about its task, or were pasted. */
const LONGEST_REMARK = 600;
const CLAUSE_END = /[,;:،，；] ?|ので|から、|けど|が、/;
/** Too short and plain to hold any work. */
const BARE_REPLY = /^[^\n:："“「`]{1,160}$/;
const LONGEST_DIRECTION = 120;
const PROMISING_SENTENCES = 6;
/** With no wish among them, this many sentences may all be the rule. */
const MOST_TAKEN_WHOLE = 3;

export const isConstraint = ({ speech, code, text }: Passage): boolean =>
  speech.role === 'user' && !code && (CONSTRAINT.test(text) || INSISTENCE.test(text));

const isOpenEnded = (text: string): boolean => !QUESTION.test(text) && !ONE_OFF.test(text);

/** Not known to be a rule, but a reader might take it for one. */
export const mayBeRule = ({ speech, code, text }: Passage): boolean =>
  speech.role === 'user' &&
  !code &&
  text.length <= LONGEST_RULE &&
  CONSTRAINT.test(text) &&
  isOpenEnded(text);

function saysItLasts({ text }: Passage): boolean {
  if (QUESTION.test(text)) return RULE_AS_QUESTION.test(text);
  if (STANDING_RULE.test(text) || (OCCASION.test(text) && COMMAND.test(text))) return true;
  return (
    LASTING.test(text) &&
    text.split(CLAUSE_END).some((clause) => LASTING.test(clause) && COMMAND.test(clause))
  );
}

const isWish = (passage: Passage): boolean =>
  COMMAND.test(passage.text) || WISH.test(passage.text) || isConstraint(passage);

const mayLast = ({ text, turnLength }: Passage): boolean => turnLength <= LONGEST_REMARK && isOpenEnded(text);

const isPolicy = (passage: Passage): boolean => mayLast(passage) && POLICY.test(passage.text);

/** A wish about how to answer holds for every answer. A command beside a task is about that task. */
function isOnManner(passage: Passage, message: Passage[]): boolean {
  if (passage.turnLength > LONGEST_REMARK || !MANNER.test(passage.text) || !mayLast(passage)) return false;
  return WISH.test(passage.text) || (isWish(passage) && message.every(({ text }) => MANNER.test(text)));
}

const isGeneral = ({ text }: Passage): boolean =>
  (text.split(CLAUSE_END).some((clause) => DIRECTIVE.test(clause) && !PARTICULAR.test(clause)) ||
    (RECURRENCE.test(text) && COMMAND.test(text))) &&
  !REPORTED.test(text);

/** Directions that point at nothing in particular, in a message that sets no task for them to be about. */
function generalIn(message: Passage[]): Passage[] {
  if (message.length > MOST_TAKEN_WHOLE || message.some(({ code }) => code)) return [];
  const general = message.filter(
    (passage) => passage.text.length <= LONGEST_DIRECTION && mayLast(passage) && isGeneral(passage),
  );
  const isTask = (passage: Passage): boolean =>
    !passage.rule &&
    !general.includes(passage) &&
    (QUESTION.test(passage.text) || COMMAND.test(passage.text));
  return general.length === 0 || message.some(isTask) ? [] : general;
}

const statesRule = (passage: Passage, message: Passage[]): boolean =>
  (saysItLasts(passage) || isPolicy(passage) || isOnManner(passage, message)) && !REPORTED.test(passage.text);

/** A command that was only acknowledged asked for no work, so it is about the work to come. */
function acknowledgedIn(message: Passage[], [opening]: Passage[]): Passage[] {
  const isBare = opening && BARE_REPLY.test(opening.speech.text) && ACKNOWLEDGEMENT.test(opening.text);
  const directs = (passage: Passage): boolean =>
    COMMAND.test(passage.text) || WISH.test(passage.text) || mayBeRule(passage);
  return isBare ? message.filter((passage) => mayLast(passage) && directs(passage)) : [];
}

/** However it was put, the assistant took it for a rule and promised to keep to it. */
function promisedIn(message: Passage[], reply: Passage[]): Passage[] {
  if ((message[0]?.turnLength ?? 0) > LONGEST_REMARK) return [];
  if (!reply.slice(0, PROMISING_SENTENCES).some(({ text }) => PROMISE.test(text))) return [];
  const wishes = message.filter(isWish);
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
      const isListed =
        leadIn !== undefined &&
        !FULL_STOP.test(leadIn.text) &&
        (leadIn.rule || RULES_FOLLOW.test(leadIn.text));
      passage.rule = speech.speaker === 'rules' || isListed || statesRule(passage, turn);
    }
    const reply = turns[index + 1] ?? [];
    if (speech.carried || reply[0]?.speech.role !== 'assistant') return;
    const promised = prose.some(({ rule }) => rule) ? [] : promisedIn(prose, reply);
    for (const passage of [...promised, ...acknowledgedIn(prose, reply), ...generalIn(turn)])
      passage.rule = true;
  });
}
