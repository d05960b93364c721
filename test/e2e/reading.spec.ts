import { longChat } from '../standins/chats';
import { expect, pressShortcut, test } from './fixtures';
import { numberedChat, o200kOf, placesIn, placesOf, scrollerOn } from './thread';
import { button, compact, meter, newTabFrom, openChat, seedIsReady, send, stored, tokensOn } from './user';
import { EVERY_VARIANT, setUp } from './variants';

const seedOf = async (app) =>
  (await stored(app, 'handoffs')).sort((a, b) => a.createdAt - b.createdAt).at(-1).seed;
const shown = (page, name) => button(page, name).filter({ visible: true });

for (const variant of EVERY_VARIANT) {
  test.describe(variant, () => {
    test('follows navigation inside the page, with one read of each chat and one meter', async ({
      app,
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant);
      const kites = site.addThread(numberedChat(40), { title: 'Kites' });
      const boats = site.addThread(numberedChat(3, 'boats'), { title: 'Boats' });
      await openChat(page, boats.url);
      const few = await tokensOn(page);
      await page.getByRole('link', { name: 'Kites' }).click();
      await expect.poll(() => tokensOn(page)).toBeGreaterThan(few * 10);
      expect(page.url()).toContain(kites.id);
      await compact(page);
      const seed = await seedOf(app);
      expect(placesIn(seed)).toEqual(placesOf(numberedChat(40)));
      expect(seed).not.toContain('boats');
      expect(site.threadReads).toBe(2);
      await page.bringToFront();
      await page.getByRole('link', { name: 'New chat' }).click();
      await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
      await expect(meter(page)).toHaveCount(1);
    });

    test('follows a regeneration, an edit and a switch back, with no request', async ({
      app,
      page,
      standIns,
    }) => {
      const long = `Regenerated. ${'More words here. '.repeat(60)}`;
      const site = setUp(standIns, variant, { reply: () => long });
      await openChat(page, site.addThread(numberedChat(20)).url);
      const original = await tokensOn(page);
      await shown(page, /^(Regenerate response|Retry)$/)
        .last()
        .click();
      await expect.poll(() => tokensOn(page)).toBeGreaterThan(original + 200);
      await expect(shown(page, 'Previous')).toHaveCount(1);
      expect(await tokensOn(page)).toBeLessThan(original + 300);

      await shown(page, 'Previous').click();
      await expect.poll(async () => Math.abs((await tokensOn(page)) - original)).toBeLessThan(4);

      site.options.reply = () => 'Short.';
      await shown(page, /^Edit( message)?$/)
        .nth(-2)
        .click();
      await page.getByRole('textbox', { name: 'Edit message' }).fill('Edited question');
      await button(page, 'Save').click();
      await expect.poll(() => tokensOn(page)).toBeLessThan(original - 45);
      expect(await tokensOn(page)).toBeGreaterThan(original * 0.88);
      expect(site.threadReads).toBe(1);

      await compact(page);
      const seed = await seedOf(app);
      expect(placesIn(seed)).toEqual(placesOf(numberedChat(18)));
      expect(seed).toMatch(/Edited question[\s\S]+Short\./);
    });

    test('scrolling through a chat does not change its figure', async ({ page, standIns }) => {
      const site = setUp(standIns, variant);
      const turns = longChat({ messages: 60 }).map((turn, index) =>
        index % 8 === 4 ? { role: turn.role, text: 'continue' } : turn,
      );
      turns[10] = {
        role: 'user',
        text: '',
        attachments: [{ kind: 'paste', name: '', text: 'pasted words '.repeat(600) }],
      };
      await openChat(page, site.addThread(turns, { rich: true }).url);
      const figure = await meter(page).getAttribute('aria-valuetext');
      const scroller = await scrollerOn(page);
      for (const share of [-0.1, -0.3, -0.2, -0.25, -1, 0.1, 0.1, 1]) {
        await scroller.evaluate((element, share) => element.scrollBy(0, element.scrollHeight * share), share);
        await page.waitForTimeout(300);
        expect(await meter(page).getAttribute('aria-valuetext')).toBe(figure);
      }
    });

    test('waits for the true end of a reply, and takes no interim text', async ({ app, page, standIns }) => {
      const answer = `${'The answer goes on. '.repeat(40)}The very end.`;
      const site = setUp(standIns, variant, {
        reply: () => answer,
        interim: 'Looking into it',
        firstChunkDelayMs: 600,
        stopLeavesEarlyMs: 1100,
      });
      await openChat(page, site.addThread(numberedChat(3)).url);
      await send(page, site, 'And then?');
      const next = newTabFrom(page, () => pressShortcut(page));
      await expect(page.getByText('Waiting for the reply to end')).toBeVisible();
      await seedIsReady(await next);
      expect(await seedOf(app)).toContain(answer);
    });

    test('a chat begun in this tab is whole, and is never read by a provisional id', async ({
      app,
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant, { provisionalMs: 1200, reply: () => 'A0. Hello.' });
      await page.goto(site.newChatUrl);
      await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
      const { threadId } = await send(page, site, 'Q0. Hello?');
      await page.waitForURL(new RegExp(threadId));
      await expect.poll(() => tokensOn(page)).toBeGreaterThan(8);
      await expect(meter(page)).not.toContainText(/at least/i);
      await compact(page);
      expect(placesIn(await seedOf(app))).toEqual(['Q0', 'A0']);
      expect(
        standIns.requests.filter(
          ({ path, byPage }) => !byPage && /conversation.*(local-chatgpt|WEB)/.test(path),
        ),
      ).toEqual([]);
      expect(site.threadReads).toBeLessThanOrEqual(2);
    });
  });
}

