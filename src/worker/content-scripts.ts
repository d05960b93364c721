import { browser } from 'wxt/browser';
import type { ScriptPublicPath } from 'wxt/utils/inject-script';
import { askTab } from '../messaging/tab';
import { hasAccess } from '../platform/site-access';
import { patternOf, SITES, siteAt } from '../sites/list';
import type { Site } from '../sites/site';
import { showBadge } from './badge';

const scriptOf = (site: Site) => `/content-scripts/${site.id}.js` as ScriptPublicPath;

/** Starts the content script where none answers. One left by an earlier version gives way to it. */
export async function connectTab(tabId: number): Promise<void> {
  const site = siteAt((await browser.tabs.get(tabId)).url);
  if (!site) throw new Error('This tab is not on a chat site.');
  const target = { tabId };
  // This waits for a page that is still loading, and may be about to get the script anyway.
  await browser.scripting.executeScript({ target, func: () => {} });
  await askTab('seed', undefined, tabId).catch(() =>
    browser.scripting.executeScript({ target, files: [scriptOf(site)] }),
  );
}

/** The browser adds content scripts only to pages that load later. */
export async function connectOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({ url: SITES.map(patternOf), discarded: false });
  await Promise.allSettled(
    tabs.map(async ({ id }) => {
      if (id !== undefined) await connectTab(id);
    }),
  );
}

/** The browser leaves a script running after its site's permission has gone, and hides which tabs those are. */
export async function disconnectOpenTabs(): Promise<void> {
  const allowed = await Promise.all(SITES.map(hasAccess));
  const siteIds = SITES.filter((_, index) => !allowed[index]).map(({ id }) => id);
  const tabs = await browser.tabs.query({ discarded: false });
  await Promise.allSettled(
    tabs.map(async ({ id }) => {
      if (id !== undefined && (await askTab('leave', siteIds, id))) await showBadge(id, null);
    }),
  );
}

/** Runs the content script on exactly those optional sites that the user has turned on, and lists them. */
export const registerOptionalSites = (): Promise<Site[]> =>
  navigator.locks.request('content-scripts', async () => {
    const registered = await browser.scripting.getRegisteredContentScripts();
    const allowed: Site[] = [];
    for (const site of SITES.filter(({ optional }) => optional)) {
      const matches = [patternOf(site)];
      const isRegistered = registered.some(({ id }) => id === site.id);
      if (await hasAccess(site)) {
        const script = { id: site.id, matches, js: [scriptOf(site)], runAt: 'document_end' as const };
        if (!isRegistered) await browser.scripting.registerContentScripts([script]);
        allowed.push(site);
      } else if (isRegistered) await browser.scripting.unregisterContentScripts({ ids: [site.id] });
    }
    return allowed;
  });
