import { expect, pressShortcut, test } from './fixtures';
import { numberedChat, o200kOf, placesIn, placesOf, scrollerOn } from './thread';
import {
  button,
  chatTabs,
  compact,
  meter,
  newTabFrom,
  openChat,
  seedIsReady,
  send,
  stored,
  tokensOn,
} from './user';
import { EVERY_VARIANT, setUp } from './variants';

const seedOf = async (app) => (await stored(app, 'handoffs'))[0].seed;
const agree = (page) => button(page, 'Compact what was read');

const CAUSES = [
  [401, /signed out/],
  [404, /could not find this chat/],
  [429, /limiting requests/],
  ['html', /web page in place of data/],
  ['unknown-shape', /not in a form/],
] as const;

for (const variant of ['ChatGPT shell', 'Claude merged'] as const) {
  test(`${variant}: each failed read falls back to the page, and names its cause`, async ({
    app,
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, { retryAfterSeconds: 1 });
    await openChat(page, site.addThread(numberedChat(2)).url);
    const room = Number(await meter(page).getAttribute('aria-valuemax'));
    for (const [readFault, cause] of CAUSES.toSorted(([a]) => (a === 429 ? 1 : -1))) {
      site.options.readFault = readFault;
      await openChat(page, site.addThread(numberedChat(40)).url);
      await expect(meter(page)).toContainText(/at least/i);
      // The plan is still known, though the chat's model may not be.
      expect(Number(await meter(page).getAttribute('aria-valuemax')) / room).toBeCloseTo(1, 1);
      const popup = await app.openPopup(page);
      await expect(popup.getByText(cause)).toBeVisible();
      await popup.close();
    }
  });
}

for (const variant of EVERY_VARIANT) {
  test(`${variant}: with no JSON, scrolling collects every turn once and goes back`, async ({
    app,
    page,
    standIns,
  }) => {
    test.slow();
    const site = setUp(standIns, variant, { readFault: 404 });
    const turns = numberedChat(40).map((turn, index) =>
      index % 6 === 2 ? { ...turn, text: 'continue' } : turn,
    );
    await openChat(page, site.addThread(turns).url);
    const scroller = await scrollerOn(page);
    await scroller.evaluate((element) => element.scrollBy(0, -900));
    const inView = () =>
      page.evaluate(
        () =>
          [...document.querySelectorAll('p')].find(
            (p) => /^A\d/.test(p.textContent) && p.getBoundingClientRect().top > 200,
          )?.textContent,
      );
    await page.waitForTimeout(400);
    const before = await inView();

    const next = newTabFrom(page, async () => {
      await pressShortcut(page);
      // These two show no sign of which turn is the first.
      if (variant === 'ChatGPT shell' || variant === 'Claude merged') {
        await expect(page.getByText(/^Found /)).toContainText('80 messages, beginning “Q0', {
          timeout: 25_000,
        });
        await agree(page).click();
      }
    });
    await seedIsReady(await next);
    const seed = await seedOf(app);
    expect(placesIn(seed)).toEqual(placesOf(turns));
    expect(seed.match(/^continue$/gm)).toHaveLength(13);
    expect(await inView()).toBe(before);
  });
}

for (const variant of ['ChatGPT shell', 'Claude merged'] as const) {
  test(`${variant}: a stalled loader is not taken for the top, and nothing opens unasked`, async ({
    app,
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, { readFault: 404, loaderStalls: true });
    await openChat(page, site.addThread(numberedChat(40)).url);
    await pressShortcut(page);
    await expect(page.getByText('This may be only part of the chat')).toBeVisible({ timeout: 25_000 });
    await expect(meter(page)).toContainText(/at least/i);
    expect(chatTabs(page)).toHaveLength(1);
    await seedIsReady(await newTabFrom(page, () => agree(page).click()));
    expect(await seedOf(app)).toMatch(/could not be read|missing/i);
  });
}

