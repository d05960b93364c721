import type { Page } from '@playwright/test';
import type { StandIn } from '../standins/contract';
import { expect, pressShortcut } from './fixtures';

/* What a person does and sees, for the specs to be written in. */

export const meter = (page: Page) => page.getByRole('meter');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const composer = (page: Page, site: StandIn) =>
  page.locator(site.selectors.composer).filter({ visible: true });

export const tokensOn = async (page: Page) => Number(await meter(page).getAttribute('aria-valuenow'));

/** Opens a chat and waits for its figure. */
export async function openChat(page: Page, url: string) {
  await page.goto(url);
  await expect(meter(page)).toHaveAttribute('aria-valuenow', /^[1-9]/);
}

/** The tab that `action` opens. */
export async function newTabFrom(page: Page, action: () => Promise<unknown>) {
  const [opened] = await Promise.all([page.context().waitForEvent('page', { timeout: 30_000 }), action()]);
  return opened;
}

export const seedIsReady = (page: Page) => expect(page.getByText('The seed is ready')).toBeVisible();

/** Presses the shortcut and waits for the seed in the new tab. */
export async function compact(page: Page) {
  const opened = await newTabFrom(page, () => pressShortcut(page));
  await seedIsReady(opened);
  return opened;
}

/** Types at the cursor and sends. Gives the message as the site's server got it. */
export async function send(page: Page, site: StandIn, text = '') {
  const before = site.sent.length;
  await composer(page, site).focus();
  if (text) await page.keyboard.insertText(text);
  await page.locator(site.selectors.send).filter({ visible: true }).click();
  await expect.poll(() => site.sent.length).toBe(before + 1);
  return site.sent[before];
}

/** Every record of one of the extension's IndexedDB stores. */
export async function stored(app, store: string, database = 'carryover') {
  return (await app.worker()).evaluate(
    async ([database, store]) => {
      if (!(await indexedDB.databases()).some(({ name }) => name === database)) return [];
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const db = await done(indexedDB.open(database));
      const records = await done(db.transaction(store).objectStore(store).getAll());
      db.close();
      return records;
    },
    [database, store],
  );
}

export async function changeSettings(app, settings: object) {
  await (await app.worker()).evaluate((settings) => chrome.storage.local.set({ settings }), settings);
}

export const chatTabs = (page: Page) =>
  page
    .context()
    .pages()
    .filter((tab) => tab.url().startsWith('https:'));
