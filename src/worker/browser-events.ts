import { type Browser, browser } from 'wxt/browser';
import { askTab } from '../messaging/tab';
import type { Command } from '../messaging/view';
import { hasAccess } from '../platform/site-access';
import { siteAt } from '../sites/list';
import { continueWhereAllowed } from './awaiting-access';
import { connectOpenTabs, connectTab, disconnectOpenTabs, registerOptionalSites } from './content-scripts';
import { engine } from './engine';
import { welcomeOnce } from './welcome';

async function runShortcut(command: Command, tab: Browser.tabs.Tab | undefined): Promise<void> {
  const site = siteAt(tab?.url);
  // A shortcut gives access to its own tab, but on a site that is off the new tab would have none.
  const isOn = site && (!site.optional || (await hasAccess(site)));
  // With no chat page to answer on, the popup says why.
  if (tab?.id === undefined || !isOn) return browser.action.openPopup();
  void engine.warmUp();
  try {
    await askTab('command', command, tab.id);
  } catch {
    await connectTab(tab.id);
    await askTab('command', command, tab.id);
  }
}

export function followBrowser(): void {
  browser.commands.onCommand.addListener((name, tab) => {
    if (name === 'compact' || name === 'recall') void runShortcut({ type: name }, tab);
  });
  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    if (reason !== 'install' && reason !== 'update') return;
    if (reason === 'install') void welcomeOnce();
    await registerOptionalSites();
    await connectOpenTabs();
  });
  browser.permissions.onAdded.addListener(async () => {
    await registerOptionalSites();
    await Promise.all([connectOpenTabs(), continueWhereAllowed()]);
  });
  browser.permissions.onRemoved.addListener(async () => {
    await registerOptionalSites();
    await disconnectOpenTabs();
  });
}
