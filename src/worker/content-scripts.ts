import { browser } from 'wxt/browser';
import type { ScriptPublicPath } from 'wxt/utils/inject-script';
import { askTab } from '../messaging/tab';
import { SITES, siteAt } from '../sites/list';
import type { Site } from '../sites/site';

const scriptOf = (site: Site) => `/content-scripts/${site.id}.js` as ScriptPublicPath;
const patternOf = (site: Site): string => `${site.origin}/*`;

/** A script that is already in the tab, from this version or an earlier one, gives way to the new one. */
export async function connectTab(tabId: number): Promise<void> {
  const site = siteAt((await browser.tabs.get(tabId)).url);
  if (!site) throw new Error('This tab is not on a chat site.');
  await browser.scripting.executeScript({ target: { tabId }, files: [scriptOf(site)] });
}

/** The browser adds content scripts only to pages that load later. */
export async function connectOpenTabs(patterns: string[] = SITES.map(patternOf)): Promise<void> {
  const tabs = await browser.tabs.query({ url: patterns, discarded: false });
  await Promise.allSettled(
    tabs.map(async ({ id }) => {
      if (id !== undefined) await askTab('details', undefined, id).catch(() => connectTab(id));
    }),
  );
}

/** Runs the content script on exactly those optional sites that the user has turned on. */
export const registerOptionalSites = (): Promise<void> =>
  navigator.locks.request('content-scripts', async () => {
    await browser.scripting.unregisterContentScripts();
    for (const site of SITES.filter(({ optional }) => optional)) {
      const matches = [patternOf(site)];
      if (await browser.permissions.contains({ origins: matches })) {
        await browser.scripting.registerContentScripts([
          { id: site.id, matches, js: [scriptOf(site)], runAt: 'document_end' },
        ]);
      }
    }
  });
