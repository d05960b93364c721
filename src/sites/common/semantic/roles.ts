import type { Role } from '../../../conversation/turn';
import { all, labelOf } from '../page/elements';
import { ACTION_BAR, type Candidate, speakerOf, territoriesOf } from './messages';

/** What a reply is drawn with, and a prompt is not. */
const RICH = 'table, strong, math, h1, h2, h3';

const isRich = ({ element, heading }: Candidate): boolean =>
  all(RICH, element).some((part) => part !== heading);

/** Two speakers, of whom one bears the assistant's name, which no translation changes. */
function byName(speakers: (string | null)[], assistant: string): Role[] | null {
  const distinct = [...new Set(speakers)];
  const named = distinct.filter((speaker) => speaker?.includes(assistant));
  if (distinct.length !== 2 || distinct.includes(null) || named.length !== 1) return null;
  return speakers.map((speaker) => (speaker === named[0] ? 'assistant' : 'user'));
}

/** The labels on the message's own bar, or failing that on all its buttons outside its text. */
function actionsOf(territory: Element): string[] {
  const bar = all(ACTION_BAR, territory).at(-1);
  return all('button', bar ?? territory)
    .filter((button) => !button.closest('pre, table, p'))
    .map(labelOf);
}

/** True if the values run a, b, a, b. */
const alternates = (values: (string | null)[]): boolean =>
  values[0] !== values[1] && values.every((value, index) => value === values[index % 2]);

/** Strict alternation that ends on a reply. Replies must offer more actions, or alone be formatted. */
function byAlternation(candidates: Candidate[], speakers: (string | null)[]): Role[] | null {
  const isReply = (index: number): boolean => (candidates.length - index) % 2 === 1;
  const prompts = [...candidates.keys()].filter((index) => !isReply(index));
  const rich = candidates.map(isRich);
  const hasSpeakers = speakers.some((speaker) => speaker !== null);
  if (prompts.some((index) => rich[index]) || (hasSpeakers && !alternates(speakers))) return null;

  const actions = territoriesOf(candidates.map(({ element }) => element)).map(actionsOf);
  const offersMore = prompts.every(
    (index) => (actions[index + 1]?.length ?? 0) > (actions[index]?.length ?? 0),
  );
  const differs = hasSpeakers || alternates(actions.map((labels) => labels.slice(0, 2).join()));
  if (!offersMore && !(differs && rich.includes(true))) return null;
  return candidates.map((_, index) => (isReply(index) ? 'assistant' : 'user'));
}

/** Who speaks in each message, or null unless the page leaves no doubt. */
export function rolesOf(candidates: Candidate[], assistant: string): Role[] | null {
  if (candidates.length < 2) return null;
  const speakers = candidates.map(speakerOf);
  return byName(speakers, assistant) ?? byAlternation(candidates, speakers);
}
