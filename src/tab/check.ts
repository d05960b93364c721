import type { Check } from '../messaging/view';
import { formatCount, formatNumber } from '../ui/format';
import type { Tab } from './tab';

/** Tests each thing that the adapter relies on. The details name no chat text, id or token. */
export async function checkPage(tab: Tab): Promise<Check[]> {
  await tab.sync();
  const { page, visit } = tab;
  const { chat } = visit;
  const { pairs, disagrees } = await visit.inTurn(() => chat.follow());
  const mounted = page.turns().length;
  const limits = tab.limits();
  const hasThread = chat.place.threadId !== null;
  const isInThread = pairs.some(([entry]) => !entry.turn);
  const check = (name: string, passed: boolean, yes: string, no: string): Check => ({
    name,
    passed,
    detail: passed ? yes : no,
  });
  return [
    check(
      'Account read',
      tab.account !== null,
      `Plan: ${tab.account?.plan ?? 'not stated'}.`,
      tab.accountProblem?.message ?? 'Not asked for on this page.',
    ),
    check(
      'Thread read',
      chat.read !== null,
      `${formatCount(chat.ledger.entries.length, 'message')}.`,
      chat.problem?.message ??
        (hasThread ? 'Not read yet.' : 'This chat has no address yet. Send a message, then check again.'),
    ),
    check(
      'Page agrees with the thread',
      chat.read !== null &&
        mounted > 0 &&
        !disagrees &&
        pairs.length === mounted &&
        (isInThread || chat.isWhole),
      `All ${mounted} on the page are in it.`,
      chat.read
        ? `${pairs.length} of the ${mounted} on the page are in it.`
        : `${mounted} on the page, and no thread to compare.`,
    ),
    check(
      'Window known',
      limits.confirmed,
      `${limits.model}: ${formatNumber(limits.window)} tokens.`,
      `${limits.model} is unconfirmed; ${formatNumber(limits.window)} tokens assumed.`,
    ),
    check('Composer found', page.composer() !== null, 'Found.', 'Not found.'),
    check('Scroller found', page.scroller() !== null, 'Found.', 'Not found.'),
  ];
}
