import * as v from 'valibot';
import { isSeed } from '../compaction/seed/marker';
import { isSentSeed } from '../handoff/sent';
import { TAB_MESSAGES, type TabMessages } from '../messaging/schemas';
import { type Replies, tabToWorker } from '../messaging/worker';
import { rememberAccount } from '../store/destinations';
import { lastFigures } from '../store/figures';
import { showBadge } from './badge';
import { addressOf, type Caller, chatIn, chatTabOf, isPrivate } from './caller';
import { compactChat, preview, shrinkHandoff } from './compaction';
import { engine } from './engine';
import { handoffs } from './handoffs';
import { noteVisit } from './history';
import { savePins } from './pins';
import { grantRecall } from './recall';
import { offers, pauseReading, recallThread } from './thread-notes';

type Handlers = {
  [Name in keyof TabMessages]: (caller: Caller, data: TabMessages[Name]) => Promise<Replies[Name]>;
};

const handlers: Handlers = {
  async reportAccount(caller, data) {
    if (!isPrivate(caller, data)) await rememberAccount(caller.site.id, data.account);
  },
  recallThread(caller, thread) {
    // The table loads while the tab downloads the thread.
    if (thread.id) void engine.warmUp();
    const { key } = addressOf(caller, thread);
    if (key && !isPrivate(caller, thread)) noteVisit(key);
    return recallThread(caller, thread);
  },
  pauseReading: (caller, { ms }) => pauseReading(caller, ms),
  async openThread(caller, data) {
    const { thread, read } = data;
    const site = caller.site.id;
    const opened = await engine.measureThread(site, data);
    const opening = await engine.openingOf({ site, read, kept: opened.turns.length, added: [] });
    if (opening && isSeed(opening.text) && !opened.facts.temporary && !isPrivate(caller, thread)) {
      // A hand-off that cannot be stored is no reason to go without a figure.
      await handoffs.linkByText(caller.tabId, addressOf(caller, thread), opening).catch(() => {});
    }
    return opened;
  },
  measure: (_caller, { turns, family }) => engine.measure(turns, family),
  async showFigure(caller, { thread, model, figure }) {
    const { key } = addressOf(caller, thread);
    await showBadge(caller.tabId, figure);
    if (key && figure?.whole) await lastFigures.put(key, { tokens: figure.tokens, model });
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
  async beginsWithSeed(caller, { snapshot, sent }) {
    const first = await engine.openingOf(chatIn(caller, snapshot));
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
