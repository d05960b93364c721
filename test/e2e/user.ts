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

/** What Carryover says on the page, apart from anything that the site says. */
export const notice = (page: Page) => page.locator('carryover-overlay .notice');

/** Adds text at the composer's cursor. */
export async function type(page: Page, site: StandIn, text: string) {
  await composer(page, site).focus();
  await page.keyboard.insertText(text);
}

/** Sends a message that the site refuses in the named way. It takes the next one. */
export async function sendRefused(page: Page, site: StandIn, text: string, refusal = 'thread-full') {
  site.options.refuse = () => refusal;
  await send(page, site, text);
  site.options.refuse = () => null;
}

export const retry = (page: Page) => newTabFrom(page, () => button(page, 'Compact and retry').click());

/** The messages with a seed that reached the site, refused or not. */
export const seedsSentTo = (site: StandIn) =>
  site.sent.filter(({ text }) => text.includes('[Carryover seed'));

export const timesIn = (text: string, part: string) => text.split(part).length - 1;

/** Waits until no hand-off is left on disk: the last one has been linked to its thread. */
export const handoffIsDone = (app) => expect.poll(() => stored(app, 'handoffs')).toEqual([]);

/** The popup over `page`, with its saved seeds unfolded. */
export async function openSavedSeeds(app, page: Page) {
  const popup = await app.openPopup(page);
  await expect(popup.getByText('Saved seeds')).toBeVisible();
  if (!(await button(popup, 'Discard').first().isVisible())) await popup.getByText('Saved seeds').click();
  return popup;
}

/** Has Carryover look at the page twice more, so that what it does not do can be asserted. Clears the draft. */
export async function afterNextLook(page: Page, site: StandIn) {
  await type(page, site, 'A draft');
  await expect(meter(page)).toContainText('+');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await expect(meter(page)).not.toContainText('+');
}

export async function pinMessage(page: Page, words: string) {
  // The button may still be beside the message that was pinned last.
  await page.mouse.move(0, 0);
  await expect(button(page, 'Pin message')).toBeHidden();
  await page.getByText(words).last().hover();
  await button(page, 'Pin message').click();
  await expect(page.getByText('It travels word for word')).toBeVisible();
}
