import { type Browser, browser } from 'wxt/browser';
import type { Order } from '../handoff/job';
import { askTab } from '../messaging/tab';
import { siteAt } from '../sites/list';
import { delay } from './delay';

const ANSWER_MS = 300;
const NO_CONTAINER = 'firefox-default';

export const findTab = (tabId: number): Promise<Browser.tabs.Tab | undefined> =>
  browser.tabs.get(tabId).catch(() => undefined);

/**
 * Opens next to a tab, in its window. A Firefox container has its own sign-ins, and its own copy of the
 * extension's databases, so it is never taken from the neighbour. A tab opened `unasked` stays behind if
 * the user has turned to another.
 */
export async function openBeside(
  tabId: number,
  url: string,
  { incognito, cookieStoreId, unasked }: Pick<Order, 'incognito' | 'cookieStoreId' | 'unasked'>,
): Promise<number> {
  const beside = await findTab(tabId);
  if (incognito !== (beside?.incognito ?? false)) {
    throw new Error(
      incognito
        ? 'This chat was in a private window, and can continue only in one.'
        : 'This chat cannot continue in a private window.',
    );
  }
  const type = beside && (await browser.windows.get(beside.windowId)).type;
  const place = beside && {
    // An installed app's window holds one tab. The browser then picks an ordinary window, and refuses an opener.
    windowId: beside.windowId,
    ...(type === 'normal' && { index: beside.index + 1, openerTabId: tabId }),
    active: beside.active || !unasked,
  };
  const container = import.meta.env.FIREFOX && !incognito && { cookieStoreId: cookieStoreId ?? NO_CONTAINER };
  const { id } = await browser.tabs.create({ url, ...place, ...container });
  if (id === undefined) throw new Error('The browser opened no tab.');
  return id;
}

export async function isOnSite(tabId: number, siteId: string): Promise<boolean> {
  const tab = await findTab(tabId);
  if (tab?.status === 'loading') return true;
  if (siteAt(tab?.url)?.id !== siteId) return false;
  // A page that failed to load or has crashed keeps its address, but has no script. A frozen one is only slow.
  return Promise.race([askTab('seed', undefined, tabId), delay(ANSWER_MS)]).then(
    () => true,
    () => false,
  );
}

export async function showTab(tabId: number): Promise<void> {
  const tab = await browser.tabs.update(tabId, { active: true });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
}

/** The tab to open beside some time later: the chat's own if it is still there, or else one of its kind. */
export async function neighbourFor(
  chatTabId: number,
  { from, incognito }: Pick<Order, 'from' | 'incognito'>,
  ordinaryTabId: number,
): Promise<number> {
  const tab = await findTab(chatTabId);
  if (tab?.incognito === incognito && siteAt(tab.url)?.id === from.site) return chatTabId;
  if (!incognito) return ordinaryTabId;
  const id = (await browser.tabs.query({})).find((each) => each.incognito)?.id;
  if (id === undefined) throw new Error('This chat was in a private window, and none is open now.');
  return id;
}

export const afterLastPrivateWindow = (listener: () => Promise<void>): void =>
  browser.windows.onRemoved.addListener(async () => {
    if (!(await browser.windows.getAll()).some(({ incognito }) => incognito)) await listener();
  });

/** Brings a tab's window to the front, if it is another than the one that the user came from. */
export async function crossTo(tabId: number, fromTabId: number): Promise<void> {
  const [to, from] = await Promise.all([findTab(tabId), findTab(fromTabId)]);
  if (to && to.windowId !== from?.windowId) await browser.windows.update(to.windowId, { focused: true });
}
