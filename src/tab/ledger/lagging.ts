import type { Entry, Ledger } from './ledger';
import { endAlike } from './sighting';

/** The page's Markdown is a reconstruction, so only a clearly shorter reply counts as unfinished. */
const UNFINISHED_SHARE = 0.8;

/** Leaves out files and images: the page shows a card for each, whose cost is a guess. */
const textTokens = ({ cost }: Entry): number => cost.replies + cost.code;

/** The site's copy can lag behind its page. Gives a fresh read the last turns that only the page has shown. */
export function keepPageTail(fresh: Ledger, earlier: Ledger): void {
  const question = fresh.entries.findLast(({ role }) => role === 'user');
  const twin = question && earlier.entries[question.position];
  const isSameQuestion =
    twin && (twin.gist === question.gist || twin.ids.some((id) => question.ids.includes(id)));
  if (earlier.hasGaps || !isSameQuestion) return;
  const reply = fresh.entries[question.position + 1];
  const shownReply = earlier.entries[question.position + 1];
  const isUnfinished =
    reply &&
    shownReply?.turn &&
    textTokens(reply) < textTokens(shownReply) * UNFINISHED_SHARE &&
    !endAlike(reply.gist, shownReply.gist);
  const from = isUnfinished ? reply.position : fresh.entries.length;
  const tail = earlier.entries.slice(from);
  if (tail.length === 0 || tail.some(({ turn }) => !turn)) return;
  fresh.truncate(from);
  fresh.insert(from, tail);
}
