import type { Ledger } from './ledger';

/** The page's Markdown is a reconstruction, so only a clearly shorter reply counts as unfinished. */
const UNFINISHED_SHARE = 0.8;

/** The site's copy can lag behind its page. Gives a fresh read the last turns that only the page has shown. */
export function keepPageTail(fresh: Ledger, earlier: Ledger): void {
  const question = fresh.entries.findLast(({ role }) => role === 'user');
  const twin = question && earlier.entries[question.position];
  const isSameQuestion =
    twin && (twin.gist === question.gist || twin.ids.some((id) => question.ids.includes(id)));
  if (earlier.hasGaps || !isSameQuestion) return;
  const reply = fresh.entries[question.position + 1];
  const shownReply = earlier.entries[question.position + 1];
  const isUnfinished = reply && shownReply?.turn && reply.tokens < shownReply.tokens * UNFINISHED_SHARE;
  const from = isUnfinished ? reply.position : fresh.entries.length;
  const tail = earlier.entries.slice(from);
  if (tail.length === 0 || tail.some(({ turn }) => !turn)) return;
  fresh.truncate(from);
  fresh.insert(from, tail);
}
