import { delay } from '../../src/platform/delay';
import { timed } from '../browser/rig';
import { type Driver, holds, type Tab, tabFrom, until } from './driver';

const OVERLAY = `document.querySelector('carryover-overlay')?.shadowRoot`;
const POPUP = `chrome.extension.getViews({ type: 'popup' })[0]?.document`;
const QUERY = 'which message says how to install it';
/** Lets the browser finish closing a tab or a popup, which is no part of the next step. */
const SETTLE_MS = 500;

const press = (name: string, root = 'document'): string =>
  `[...${root}.querySelectorAll('button')].findLast((each) => each.textContent.trim() === '${name}').click()`;
const says = (text: string, root = 'document.body'): string => `${root}?.textContent.includes('${text}')`;

/** One chat's way through every interface, with the time of each step. */
export class Journey {
  readonly times = new Map<string, number>();
  readonly #driver: Driver;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  async take(url: string): Promise<void> {
    const chat = await this.#open(url);
    await this.#popup();
    await this.#review(chat);
    const next = await this.#compact(chat);
    await this.#recall(next);
    await this.#history();
    await next.close();
    await chat.close();
  }

  async #step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    let result: Result | undefined;
    this.times.set(name, await timed(async () => (result = await work())));
    return result as Result;
  }

  async #open(url: string): Promise<Tab> {
    const chat = await this.#driver.newTab();
    await chat.bringToFront();
    await delay(SETTLE_MS);
    await this.#step('Page: address to figure', async () => {
      await chat.goto(url);
      await holds(chat, `${OVERLAY}?.querySelector('[role=meter]')?.ariaValueNow > 0`);
    });
    return chat;
  }

  /** Opened the moment the figure appears, which is when the worker is busiest. */
  async #popup(): Promise<void> {
    const { own } = this.#driver;
    await this.#step('Popup: to figure', async () => {
      await own.evaluate('void chrome.action.openPopup()');
      await holds(own, `${POPUP}?.querySelector('[role=meter]')`);
    });
    await this.#step('Popup: then to the seed’s size', () => holds(own, says('After', `${POPUP}?.body`)));
  }

  async #review(chat: Tab): Promise<void> {
    const driver = this.#driver;
    const review = await this.#step('Review: click to seed', async () => {
      const tab = await tabFrom(driver, () => driver.own.evaluate(press('Review first', POPUP)));
      await holds(tab, `document.querySelector('textarea')?.value.includes('Carryover seed')`);
      return tab;
    });
    await review.close();
    await chat.bringToFront();
    await delay(SETTLE_MS);
  }

  async #compact(chat: Tab): Promise<Tab> {
    const driver = this.#driver;
    const next = await this.#step('Shortcut: to seed in the composer', async () => {
      const tab = await tabFrom(driver, () => driver.pressShortcut(chat, 'K'));
      await holds(tab, says('The seed is ready', OVERLAY));
      return tab;
    });
    await next.keyboard.type('Go on');
    await next.keyboard.press('Enter');
    await holds(next, says('can carry on from here.'));
    return next;
  }

  async #recall(next: Tab): Promise<void> {
    const frame = await this.#step('Recall: shortcut to searchable', async () => {
      await this.#driver.pressShortcut(next, 'Y');
      const opened = await until('the recall frame', async () => next.frames()[1]);
      await holds(opened, says('thread to search'));
      return opened;
    });
    await this.#step('Recall: query to passages', async () => {
      await frame.evaluate(`Object.assign(document.querySelector('input'), { value: '${QUERY}' })
        .dispatchEvent(new Event('input'))`);
      await holds(frame, `document.querySelector('[role=option]')`);
    });
  }

  async #history(): Promise<void> {
    const driver = this.#driver;
    const page = await this.#step('History: to the list', async () => {
      const tab = await tabFrom(driver, () =>
        driver.own.evaluate(`void chrome.tabs.create({ url: '/history.html' })`),
      );
      await holds(tab, `document.querySelector('article')`);
      return tab;
    });
    await this.#step('History: click to transcript', async () => {
      await page.evaluate(press('Transcript'));
      await holds(page, `document.querySelector('.sheet')`);
    });
    await page.evaluate(`document.querySelector('dialog[open]').close()`);
    await delay(SETTLE_MS);
    const path = await this.#step('Export: click to file', () =>
      driver.download(page, () => page.evaluate(press('Export everything'))),
    );
    await this.#empty(page);
    await this.#step('Import: file to list', async () => {
      await driver.upload(page, path);
      await holds(page, `document.querySelector('article')`);
    });
    await this.#empty(page);
    await page.close();
  }

  async #empty(history: Tab): Promise<void> {
    await history.evaluate(press('Delete everything'));
    await holds(history, `document.querySelector('dialog[open]')`);
    await history.evaluate(press('Delete everything', `document.querySelector('dialog[open]')`));
    await holds(history, `!document.querySelector('article')`);
    await delay(SETTLE_MS);
  }
}
