import { longChat } from '../standins/chats';
import { expect, pressShortcut, stopWorker, test } from './fixtures';
import { filesHolding, inMemory, onDisk } from './storage';
import {
  button,
  changeSettings,
  compact,
  composer,
  meter,
  newTabFrom,
  notice,
  openChat,
  openSavedSeeds,
  seedIsReady,
  send,
} from './user';
import { setUp } from './variants';

/** It repeats nothing, so that compression leaves it whole. */
const CANARY = 'Qz7xKv9Jw3Yb5Hn8';
const CHAT = [{ role: 'user', text: `My secret is ${CANARY}.` }, ...longChat({ tokens: 12_000 }).slice(1)];

test('the search of the profile does find an ordinary chat', async ({ app, page, standIns }) => {
  await openChat(page, standIns.chatgpt.addThread(CHAT).url);
  await compact(page);
  expect((await filesHolding(app, CANARY)).filter((file) => file.includes('chrome-extension'))).not.toEqual(
    [],
  );
});

for (const [variant, options] of [
  ['ChatGPT shell', { temporaryDialog: true }],
  ['ChatGPT classic', { temporaryIdInUrl: false, temporaryReadable: false }],
  ['Claude merged', { temporaryIdInUrl: true }],
  ['Claude legacy', { temporaryIdInUrl: false }],
] as const) {
  test(`${variant}: a temporary chat begun on its own page continues as one, and leaves nothing on disk`, async ({
    app,
    page,
    standIns,
  }) => {
    const long = CHAT.map(({ text }) => text)
      .join('\n\n')
      .slice(0, 9000);
    const site = setUp(standIns, variant, {
      ...options,
      chunkDelayMs: 0,
      reply: ({ text }) => (text === 'More' ? long : 'Noted.'),
    });
    await changeSettings(app, { seedTokens: 1000 });
    await page.goto(site.temporaryChatUrl);
    await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
    if (options.temporaryDialog) await button(page, 'Continue').click();
    for (const text of [CHAT[0].text, 'More', 'Thanks']) {
      await send(page, site, text);
      await expect(page.getByRole('button', { name: /^Stop/ })).toHaveCount(0);
    }
    const next = await compact(page);
    expect(await inMemory(app)).toContain('summaries/');
    const sent = await send(next, site);
    expect(sent).toMatchObject({ temporary: true, text: expect.stringContaining(CANARY) });
    await expect.poll(() => inMemory(app)).not.toContain('handoffs/');
    expect(await onDisk(app)).toEqual({});
    // This page reads the thread itself after each reply, and the browser caches that.
    const isThePages = (file) => variant === 'Claude legacy' && file.startsWith('Default/Cache/');
    expect((await filesHolding(app, CANARY)).filter((file) => !isThePages(file))).toEqual([]);
  });
}

test("a temporary chat's seed survives a stopped worker, but not a restart", async ({
  app,
  page,
  standIns,
}) => {
  const site = standIns.claude;
  await openChat(page, site.addThread(CHAT, { temporary: true }).url);
  await (await compact(page)).close();
  await stopWorker(page);
  const popup = await openSavedSeeds(app, page);
  const next = await newTabFrom(page, () => button(popup, 'Resume').click());
  await seedIsReady(next);
  await expect(next).toHaveURL(/incognito/);
  await app.restart();
  expect(await inMemory(app)).not.toContain(CANARY);
  expect(await onDisk(app)).toEqual({});
});

for (const variant of ['ChatGPT classic', 'Claude legacy'] as const) {
  test(`${variant}: nothing goes into a new chat whose address says temporary and whose page does not`, async ({
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant);
    await openChat(page, site.addThread(CHAT, { temporary: true }).url);
    site.options.temporaryIgnored = true;
    const next = await newTabFrom(page, () => pressShortcut(page));
    await expect(notice(next)).toContainText('nothing was put in it');
    await expect(composer(next, site)).toHaveText('');
  });
}

test('a chat in a private window continues there, and is forgotten when the window closes', async ({
  app,
  page,
  standIns,
}) => {
  const { host: extensionId } = new URL((await app.worker()).url());
  await page.goto('chrome://extensions');
  const restarted = app.context.waitForEvent('serviceworker');
  await page.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, extensionId);
  const worker = await restarted;
  const { url } = standIns.chatgpt.addThread(CHAT);
  const { id, tabs } = await worker.evaluate((url) => chrome.windows.create({ url, incognito: true }), url);

  // Playwright does not list a private window's pages, so this says to the tab what the popup's button says.
  const command = { id: 1, type: 'command', data: { type: 'compact' }, timestamp: 0 };
  await expect(() =>
    worker.evaluate(([id, command]) => chrome.tabs.sendMessage(id, command), [tabs[0].id, command]),
  ).toPass();
  await expect.poll(() => inMemory(app)).toContain('"step":"verified"');
  expect(await worker.evaluate((windowId) => chrome.tabs.query({ windowId }), id)).toHaveLength(2);
  expect(await onDisk(app)).toEqual({});

  // Nor can it hover there, so the pin is sent from the content script's world.
  const pin = {
    thread: { id: url.split('/').at(-1), url, temporary: false },
    pinning: { pins: [{ id: '1', role: 'user', text: 'PINNED' }], unpinned: [] },
  };
  await worker.evaluate(
    ([tabId, data]) =>
      chrome.scripting.executeScript({
        target: { tabId },
        func: (data) => chrome.runtime.sendMessage({ id: 2, type: 'savePins', data, timestamp: 0 }),
        args: [data],
      }),
    [tabs[0].id, pin],
  );
  expect(await inMemory(app)).toContain('PINNED');

  await worker.evaluate((id) => chrome.windows.remove(id), id);
  await expect.poll(() => inMemory(app)).not.toMatch(/handoffs\/|summaries\/|PINNED/);
  expect(await filesHolding(app, CANARY)).toEqual([]);
});
