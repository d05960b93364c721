import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { SITES } from '../../src/sites/list';
import { longChat } from '../standins/chats';
import { EXTENSION_DIR, expect, test } from './fixtures';
import { numberedChat, o200kOf } from './thread';
import { changeSettings, composer, meter, openChat, send, tokensOn } from './user';
import { setUp } from './variants';

const roomOn = async (page) => Number(await meter(page).getAttribute('aria-valuemax'));

async function pickModel(page, name) {
  await page.getByTestId('model-selector-dropdown').click();
  await page.getByRole('menuitemradio', { name, exact: true }).click();
}

test('the window follows the plan, and a lower cap wins', async ({ app, page, standIns }) => {
  const rooms = [];
  for (const plan of ['free', 'plus', 'pro']) {
    await openChat(page, setUp(standIns, 'ChatGPT shell', { plan }).addThread(numberedChat(3)).url);
    rooms.push(await roomOn(page));
  }
  // The site's own figures, less the hidden prompt or a quarter, whichever is smaller.
  expect(rooms).toEqual([34_834 - 8708, 52_815 - 13_203, 137_000 - 19_600]);
  await changeSettings(app, { caps: { chatgpt: 10_000 } });
  await expect(meter(page)).toHaveAttribute('aria-valuemax', '10000');
  await changeSettings(app, { caps: { chatgpt: 900_000 } });
  await expect(meter(page)).toHaveAttribute('aria-valuemax', String(rooms[2]));
});

test('switching model in mid-thread changes the window and the tokenizer, with no request', async ({
  page,
  standIns,
}) => {
  const { claude } = standIns;
  await openChat(
    page,
    claude.addThread(longChat({ messages: 40 }), { model: 'claude-sonnet-4-5-20250929' }).url,
  );
  const [older, small] = [await tokensOn(page), await roomOn(page)];
  expect(small).toBeLessThan(190_000);

  await pickModel(page, 'Opus 5');
  await expect.poll(() => tokensOn(page)).toBeGreaterThan(older * 1.15);
  const opus5 = await roomOn(page);
  expect(opus5).toBeGreaterThan(750_000);
  await pickModel(page, 'Opus 5.5');
  await expect.poll(() => roomOn(page)).not.toBe(opus5);
  await pickModel(page, 'Sonnet 4.5');
  await expect.poll(() => tokensOn(page)).toBe(older);
  expect(claude.threadReads).toBe(1);
});

test("an unknown model gets the site's own figure, or is marked unconfirmed", async ({ page, standIns }) => {
  const model = { model: 'claude-lyric-9', name: 'Lyric 9' };
  const site = setUp(standIns, 'Claude merged', {
    models: [{ ...model, hard_limit: 700_000 }],
    defaultModel: model.model,
  });
  await openChat(page, site.addThread(numberedChat(3)).url);
  expect(await roomOn(page)).toBeGreaterThan(500_000);
  await expect(meter(page)).not.toHaveAttribute('aria-valuetext', /unconfirmed/i);
  site.options.models = [model];
  await openChat(page, site.addThread(numberedChat(3)).url);
  await expect(meter(page)).toHaveAttribute('aria-valuetext', /unconfirmed/i);
});

test('images, documents, tools and project knowledge count; a file out of context does not', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'Claude merged');
  const figureWith = async (change, options = {}) => {
    const turns = numberedChat(2);
    Object.assign(turns['tool' in change ? 1 : 0], change);
    await openChat(page, site.addThread(turns, options).url);
    return tokensOn(page);
  };
  const plain = await figureWith({});
  const room = await roomOn(page);
  expect(await figureWith({ attachments: [{ kind: 'image', name: 'a.png', width: 560, height: 280 }] })).toBe(
    plain + 200,
  );
  expect(await figureWith({ attachments: [{ kind: 'pdf', name: 'a.pdf', pages: 10 }] })).toBe(plain + 15_700);
  expect(await figureWith({ tool: { input: 'ls', output: 'file name '.repeat(500) } })).toBeGreaterThan(
    plain + 900,
  );
  await figureWith({}, { project: true });
  await expect.poll(() => roomOn(page)).toBe(room - site.options.knowledgeTokens);
  site.options.upgraded = true;
  expect(
    await figureWith({
      attachments: [{ kind: 'file', name: 'big.log', text: 'a log line\n'.repeat(95_000) }],
    }),
  ).toBeLessThan(plain + 100);
});

test('it grows while a reply streams, and shows what a draft would add', async ({ page, standIns }) => {
  const reply = 'Another sentence of the answer. '.repeat(150).trim();
  const site = setUp(standIns, 'ChatGPT shell', { reply: () => reply, pauseMs: 2500 });
  const turns = numberedChat(3);
  await openChat(page, site.addThread(turns).url);
  const draft = 'Tell me more. '.repeat(30).trim();
  await composer(page, site).fill(draft);
  await expect(meter(page)).toContainText(`+${countTokens(draft)}`);
  await send(page, site);
  const whole = o200kOf(turns) + countTokens(draft) + countTokens(reply);
  await expect.poll(() => tokensOn(page), { intervals: [100] }).toBeGreaterThan(whole - 700);
  expect(await tokensOn(page)).toBeLessThan(whole - 200);
  await expect.poll(() => tokensOn(page)).toBe(whole);
});

test("the badge shows each tab's own percentage and colour", async ({ app, context, page, standIns }) => {
  const { chatgpt } = standIns;
  const other = await context.newPage();
  await openChat(page, chatgpt.addThread(longChat({ tokens: 36_000 })).url);
  await openChat(other, chatgpt.addThread(numberedChat(2)).url);
  const badgeOf = async (tab) =>
    (await app.worker()).evaluate(async (url) => {
      const [{ id: tabId }] = await chrome.tabs.query({ url });
      return [
        await chrome.action.getBadgeText({ tabId }),
        await chrome.action.getBadgeBackgroundColor({ tabId }),
      ];
    }, tab.url());
  const percent = Math.floor((100 * (await tokensOn(page))) / (await roomOn(page)));
  await expect.poll(() => badgeOf(page)).toEqual([`${percent}%`, [194, 65, 12, 255]]);
  await expect.poll(() => badgeOf(other)).toEqual(['1%', [31, 122, 99, 255]]);
});

test("ChatGPT's effort slider changes the window at once", async ({ page, standIns }) => {
  await openChat(page, standIns.chatgpt.addThread(numberedChat(3)).url);
  const instant = await roomOn(page);
  await page.locator('[data-codex-intelligence-trigger]').click();
  await page.getByRole('slider').press('ArrowRight');
  await expect(meter(page)).toHaveAttribute('aria-valuemax', String(262_144 - 28_400));
  await page.getByRole('slider').press('ArrowLeft');
  await expect(meter(page)).toHaveAttribute('aria-valuemax', String(instant));
});

test('an idle tab makes no request, and lets the worker stay stopped', async ({
  context,
  page,
  standIns,
}) => {
  await openChat(page, standIns.chatgpt.addThread(numberedChat(30)).url);
  await page.waitForTimeout(1000);
  const states = [];
  const session = await context.newCDPSession(page);
  session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => states.push(versions[0].runningStatus));
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await expect.poll(() => states.at(-1)).toBe('stopped');
  const requests = standIns.requests.length;
  await page.waitForTimeout(4000);
  expect(states.at(-1)).toBe('stopped');
  expect(standIns.requests).toHaveLength(requests);
});

test('a content script stays within 120 kB', () => {
  const folder = join(EXTENSION_DIR, 'content-scripts');
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes).toHaveLength(SITES.length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(120_000);
});
