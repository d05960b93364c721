import type { Page } from '@playwright/test';
import { pressShortcut, stopWorker } from '../test/standins/browser';
import { type ChatSize, longChat } from '../test/standins/chats';
import type { StandIn } from '../test/standins/contract';
import { startStandIns } from '../test/standins/server';
import {
  EXTENSION,
  figureShown,
  median,
  ms,
  printHead,
  printRow,
  type Rig,
  repeat,
  withBrowser,
} from './browser/rig';

const CHATS: [string, ChatSize][] = [
  ['10 messages', { messages: 10 }],
  ['200k tokens', { tokens: 200_000 }],
  ['2,500 messages', { messages: 2500 }],
  ['25,000 messages', { messages: 25_000 }],
];

/** Notes when the site has mounted its composer, and when the end of a seed is in it. */
const WATCH_COMPOSER = `new MutationObserver(() => {
  const composer = document.querySelector('.ProseMirror');
  if (composer) window.mountedAt ??= performance.now();
  if (composer?.textContent.includes('End of Carryover seed')) window.seededAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })`;

const FORGET_SUMMARIES = `new Promise((resolve) => {
  indexedDB.open('carryover').onsuccess = ({ target: { result: db } }) => {
    db.transaction('summaries', 'readwrite').objectStore('summaries').clear().onsuccess = resolve;
  };
})`;

const FIGURE_PAINTED = `new Promise((resolve) => new PerformanceObserver((list) =>
  resolve(list.getEntries()[0].renderTime)).observe({ type: 'element', buffered: true }))`;

/** From the key press, with the worker stopped, less the time that the site takes to load. */
async function shortcutMs({ page, context, worker }: Rig, isPrepared: boolean): Promise<number> {
  if (!isPrepared) await (await worker()).evaluate(FORGET_SUMMARIES);
  await stopWorker(page);
  await page.waitForTimeout(500);
  const opened = context.waitForEvent('page', { timeout: 120_000 });
  const pressedAt = Date.now();
  await pressShortcut(page);
  const next: Page = await opened;
  await next.getByText('The seed is ready').waitFor();
  const seededAt = await next.evaluate<number>('performance.timeOrigin + seededAt - mountedAt');
  await next.close();
  return seededAt - pressedAt;
}

/** From the start of the popup's page to the paint of its figure. */
async function popupMs({ page, openPopup }: Rig): Promise<number> {
  const popup = await openPopup(page);
  const paintedAt = await popup.evaluate<number>(FIGURE_PAINTED);
  await popup.close();
  return paintedAt;
}

async function timeChat(rig: Rig, site: StandIn, size: ChatSize): Promise<number[]> {
  await rig.context.addInitScript(WATCH_COMPOSER);
  await rig.page.goto(site.addThread(longChat({ ...size, seed: 47 })).url);
  await figureShown(rig.page);
  // Also lets the digest that is prepared in the background finish.
  await shortcutMs(rig, true);
  const unprepared = await repeat(() => shortcutMs(rig, false));
  const prepared = await repeat(() => shortcutMs(rig, true));
  return [unprepared, prepared, await repeat(() => popupMs(rig))].map(median);
}

export async function run(): Promise<void> {
  const standIns = await startStandIns();
  try {
    for (const site of [standIns.chatgpt, standIns.claude]) {
      printHead(site.host, 'Shortcut to seed', 'With the digest prepared', 'Popup to figure');
      for (const [name, size] of CHATS) {
        printRow(
          name,
          ...(await withBrowser(standIns, [EXTENSION], (rig) => timeChat(rig, site, size))).map(ms),
        );
      }
    }
  } finally {
    await standIns.close();
  }
}
