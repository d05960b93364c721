import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { longChat } from '../test/standins/chats';
import type { ScriptedTurn, StandIn } from '../test/standins/contract';
import { type StandIns, startStandIns } from '../test/standins/server';
import { extensionCost, heapMegabytes, type PageCost } from './browser/profile';
import { EXTENSION, figureShown, median, ms, printHead, printRow, repeat, withBrowser } from './browser/rig';

const SETTLE_MS = 3000;
/** One opening can cost twice what the next does, as the browser shares the cores with the stand-in. */
const OPENINGS = 11;
const REPLY = longChat({ messages: 40, seed: 9 })
  .filter(({ role }) => role === 'assistant')
  .map(({ text }) => text)
  .join('\n\n');

const medians = (costs: PageCost[]): string[] => [
  ms(median(costs.map((cost) => cost.totalMs))),
  ms(Math.max(...costs.map((cost) => cost.longestMs))),
];

/** 2,500 messages, each reply made of so many generated ones. A real thread this long is about 8 MB. */
function chatOf(replies: number, seed: number): ScriptedTurn[] {
  const turns = longChat({ messages: 2500, seed });
  const joined = (from: number): string =>
    Array.from({ length: replies }, (_, step) => turns[(from + 2 * step) % turns.length]?.text).join('\n\n');
  return turns.map((turn, index) => (turn.role === 'user' ? turn : { ...turn, text: joined(index) }));
}

/** From a page of the same site, so that the profiler stays with one process. */
async function costOfOpening(
  page: Page,
  site: StandIn,
  url: string,
  settled: () => Promise<unknown>,
): Promise<PageCost> {
  await page.goto(site.newChatUrl);
  return extensionCost(page, async () => {
    await page.goto(url);
    await settled();
  });
}

async function opening(standIns: StandIns, peers: string[]): Promise<void> {
  // On this back end the page fetches the thread itself, which some peers depend on.
  standIns.claude.options.backEnd = 'legacy';
  printHead('Opening a 2,500-message Claude chat', 'Thread', "Time on the page's thread", 'Longest task');
  for (const [size, replies] of Object.entries({ 'short replies': 1, 'long replies': 14 })) {
    for (const folder of [EXTENSION, ...peers]) {
      const costs = await withBrowser(standIns, [folder], ({ page }) =>
        repeat((seed) => {
          const { url } = standIns.claude.addThread(chatOf(replies, seed + 20));
          return costOfOpening(page, standIns.claude, url, () => page.waitForTimeout(SETTLE_MS));
        }, OPENINGS),
      );
      printRow(folder === EXTENSION ? 'Carryover' : basename(resolve(folder)), size, ...medians(costs));
    }
  }
}

async function sendAndWait(page: Page, site: StandIn): Promise<void> {
  await page.locator(site.selectors.composer).fill('One more question.');
  await page.locator(site.selectors.send).click();
  await page.waitForTimeout(SETTLE_MS);
}

async function use(standIns: StandIns, site: StandIn): Promise<void> {
  printHead(
    site.host,
    'Thread',
    'Figure shown after',
    'Opening',
    'A new round',
    'Typing',
    'Scrolling',
    'Longest task',
  );
  site.options.reply = () => REPLY;
  for (const messages of [24, 2500, 25_000]) {
    const { url } = site.addThread(longChat({ messages, seed: 31 }));
    await withBrowser(standIns, [EXTENSION], async ({ page }) => {
      let bytes = 0;
      page.on('requestfinished', async (request) => {
        const sizes = request.resourceType() === 'fetch' ? await request.sizes().catch(() => null) : null;
        bytes = Math.max(bytes, sizes?.responseBodySize ?? 0);
      });
      let shownMs = 0;
      const opened = await costOfOpening(page, site, url, async () => {
        await figureShown(page);
        shownMs = await page.evaluate(() => performance.now());
        await page.waitForTimeout(SETTLE_MS);
      });
      const rounds = await repeat(() => extensionCost(page, () => sendAndWait(page, site)));
      const typing = await extensionCost(page, () =>
        page
          .locator(site.selectors.composer)
          .pressSequentially(REPLY.slice(0, 60).replaceAll('\n', ' '), { delay: 40 }),
      );
      await page.mouse.move(700, 300);
      const scrolling = await extensionCost(page, () =>
        repeat(async () => {
          await page.mouse.wheel(0, -400);
          await page.waitForTimeout(60);
        }, 30),
      );
      const longest = Math.max(...[opened, ...rounds, typing, scrolling].map((cost) => cost.longestMs));
      const totals = [
        opened.totalMs,
        median(rounds.map((cost) => cost.totalMs)),
        typing.totalMs,
        scrolling.totalMs,
      ];
      printRow(
        `${messages.toLocaleString('en')} messages`,
        `${(bytes / 1e6).toFixed(1)} MB`,
        ms(shownMs),
        ...totals.map(ms),
        ms(longest),
      );
    });
  }
}

async function idleAndMemory(standIns: StandIns): Promise<void> {
  standIns.reset();
  const titles = Array.from({ length: 50 }, (_, index) => `Chat number ${index}.`);
  const urls = titles.map(
    (title, seed) => standIns.claude.addThread(longChat({ messages: 500, seed }), { title }).url,
  );
  printHead('Chats of 500 messages in one tab', 'Heap after 10', 'After 30', 'After 50', 'Then 5 s idle');
  for (const extensions of [[EXTENSION], []]) {
    await withBrowser(standIns, extensions, async ({ page }) => {
      await page.goto(standIns.claude.newChatUrl);
      const heaps: string[] = [];
      for (const [index, url] of urls.entries()) {
        await page.evaluate((url) => {
          history.pushState(null, '', url);
          dispatchEvent(new PopStateEvent('popstate'));
        }, url);
        await page.waitForTimeout(700);
        if (index % 20 === 9) heaps.push(`${(await heapMegabytes(page)).toFixed(1)} MB`);
      }
      await page.waitForTimeout(SETTLE_MS);
      const requests = standIns.requests.length;
      const { totalMs } = await extensionCost(page, () => page.waitForTimeout(5000));
      printRow(
        extensions.length ? 'Carryover' : 'No extension',
        ...heaps,
        `${ms(totalMs)}, ${standIns.requests.length - requests} requests`,
      );
    });
  }
}

function sizes(): void {
  printHead('Script', 'Size');
  const scripts = readdirSync(join(EXTENSION, 'content-scripts')).map((name) => `content-scripts/${name}`);
  for (const file of [...scripts, 'markdown.js', 'new-chat.js'])
    printRow(file, `${(statSync(join(EXTENSION, file)).size / 1000).toFixed(0)} kB`);
}

/** What the extension costs a chat page. `peers` are folders of other unpacked extensions. */
export async function run(peers: string[]): Promise<void> {
  const standIns = await startStandIns();
  try {
    sizes();
    await opening(standIns, peers);
    standIns.reset();
    await use(standIns, standIns.chatgpt);
    await use(standIns, standIns.claude);
    await idleAndMemory(standIns);
  } finally {
    await standIns.close();
  }
}
