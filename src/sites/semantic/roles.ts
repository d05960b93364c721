import type { Role } from '../../conversation/turn';
import { all } from '../elements';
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

/** The buttons of the message's own bar, or failing that all outside its text. */
function actionCount(territory: Element): number {
  const bar = all(ACTION_BAR, territory).at(-1);
  return all('button', bar ?? territory).filter((button) => !button.closest('pre, table, p')).length;
}

/** Strict alternation that ends on a reply, where every reply offers more actions than its prompt. */
function byAlternation(candidates: Candidate[], speakers: (string | null)[]): Role[] | null {
  const roles = candidates.map(
    (_, index): Role => ((candidates.length - index) % 2 === 1 ? 'assistant' : 'user'),
  );
  const actions = territoriesOf(candidates.map(({ element }) => element)).map(actionCount);
  const holds = candidates.every((candidate, index) => {
    if (index >= 2 && speakers[index] !== speakers[index - 2]) return false;
    if (roles[index] === 'assistant')
      return speakers[index] === null || speakers[index] !== speakers[index - 1];
    const [own = 0, reply = 0] = actions.slice(index, index + 2);
    return !isRich(candidate) && reply > own;
  });
  return holds ? roles : null;
}

/** Who speaks in each message, or null unless the page leaves no doubt. */
export function rolesOf(candidates: Candidate[], assistant: string): Role[] | null {
  if (candidates.length < 2) return null;
  const speakers = candidates.map(speakerOf);
  return byName(speakers, assistant) ?? byAlternation(candidates, speakers);
}
