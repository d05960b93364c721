import { browser } from 'wxt/browser';
import type { ContentScriptContext } from 'wxt/utils/content-script-context';
import { onTabMessage } from '../messaging/tab';
import type { Command } from '../messaging/view';
import { callWorker, tellWorker } from '../messaging/worker';
import type { Site, SitePage } from '../sites/site';
import { loadSettings, type Settings, watchSettings } from '../store/settings';
import { mountOverlay } from '../ui/overlay/mount';
import { pin, unpin } from './actions/pins';
import { Recall } from './actions/recall';
import { countDrafts } from './composer/draft';
import { Compactor } from './handoff/compactor';
import { offerUnplacedSeed } from './handoff/outcome';
import { prepareDigests } from './handoff/preparation';
import { snapshotOf } from './handoff/snapshot';
import { Triggers } from './handoff/triggers';
import type { Asking, Delivery } from './new-chat';
import { Tab } from './tab';
import { checkPage } from './view/check';
import { detailsOf } from './view/details';
import { copyFromNotice } from './view/notices';
import { publish } from './view/publish';
import { stateOf } from './view/view';
import { watchPage } from './watch-page';

const loadNewChat = () => import('./new-chat/index');

/** Joins the parts of the content script. */
export function startTab(context: ContentScriptContext, site: Site, page: SitePage): void {
  const tab = new Tab(site, page, context.signal);
  const compactor = new Compactor(tab);
  const triggers = new Triggers(tab, compactor);
  let delivery: Delivery | undefined;
  let asking: Asking | undefined;
  const claimed = callWorker('claimHandoff', undefined)
    .then(async (job) => {
      if (!job) return;
      const newChat = await loadNewChat().catch(() => null);
      if (!newChat) return offerUnplacedSeed(tab, job);
      delivery = new newChat.Delivery(tab, job);
      void delivery.start();
    })
    // The popup offers a seed that this tab cannot place.
    .catch(() => tellWorker('advanceHandoff', { stalled: true }));

  async function run(command: Command): Promise<void> {
    switch (command.type) {
      case 'compact':
      case 'retry':
        // A second press of the shortcut lands in the new tab, which has nothing to compact.
        await claimed;
        if (delivery?.isActive && tab.visit.chat.ledger.rounds === 0) return;
        return compactor.start(command);
      case 'shrink-seed':
        return delivery?.shrink();
      case 'insert-draft':
        return delivery?.insertDraft();
      case 'copy-seed':
        return copyFromNotice(tab);
      case 'unpin':
        return unpin(tab, command.id);
      case 'recall':
        return recall.toggle();
      case 'dismiss':
        compactor.cancel();
        asking?.cancel();
        return tab.notify(null);
    }
  }

  const overlay = mountOverlay({
    onCommand: (command) => void run(command),
    turnAt: (node) => tab.page.turns().find(({ element }) => element.contains(node))?.element ?? null,
    onPin: (turn, selection) => void pin(tab, turn, selection),
    onCloseFrame: () => recall.close(),
  });
  const recall: Recall = new Recall(tab, overlay, () => delivery);
  publish(tab, overlay);
  countDrafts(tab);
  prepareDigests(tab);
  tab.afterSync.add(() => {
    const refusal = tab.sends.takeRefusal(tab.streaming);
    if (asking) asking.follow(refusal);
    else if (delivery?.isActive) delivery.follow(refusal);
    else triggers.follow(refusal);
  });

  const isReady = (): boolean => stateOf(tab).state === 'ready' && tab.visit.chat.ledger.rounds > 0;
  const applySettings = (settings: Settings): void => {
    tab.settings = settings;
    tab.changed();
  };
  const stops = [
    onTabMessage('command', ({ data }) => void run(data)),
    onTabMessage('details', () => (isReady() ? detailsOf(tab) : null)),
    onTabMessage('preview', () => (isReady() ? callWorker('preview', snapshotOf(tab)) : null)),
    onTabMessage('check', () => checkPage(tab)),
    onTabMessage('seed', () => tab.copyText),
    onTabMessage('quote', ({ data }) => recall.quote(data)),
    onTabMessage('leave', ({ data }) => {
      if (data.includes(site.id)) context.abort();
      return context.isInvalid;
    }),
    onTabMessage('ask', async ({ data }) => {
      asking = new (await loadNewChat()).Asking(tab);
      return asking.ask(data).finally(() => {
        asking = undefined;
      });
    }),
    watchSettings(applySettings),
  ];
  context.onInvalidated(() => {
    overlay.remove();
    if (browser.runtime?.id) for (const stop of stops) stop();
  });

  void loadSettings().then((settings) => {
    applySettings(settings);
    watchPage(tab, () => context.isValid);
  });
}
