import { useLayoutEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { askWorker } from '../../messaging/pages';
import { VIEW_PORT } from '../../messaging/tab';
import type { TabView } from '../../messaging/view';
import { delay } from '../../platform/delay';
import { hasAccess } from '../../platform/site-access';
import { siteAt } from '../../sites/list';
import type { Site } from '../../sites/site';

export type Link =
  | { status: 'connecting' | 'elsewhere' | 'needs-reload' }
  | { status: 'site-off'; site: Site }
  | { status: 'connected'; view: TabView };

/** A content script that has just been started may take a moment to listen. */
const RETRY_DELAYS_MS = [0, 100, 300, 800];

/** Passes on the tab's views until the port closes. Resolves to whether there were any. */
function listen(tabId: number, report: (link: Link) => void): Promise<boolean> {
  return new Promise((resolve) => {
    let heard = false;
    const port = browser.tabs.connect(tabId, { name: VIEW_PORT });
    port.onMessage.addListener((view: TabView) => {
      heard = true;
      report({ status: 'connected', view });
    });
    port.onDisconnect.addListener(() => {
      // Reading the error marks it as handled.
      void browser.runtime.lastError;
      resolve(heard);
    });
  });
}

/** Resolves to whether there is a point in trying again. */
async function retry(tabId: number, loading: boolean, report: (link: Link) => void): Promise<boolean> {
  // The browser starts the script in a page that is loading, and a second copy would read the chat twice.
  if (!loading) await askWorker('connectTab', { tabId });
  for (const ms of RETRY_DELAYS_MS) {
    await delay(ms);
    if (await listen(tabId, report)) return true;
  }
  return loading;
}

/** Follows a tab through reloads. Ends with the reason why it can be followed no further. */
export async function followTab(tabId: number, report: (link: Link) => void): Promise<void> {
  try {
    await listen(tabId, report);
    for (let hopeful = true; hopeful; ) {
      const { url, status } = await browser.tabs.get(tabId);
      const site = siteAt(url);
      if (!site) return report({ status: 'elsewhere' });
      if (!(await hasAccess(site))) return report({ status: 'site-off', site });
      report({ status: 'connecting' });
      hopeful = await retry(tabId, status === 'loading', report);
    }
  } catch {
    // The script could not be started, which a reload cures as well.
  }
  report({ status: 'needs-reload' });
}

export function useActiveTab(): { tabId: number | undefined; link: Link; reconnect(): void } {
  const [tabId, setTabId] = useState<number>();
  const [link, setLink] = useState<Link>({ status: 'connecting' });

  async function reconnect(): Promise<void> {
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    setTabId(tab?.id);
    if (tab?.id === undefined) setLink({ status: 'elsewhere' });
    else await followTab(tab.id, setLink);
  }

  // An ordinary effect would wait for the first paint.
  useLayoutEffect(() => void reconnect(), []);
  useLayoutEffect(() => {
    // Firefox would leave the popup open over the new thread, still showing the old one.
    if (import.meta.env.FIREFOX) browser.tabs.onActivated.addListener(() => window.close());
  }, []);
  return { tabId, link, reconnect };
}
