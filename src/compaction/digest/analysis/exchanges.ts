import { ACCEPTANCE, OFFER, OPTION, PICKS, RECOMMENDATION, YES } from '../cues/exchanges';
import { DECISION, QUESTION } from '../cues/statements';
import { LIST_ITEM } from '../text/lines';
import { OPENING_SENTENCES, type Passage } from '../text/passages';

/** How far from its end a reply makes offers and asks questions. */
const CLOSING_SENTENCES = 7;
/** In words. A message as brief as "Sure" or "The blue one" leans on what it answers, in any language. */
const BRIEF_MESSAGE = 4;
const LONGEST_REQUEST = 320;
/** A shorter reply is a remark in a conversation, and speaks for itself. */
const SHORTEST_ANSWER = 400;
const PASTED = /^[<{[$|]|[{};>=]\s*$|^at \S+ \(/;

const openingOf = (turn: Passage[]): Passage[] =>
  turn.slice(0, OPENING_SENTENCES).filter(({ code }) => !code);

/** The questions and offers that a reply ends on, with the items of an offer that is a list. */
function closingOf(reply: Passage[]): Passage[] {
  const closing: Passage[] = [];
  for (const passage of reply.slice(-CLOSING_SENTENCES)) {
    const { code, text, leadIn } = passage;
    if (code) continue;
    if (QUESTION.test(text) || (leadIn && closing.includes(leadIn)) || OFFER.test(text))
      closing.push(passage);
  }
  return closing;
}

/** The sentence that best shows what a message asked for: its last question, or else its first words. */
function requestIn(message: Passage[]): Passage | undefined {
  const own = message.filter(
    ({ code, text }) => !code && text.length <= LONGEST_REQUEST && !PASTED.test(text),
  );
  const opening = own.slice(0, OPENING_SENTENCES).filter(({ position }) => position < OPENING_SENTENCES);
  return (
    own.findLast(({ text }) => QUESTION.test(text)) ??
    opening.find(({ terms }) => terms.length > 2) ??
    opening[0]
  );
}

/** The item of a reply that words such as "the second one" pick. */
function pickedBy(text: string, reply: Passage[]): Passage | undefined {
  const place = PICKS.findIndex((pick) => pick.test(text));
  if (place < 0) return undefined;
  const lines = reply.filter(({ code, startsLine }) => startsLine && !code);
  const items = lines.filter((line) => LIST_ITEM.test(line.text));
  return (
    lines.find((line) => PICKS[place]?.test(line.text)) ??
    items.find((item) => Number.parseInt(item.text, 10) === place + 1) ??
    // What is left of a list in an earlier digest cannot be counted.
    (reply[0]?.speech.carried ? undefined : items[place])
  );
}

export interface Response {
  words: Passage;
  /** What the words answer or accept, in the reply before them. */
  subject: Passage;
}

/** The opening words of a message, if they mean nothing without something in the reply before it. */
export function responseTo(
  reply: Passage[],
  message: Passage[],
  closing = closingOf(reply),
): Response | undefined {
  const asked = closing.findLast(({ text }) => QUESTION.test(text));
  const opening = openingOf(message);
  for (const words of opening) {
    const subject =
      pickedBy(words.text, reply) ??
      (ACCEPTANCE.test(words.text)
        ? (reply.findLast(({ text }) => RECOMMENDATION.test(text)) ?? asked ?? openingOf(reply)[0])
        : undefined);
    if (subject) return { words, subject };
  }
  const [words] = opening;
  const subject = asked ?? closing.at(-1);
  if (!words || !subject || QUESTION.test(words.text)) return undefined;
  const isBrief = message.reduce((sum, { terms }) => sum + terms.length, 0) <= BRIEF_MESSAGE;
  return isBrief || YES.test(words.text) ? { words, subject } : undefined;
}

/** An offer stands with the user's response or not at all, and options stand with the user's choice. */
function linkResponse(reply: Passage[], message: Passage[]): void {
  const closing = closingOf(reply);
  const response = responseTo(reply, message, closing);
  for (const passage of closing) passage.lapsed = passage !== response?.subject;
  response?.words.needs.push(response.subject);
  response?.subject.needs.push(response.words);

  const choice = response?.words ?? openingOf(message).find(({ text }) => DECISION.test(text));
  if (!choice) return;
  for (const passage of reply) if (!passage.code && OPTION.test(passage.text)) passage.needs.push(choice);
}

const usersAt = (turns: Passage[][], index: number): Passage[] =>
  turns[index]?.[0]?.speech.speaker === 'user' ? turns[index] : [];

const isReply = (turn: Passage[]): boolean => turn[0]?.speech.speaker === 'assistant';

export function linkResponses(turns: Passage[][]): void {
  turns.forEach((turn, index) => {
    if (isReply(turn)) linkResponse(turn, usersAt(turns, index + 1));
  });
}

const lengthOf = (passages: Passage[]): number => passages.reduce((sum, { text }) => sum + text.length, 0);

/** The requests that chosen replies answer and lack, first those that explain the most for their length. */
export function missingRequests(turns: Passage[][], chosen: ReadonlySet<Passage>): Passage[] {
  const found = turns.flatMap((turn, index) => {
    const excerpt = isReply(turn) ? turn.filter((passage) => chosen.has(passage)) : [];
    if (!excerpt.some(({ turnLength }) => turnLength >= SHORTEST_ANSWER)) return [];
    const request = requestIn(usersAt(turns, index - 1));
    return request && !chosen.has(request)
      ? { request, explains: lengthOf(excerpt) / request.text.length }
      : [];
  });
  return found.sort((a, b) => b.explains - a.explains).map(({ request }) => request);
}
