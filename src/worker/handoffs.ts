import { describeError } from '../conversation/problem';
import { Handoffs } from '../handoff/handoffs';
import { composedText, mayBeSent, type Order } from '../handoff/job';
import type { Source } from '../history/record';
import type { Outcome } from '../messaging/worker';
import { isOnSite, openBeside, showTab } from '../platform/tabs';
import { siteById } from '../sites/list';
import { jobStore } from '../store/handoffs';
import { memoryShelf } from '../store/shelf';
import { keepHandoff, keepLink } from './history';

export const handoffs = new Handoffs({
  jobs: jobStore(),
  owners: memoryShelf('owner'),
  openTab: (job, beside) => openBeside(beside, siteById(job.site).newChatUrl(job.target), job),
  isOpen: (job, tabId) => isOnSite(tabId, job.site),
  showTab,
  onLinked: keepLink,
});

export async function handOff(order: Order, besideTabId: number, source: Source): Promise<Outcome> {
  try {
    const job = await handoffs.start(order, besideTabId);
    await keepHandoff(job, source);
    return { kind: mayBeSent(job) ? 'already-sent' : 'opened' };
  } catch (error) {
    return { kind: 'failed', message: describeError(error), text: composedText(order) };
  }
}
