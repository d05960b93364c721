import { expect, pressShortcut, test } from './fixtures';
import { numberedChat, o200kOf, placesIn, placesOf } from './thread';
import { button, chatTabs, compact, meter, newTabFrom, openChat, send, stored, tokensOn } from './user';
import { EVERY_VARIANT, setUp } from './variants';

const seededPlaces = async (app) => placesIn((await stored(app, 'handoffs'))[0].seed);
const isSure = (page) => expect(meter(page)).not.toHaveAttribute('aria-valuetext', /at least/i);

for (const variant of EVERY_VARIANT) {
  test(`${variant}: back, forward and an edit of the first message, on a page that is never still`, async ({
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, { reply: () => 'Yes.', chunkDelayMs: 0 });
    site.addThread(numberedChat(40), { title: 'Kites' });
    await openChat(page, site.addThread(numberedChat(2, 'boats')).url);
    await page.evaluate(() => setInterval(() => document.body.toggleAttribute('data-tick'), 20));
    const few = await tokensOn(page);
    await page.getByRole('link', { name: 'Kites' }).click();
    await expect.poll(() => tokensOn(page)).toBeGreaterThan(few * 10);
    const many = await tokensOn(page);
    for (const [step, figure] of [
      ['goBack', few],
      ['goForward', many],
      ['goBack', few],
    ]) {
      await page[step]();
      await expect(meter(page)).toHaveAttribute('aria-valuenow', String(figure));
      await isSure(page);
    }
    await expect(
      page.getByText('A1. One more thing about boats').filter({ visible: true }).last(),
    ).toBeVisible();
    await button(page, /^Edit( message)?$/)
      .filter({ visible: true })
      .first()
      .click();
    await page.getByRole('textbox', { name: 'Edit message' }).fill('Edited?');
    await button(page, 'Save').click();
    await expect.poll(() => tokensOn(page)).toBeLessThan(few / 4);
    await isSure(page);
  });

  test(`${variant}: a reply that is stopped is carried as far as it got`, async ({ app, page, standIns }) => {
    const reply = `A3. ${'It goes on. '.repeat(60)}A4. The end.`;
    const site = setUp(standIns, variant, { reply: () => reply, pauseMs: 20_000 });
    await openChat(page, site.addThread(numberedChat(3)).url);
    await send(page, site, 'Q3. More?');
    await expect(page.getByText('It goes on. It goes on.').last()).toBeAttached();
    await button(page, /^Stop/).filter({ visible: true }).click();
    await compact(page);
    expect(await seededPlaces(app)).toEqual(placesOf(numberedChat(4)));
  });
}

test('a project thread opened by its bare id is read once, and continues in its project', async ({
  page,
  standIns: { chatgpt },
}) => {
  const turns = numberedChat(10);
  const { id } = chatgpt.addThread(turns, { project: true });
  await openChat(page, `https://chatgpt.com/c/${id}`);
  await page.waitForURL(/g-p-[0-9a-f]{32}-/);
  expect(await tokensOn(page)).toBe(o200kOf(turns));
  expect((await send(await compact(page), chatgpt)).project).toBe(true);
  expect(chatgpt.threadReads).toBe(1);
});

test("a new chat in a project allows for the project's knowledge", async ({ page, standIns: { claude } }) => {
  await page.goto(claude.newChatUrl);
  await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
  const room = Number(await meter(page).getAttribute('aria-valuemax'));
  await openChat(page, claude.addThread(numberedChat(1), { project: true }).url);
  const next = await compact(page);
  await expect(meter(next)).toHaveAttribute('aria-valuemax', String(room - claude.options.knowledgeTokens));
});

for (const replyMarkup of ['merged', 'response', 'message', 'unknown']) {
  test(`Claude's ${replyMarkup} reply markup is read with no JSON and no toolbars`, async ({
    app,
    page,
    standIns,
  }) => {
    const options = { replyMarkup, readFault: 404, actionBars: 'on-hover', reply: () => 'A2. Last.' };
    const site = setUp(standIns, 'Claude legacy', options);
    await openChat(page, site.addThread(numberedChat(2)).url);
    await send(page, site, 'Q2. More?');
    await expect(page.getByText('A2. Last.').last()).toBeAttached();
    await newTabFrom(page, async () => {
      await pressShortcut(page);
      // This markup belongs to a page that does not say which turn is the first.
      if (replyMarkup === 'merged') await button(page, 'Compact what was read').click();
    });
    expect(await seededPlaces(app)).toEqual(placesOf(numberedChat(3)));
  });
}

test('scrolling collects a prompt that is only a paste', async ({ app, page, standIns }) => {
  const site = setUp(standIns, 'Claude legacy', { readFault: 404 });
  const turns = numberedChat(12);
  turns[4] = {
    role: 'user',
    text: '',
    attachments: [{ kind: 'paste', name: '', text: 'log '.repeat(2000) }],
  };
  await openChat(page, site.addThread(turns).url);
  await compact(page);
  expect(await seededPlaces(app)).toEqual(placesOf(turns));
});

test("a sidebar with the transcript's classes is not scrolled in its place", async ({
  app,
  page,
  standIns,
}) => {
  const turns = numberedChat(12);
  await openChat(page, setUp(standIns, 'Claude legacy', { readFault: 404 }).addThread(turns).url);
  await page.locator('[data-autoscroll-container]').evaluate((scroller) => {
    const sidebar = Object.assign(document.createElement('div'), { className: scroller.className });
    sidebar.style.cssText = 'position:fixed;width:40px;height:300px;overflow-y:auto';
    sidebar.appendChild(document.createElement('div')).style.height = '90000px';
    document.body.prepend(sidebar);
  });
  await compact(page);
  expect(await seededPlaces(app)).toEqual(placesOf(turns));
});

test('one meter stays in view when the composer is removed', async ({ page, standIns: { claude } }) => {
  await openChat(page, claude.addThread(numberedChat(3)).url);
  const before = await meter(page).boundingBox();
  await page.locator('[data-cds="ChatComposer"]').evaluate((frame) => frame.remove());
  await expect.poll(() => meter(page).boundingBox()).not.toEqual(before);
  await expect(meter(page)).toHaveCount(1);
  await expect(meter(page)).toBeInViewport({ ratio: 1 });
});

test('a thread past the size limit is refused, read once, and given no figure', async ({
  page,
  standIns: { claude },
}) => {
  const { id, url } = claude.addThread(numberedChat(3));
  const chat_messages = Array.from({ length: 100_002 }, (_, index) => ({
    uuid: `m${index}`,
    parent_message_uuid: index ? `m${index - 1}` : '00000000-0000-4000-8000-000000000000',
    sender: index % 2 ? 'assistant' : 'human',
    index,
    text: 'x',
  }));
  let reads = 0;
  await page.route(new RegExp(`chat_conversations/${id}`), (route) => {
    reads++;
    return route.fulfill({ json: { chat_messages, current_leaf_message_uuid: 'm100001' } });
  });
  await page.goto(url);
  await expect.poll(() => reads).toBe(1);
  await pressShortcut(page);
  await expect(page.getByText(/over 100,000 messages/).first()).toBeVisible({ timeout: 25_000 });
  await expect(meter(page)).toHaveCount(0);
  expect([reads, chatTabs(page).length]).toEqual([1, 1]);
});
