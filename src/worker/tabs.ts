import { type Browser, browser } from 'wxt/browser';
import { siteAt } from '../sites/list';

const findTab = (tabId: number): Promise<Browser.tabs.Tab | undefined> =>
  browser.tabs.get(tabId).catch(() => undefined);

/** Opens next to a tab, in its window and its Firefox container, so that the same account is signed in. */
export async function openBeside(tabId: number, url: string, incognito: boolean): Promise<number> {
  const beside: (Browser.tabs.Tab & { cookieStoreId?: string }) | undefined = await findTab(tabId);
  if (incognito !== (beside?.incognito ?? false)) {
    throw new Error(
      incognito
        ? 'This chat was in a private window, and can continue only in one.'
        : 'This chat cannot continue in a private window.',
    );
  }
  const place = beside && {
    windowId: beside.windowId,
    index: beside.index + 1,
    openerTabId: tabId,
    ...(beside.cookieStoreId && { cookieStoreId: beside.cookieStoreId }),
  };
  const { id } = await browser.tabs.create({ url, ...place });
  if (id === undefined) throw new Error('The browser opened no tab.');
  return id;
}

export async function isOnSite(tabId: number, siteId: string): Promise<boolean> {
  const tab = await findTab(tabId);
  return tab?.status === 'loading' || siteAt(tab?.url)?.id === siteId;
}

export async function showTab(tabId: number): Promise<void> {
  const tab = await browser.tabs.update(tabId, { active: true });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
}
