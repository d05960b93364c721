import { browser } from 'wxt/browser';

/** Keeps its own record, because Chromium reports an install at each start with `--load-extension`. */
export async function welcomeOnce(): Promise<void> {
  if ((await browser.storage.local.get('welcomed')).welcomed) return;
  await browser.storage.local.set({ welcomed: true });
  await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
}