test("a reply that the site's copy still lacks comes from the page", async ({ app, page, standIns }) => {
  const site = setUp(standIns, 'Claude merged', { treeLagMs: 60_000, reply: () => 'A3. Only on the page.' });
  await openChat(page, site.addThread(numberedChat(3)).url);
  await send(page, site, 'Q3. More?');
  await expect(page.getByText('A3. Only on the page.').first()).toBeAttached();
  await compact(page);
  expect(placesIn(await seedOf(app))).toEqual(placesOf(numberedChat(4)));
});

test('abandoned branches are not counted, and a workspace thread is read', async ({ page, standIns }) => {
  const site = setUp(standIns, 'ChatGPT shell', { workspace: true });
  const turns = numberedChat(30).map((turn) => ({ ...turn, abandoned: ['Dead end one.', 'Dead end two.'] }));
  await openChat(page, site.addThread(turns).url);
  expect(await tokensOn(page)).toBe(o200kOf(turns));
});

for (const artifactForm of ['inline', 'tool', 'sandbox', 'merged']) {
  test(`a paste and an edited ${artifactForm} artifact reach the seed`, async ({ app, page, standIns }) => {
    const site = setUp(standIns, 'Claude merged', { artifactForm });
    const paste = 'A line of the pasted log.\n'.repeat(270);
    const turns = numberedChat(3);
    turns[0] = { role: 'user', text: '', attachments: [{ kind: 'paste', name: '', text: paste }] };
    turns[1].artifact = { id: 'plan', title: 'Plan', content: 'Leave on Monday at dawn.' };
    turns[3].artifact = {
      id: 'plan',
      title: 'Plan',
      content: 'Leave on Friday at dawn.',
      edit: { from: 'Monday', to: 'Friday' },
    };
    await openChat(page, site.addThread(turns).url);
    expect(await tokensOn(page)).toBeGreaterThan(1800);
    await compact(page);
    const seed = await seedOf(app);
    expect(seed).toContain(paste.trim());
    expect(seed).toContain('Leave on Friday at dawn.');
    expect(seed).not.toContain('Monday');
  });
}

test('what the site has compacted away leaves the meter, and stays in the seed', async ({
  app,
  page,
  standIns,
}) => {
  const { claude } = standIns;
  const turns = numberedChat(30);
  await openChat(page, claude.addThread(turns).url);
  const all = await tokensOn(page);
  turns[19].compacted = 'Earlier.';
  turns[49].compacted = 'Later.';
  await openChat(page, claude.addThread(turns).url);
  expect(await tokensOn(page)).toBeLessThan(all / 4);
  await compact(page);
  expect(placesIn(await seedOf(app))).toEqual(placesOf(turns));
});
