import { execFileSync } from 'node:child_process';
import type { Page } from 'puppeteer-core';
import { longChat } from '../test/standins/chats';
import { type LaunchedFirefox, launchFirefox } from '../test/standins/firefox';
import { startStandIns } from '../test/standins/server';
import { median, ms, printHead, printRow, repeat } from './browser/rig';

const ROUNDS = 3;
const POLL_MS = 25;
const OVERLAY = `document.querySelector('carryover-overlay')?.shadowRoot`;

const pause = (wait: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, wait));

/** The driver cannot wait on a shadow root or a new tab, so every figure here is up to one poll late. */
async function until<T>(find: () => Promise<T | undefined | false>): Promise<T> {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await pause(POLL_MS)) {
    const found = await find().catch(() => undefined);
    if (found) return found;
  }
  throw new Error('Firefox did not get there in two minutes.');
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function newTab({ browser }: LaunchedFirefox, action: () => Promise<unknown>): Promise<Page> {
  const before = await browser.pages();
  await action();
  return until(async () => (await browser.pages()).find((page) => !before.includes(page)));
}

const holds = (page: Page, condition: string): Promise<unknown> => until(() => page.evaluate(condition));

async function timeChat(firefox: LaunchedFirefox, own: Page, url: string): Promise<number[]> {
  const page = await firefox.browser.newPage();
  const figure = await timed(async () => {
    await page.goto(url);
    await holds(page, `${OVERLAY}?.querySelector('[role=meter]')?.ariaValueNow > 0`);
  });
  const popupView = `browser.extension.getViews({ type: 'popup' })[0]`;
  const popup = await timed(async () => {
    await own.evaluate('browser.action.openPopup()');
    await holds(own, `!!${popupView}?.document.querySelector('[role=meter]')`);
  });
  await holds(own, `${popupView}.document.body.textContent.includes('After')`);
  await own.evaluate(`${popupView}.close()`);
  await pause(300);
  let next: Page | undefined;
  const shortcut = await timed(async () => {
    next = await newTab(firefox, () => firefox.pressKeys('alt+shift+k'));
    await holds(next, `${OVERLAY}?.textContent.includes('The seed is ready')`);
  });
  await next?.close();
  await page.close();
  return [figure, popup, shortcut];
}

/** Needs a display, such as `xvfb-run` gives, and `xdotool`. */
export async function run(): Promise<void> {
  if (!process.env.DISPLAY) return console.log('Skipped: run `xvfb-run -a npm run bench firefox`.');
  execFileSync('npm', ['run', 'build:firefox'], { stdio: 'ignore' });
  const standIns = await startStandIns();
  const firefox = await launchFirefox(standIns);
  try {
    const own = await newTab(firefox, () => firefox.install('.output/firefox-mv3'));
    for (const site of [standIns.chatgpt, standIns.claude]) {
      printHead(site.host, 'Address to figure', 'Popup to figure', 'Shortcut to seed');
      for (const messages of [10, 2500, 25_000]) {
        const chat = (seed: number): string => site.addThread(longChat({ messages, seed: 60 + seed })).url;
        const times = await repeat((seed) => timeChat(firefox, own, chat(seed)), ROUNDS);
        const medians = [0, 1, 2].map((column) => median(times.map((row) => row[column] ?? 0)));
        printRow(`${messages.toLocaleString('en')} messages`, ...medians.map(ms));
      }
    }
  } finally {
    await firefox.close();
    await standIns.close();
  }
}