test('a page that gives one side only is unreadable, not a figure', async ({ page, standIns }) => {
  const site = setUp(standIns, 'Claude legacy', { readFault: 404, transcriptRows: false });
  await page.goto(site.addThread(numberedChat(4).filter(({ role }) => role === 'user')).url);
  await expect(page.getByText('Q3.').first()).toBeAttached();
  await pressShortcut(page);
  await expect(page.getByText('Carryover cannot read this page')).toBeVisible();
  await expect(page.getByText(/only one side/).first()).toBeVisible();
  expect(chatTabs(page)).toHaveLength(1);
});

for (const temporaryReadable of [true, false]) {
  test(`a temporary chat whose tree is ${temporaryReadable ? 200 : 404} is never taken for another`, async ({
    page,
    standIns,
  }) => {
    const site = setUp(standIns, 'ChatGPT shell', { temporaryReadable, reply: () => 'A0. Secret reply.' });
    site.addThread(numberedChat(9, 'saved things'));
    await page.goto(site.temporaryChatUrl);
    await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
    await send(page, site, 'Q0. Secret question.');
    await expect.poll(() => tokensOn(page)).toBeGreaterThan(10);
    const sent = await send(await compact(page), site);
    expect(placesIn(sent.text)).toEqual(['Q0', 'A0']);
    expect(sent.temporary).toBe(true);
  });
}

test('after a 429 every tab waits, shows the last figure as stale, and reads once when told to', async ({
  context,
  page,
  standIns,
}) => {
  const { chatgpt } = standIns;
  const turns = numberedChat(40);
  const thread = chatgpt.addThread(turns);
  await openChat(page, thread.url);
  const room = await meter(page).getAttribute('aria-valuemax');
  Object.assign(chatgpt.options, { readFault: 429, retryAfterSeconds: 8 });
  await openChat(page, thread.url);
  await expect(meter(page)).toContainText(/out of date/i);
  expect(await tokensOn(page)).toBe(o200kOf(turns));
  await expect(meter(page)).toHaveAttribute('aria-valuemax', room);

  const other = await context.newPage();
  await openChat(other, chatgpt.addThread(numberedChat(30)).url);
  await expect(meter(other)).toHaveAttribute('aria-valuetext', /limit is unconfirmed/);
  await other.close();
  expect(chatgpt.threadReads).toBe(2);
  chatgpt.options.readFault = null;
  await expect(meter(page)).not.toContainText(/out of date/i);
  expect(chatgpt.threadReads).toBe(3);
});

test('a 429 with no Retry-After stops reads in every chat, so the page can still load', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'ChatGPT shell', { readFault: 429, retryAfterSeconds: null });
  const threads = ['One', 'Two', 'Three'].map((title) => site.addThread(numberedChat(20, title), { title }));
  await openChat(page, threads[0].url);
  for (const title of ['Two', 'Three', 'One']) {
    await page.getByRole('link', { name: title }).click();
    await expect(
      page.getByText(`A19. One more thing about ${title}`).filter({ visible: true }),
    ).toBeVisible();
    await expect(meter(page)).toContainText(/at least/i);
  }
  expect(site.threadReads).toBe(1);
});

test('"Check this page" tests what the adapter relies on, and its report holds no chat', async ({
  app,
  page,
  standIns,
}) => {
  const { claude } = standIns;
  const thread = claude.addThread(numberedChat(20), { title: 'Private title' });
  const report = async () => {
    await openChat(page, thread.url);
    const popup = await app.openPopup(page);
    await popup.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
    });
    await popup.getByText('Check this page').click();
    await popup.getByRole('button', { name: /copy/i }).click();
    const text = await popup.evaluate(() => window.copied);
    await popup.close();
    expect(text).not.toMatch(/kites|Private title|[0-9a-f]{8}-[0-9a-f]{4}/);
    return text;
  };
  expect(await report()).not.toMatch(/fail/i);
  claude.options.readFault = 404;
  expect(await report()).toMatch(/fail.*Thread read|Thread read.*fail/i);
});
