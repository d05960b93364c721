import * as v from 'valibot';
import { isSeed } from '../compaction/seed/marker';
import { isSentSeed } from '../handoff/sent';
import { TAB_MESSAGES, type TabMessages } from '../messaging/schemas';
import { type Replies, tabToWorker } from '../messaging/worker';
import { loadCounter } from '../platform/counter';
import { rememberAccount } from '../store/destinations';
import { lastFigures } from '../store/figures';
import { showBadge } from './badge';
import { addressOf, type Caller, chatTabOf, isPrivate } from './caller';
import { compactChat, preview, shrinkHandoff } from './compaction';
import { handoffs } from './handoffs';
import { noteVisit } from './history';
import { savePins } from './pins';
import { grantRecall } from './recall';
import { offers, pauseReading, recallThread } from './thread-notes';
import { measure, measureThread, threadOf, turnsOf } from './threads';

type Handlers = {
  [Name in keyof TabMessages]: (caller: Caller, data: TabMessages[Name]) => Promise<Replies[Name]>;
};

const handlers: Handlers = {
  async reportAccount(caller, data) {
    if (!isPrivate(caller, data)) await rememberAccount(caller.site.id, data.account);
  },
  recallThread(caller, thread) {
    // The table loads while the tab downloads the thread.
    if (thread.id) void loadCounter();
    const { key } = addressOf(caller, thread);
    if (key && !isPrivate(caller, thread)) noteVisit(key);
    return recallThread(caller, thread);
  },
  pauseReading: (caller, { ms }) => pauseReading(caller, ms),
  async openThread(caller, { thread, read, account, model }) {
    const parsed = await threadOf(caller.site, read);
    const first = parsed.turns[0]?.text ?? '';
    if (isSeed(first) && !parsed.temporary && !isPrivate(caller, thread)) {
      const isAnswered = parsed.turns.some(({ role, text }) => role === 'assistant' && text !== '');
      // A hand-off that cannot be stored is no reason to go without a figure.
      await handoffs
        .linkByText(caller.tabId, addressOf(caller, thread), { text: first, isAnswered })
        .catch(() => {});
    }
    return measureThread(caller.site, parsed, account, model);
  },
  measure: (_caller, { turns, family }) => measure(turns, family),
  async showFigure(caller, { thread, figure }) {
    const { key } = addressOf(caller, thread);
    await showBadge(caller.tabId, figure);
    if (key && figure?.whole) await lastFigures.put(key, figure.tokens);
  },
  async noteOffer(caller, thread) {
    const { key } = addressOf(caller, thread);
    if (key) await offers.put(key, true);
  },
  savePins: (caller, { thread, pinning }) => savePins(caller, thread, pinning),
  grantRecall,
  preview,
  compact: compactChat,
  async claimHandoff({ tabId, site }) {
    const job = await handoffs.claim(tabId);
    return job?.site === site.id ? job : undefined;
  },
  advanceHandoff: ({ tabId }, progress) => handoffs.advance(tabId, progress),
  async beginsWithSeed({ site }, { snapshot, sent }) {
    const [first] = await turnsOf(site, snapshot);
    return first !== undefined && sent.some((text) => isSentSeed(first.text, text, snapshot.kept === 0));
  },
  async linkHandoff(caller, thread) {
    await handoffs.link(caller.tabId, addressOf(caller, thread));
  },
  async releaseHandoff({ tabId }) {
    await handoffs.release(tabId);
  },
  shrinkHandoff,
};

function serve<Name extends keyof TabMessages>(name: Name): void {
  tabToWorker.onMessage<keyof TabMessages>(name, ({ sender, data }) =>
    handlers[name](chatTabOf(sender), v.parse(TAB_MESSAGES[name], data) as TabMessages[Name]),
  );
}

export function serveTabs(): void {
  for (const name of Object.keys(handlers)) serve(name as keyof TabMessages);
}
