import type { Findings } from '../../messaging/view';
import type { Tab } from '../tab';

/** Tests each thing that the adapter relies on. */
export async function checkPage(tab: Tab): Promise<Findings> {
  await tab.sync();
  const { page, visit } = tab;
  const { chat } = visit;
  const { pairs = [], disagrees } = (await visit.inTurn(() => chat.follow())) ?? {};
  const mounted = page.turns().length;
  const isInThread = chat.isWhole || pairs.some(([entry]) => !entry.turn);
  return {
    plan: tab.account ? tab.account.plan : undefined,
    accountProblem: tab.accountProblem?.message,
    turns: chat.read ? chat.ledger.entries.length : undefined,
    threadProblem: chat.problem?.message,
    hasId: chat.place.threadId !== null,
    mounted,
    paired: pairs.length,
    agrees: mounted > 0 && pairs.length === mounted && !disagrees && isInThread,
    limits: tab.limits(),
    composer: page.composer() !== null,
    scroller: page.scroller() !== null,
  };
}
