import type { Frame, Page } from 'puppeteer-core';
import type { StandIn } from '../standins/contract';
import { type LaunchedFirefox, launchFirefox } from '../standins/firefox';
import { test as base, expect } from './fixtures';

/* Playwright cannot load an add-on into Firefox, so Puppeteer drives it: this is `user.ts` in its terms. */

const BUILD = '.output/firefox-mv3';

/** `own` is the installed add-on's welcome tab. With `addOn: null`, nothing is installed. */
export const test = base.extend<{ addOn: string | null; firefox: LaunchedFirefox; own: Page }>({
  addOn: [BUILD, { option: true }],
  firefox: async ({ standIns }, use) => {
    const firefox = await launchFirefox(standIns);
    await use(firefox);
    await firefox.close();
  },
  own: [async ({ firefox, addOn }, use) => use(addOn && (await install(firefox, addOn))), { auto: true }],
});

/** The tab that `action` opens. */
export async function newTabFrom({ browser }: LaunchedFirefox, action: () => Promise<unknown>) {
  const before = await browser.pages();
  await action();
  const find = async () => (await browser.pages()).find((page) => !before.includes(page));
  await expect.poll(find).toBeDefined();
  return find();
}

/** Gives the welcome tab, through which a test reaches the extension's other pages and its API. */
export async function install(firefox: LaunchedFirefox, addOn = BUILD) {
  const welcome = await newTabFrom(firefox, () => firefox.install(addOn));
  await sees(welcome, 'Long chats, carried over.');
  return welcome;
}

/** Null while the page is between two documents. */
const look = (page: Page | Frame, read: () => unknown) => page.evaluate(read).catch(() => null);

const wordsOn = (page: Page | Frame) =>
  look(page, () => {
    const overlay = document.querySelector('carryover-overlay')?.shadowRoot;
    return `${overlay?.textContent ?? ''}\n${document.body.textContent}`;
  });

export const sees = (page: Page | Frame, text: string) =>
  expect.poll(() => wordsOn(page)).toEqual(expect.stringContaining(text));

export const tokensOn = (page: Page) =>
  look(page, () => {
    const overlay = document.querySelector('carryover-overlay')?.shadowRoot;
    return Number(overlay?.querySelector('[role=meter]')?.getAttribute('aria-valuenow') ?? -1);
  }).then((tokens) => tokens ?? -1);

/** Polls, because Puppeteer's own waiting does not notice changes in a shadow root. */
export const click = (page: Page, selector: string) =>
  expect(() => page.click(selector)).toPass({ timeout: 20_000 });

/** Without the one pseudo-class that only Playwright knows. */
export const composerOf = (site: StandIn) => site.selectors.composer.replace(':visible', '');

export const press = (page: Page, name: string) => click(page, `>>> button::-p-text(${name})`);

export async function openChat(firefox: LaunchedFirefox, url: string) {
  const page = await firefox.browser.newPage();
  await page.goto(url);
  await expect.poll(() => tokensOn(page)).toBeGreaterThan(0);
  return page;
}

export const openOwnPage = (firefox: LaunchedFirefox, own: Page, url: string) =>
  newTabFrom(firefox, () => own.evaluate((url) => browser.tabs.create({ url }).then(() => {}), url));

/** Presses the shortcut and waits for the seed in the new tab. */
export async function compact(firefox: LaunchedFirefox, page: Page) {
  await page.bringToFront();
  const opened = await newTabFrom(firefox, () => firefox.pressKeys('alt+shift+k'));
  await sees(opened, 'The seed is ready');
  return opened;
}

/** Types at the cursor and presses Enter. Gives the message as the site's server got it. */
export async function send(page: Page, site: StandIn, text: string) {
  const before = site.sent.length;
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await expect.poll(() => site.sent.length).toBe(before + 1);
  return site.sent[before];
}

/** The driver does not list the popup, but the extension's own pages can see into it. */
export async function openPopup(firefox: LaunchedFirefox, own: Page) {
  await own.evaluate(() => browser.action.openPopup());
  return {
    words: () => look(own, () => browser.extension.getViews({ type: 'popup' })[0].document.body.textContent),
    async press(name: string) {
      const [x, y] = await own.evaluate((name) => {
        const [popup] = browser.extension.getViews({ type: 'popup' });
        const button = [...popup.document.querySelectorAll('button')].find(
          (each) => each.textContent === name,
        );
        const { x, y, width, height } = button.getBoundingClientRect();
        return [popup.mozInnerScreenX + x + width / 2, popup.mozInnerScreenY + y + height / 2];
      }, name);
      await firefox.clickAt(x, y);
    },
  };
}
