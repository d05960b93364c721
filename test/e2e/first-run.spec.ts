import { resolve } from 'node:path';
import { longChat } from '../standins/chats';
import { EXTENSION_DIR, expect, type TestBrowser, test, welcomeTab } from './fixtures';
import { compact, composer, meter, openChat, send } from './user';

/** Installs into the running browser. A second time, the browser takes it for an update. */
async function install({ context }: TestBrowser) {
  const session = await context.browser().newBrowserCDPSession();
  await session.send('Extensions.loadUnpacked', { path: resolve(EXTENSION_DIR) });
}

const welcomeTabs = (app: TestBrowser) => app.context.pages().filter((tab) => tab.url().includes('welcome'));

test.describe('in a browser that is already running', () => {
  test.use({ extensions: [] });

  test('an install welcomes, and open chats work without a reload', async ({ app, standIns }) => {
    const turns = longChat({ messages: 6 });
    const chats = [];
    for (const site of [standIns.chatgpt, standIns.claude]) {
      const page = await app.context.newPage();
      await page.goto(site.addThread(turns).url);
      await composer(page, site).fill('Half a thought');
      chats.push({ site, page });
    }
    await install(app);
    await expect((await welcomeTab(app)).getByRole('heading', { level: 1 })).toBeVisible();
    for (const { site, page } of chats) {
      await expect(meter(page)).toHaveAttribute('aria-valuenow', /^[1-9]/);
      await expect(composer(page, site)).toHaveText('Half a thought');
      const sent = await send(await compact(page), site);
      for (const { text } of turns) expect(sent.text).toContain(text);
    }
  });

  test('an update does not welcome again, and takes over an open chat', async ({ app, page, standIns }) => {
    await install(app);
    await (await welcomeTab(app)).close();
    await openChat(page, standIns.chatgpt.addThread(longChat({ messages: 6 })).url);
    await install(app);
    await expect.poll(() => standIns.chatgpt.threadReads).toBe(2);
    await compact(page);
    await expect(meter(page)).toHaveCount(1);
    expect(welcomeTabs(app)).toEqual([]);
  });
});

test('a restart does not welcome again', async ({ app, standIns }) => {
  await app.restart();
  await openChat(await app.context.newPage(), standIns.chatgpt.addThread(longChat({ messages: 2 })).url);
  expect(welcomeTabs(app)).toEqual([]);
});
