import type { Page } from '@playwright/test';
import { parseSeed } from '../../src/compaction/seed/parse';
import { SITES } from '../../src/sites/list';
import type { Site } from '../../src/sites/site';
import { longChat } from '../standins/chats';
import type { StandIn } from '../standins/contract';
import type { StandIns } from '../standins/server';
import { test as base, expect, pressShortcut, stopWorker } from './fixtures';
import { consentTo, switchSite } from './site-access';
import { AWKWARD, awkwardChat, numberedChat, o200kOf, placesIn, placesOf } from './thread';
import {
  afterNextLook,
  button,
  changeSettings,
  chatTabs,
  compact,
  composer,
  meter,
  newTabFrom,
  openChat,
  pinMessage,
  seedIsReady,
  send,
  stored,
  tokensOn,
} from './user';

/* What every site must do. Adding one to `SITES` adds it here. */

function standInOf(standIns: StandIns, { id, name }: Site): StandIn {
  if (!standIns[id]) throw new Error(`${name} has no stand-in. Add one to test/standins/server.ts.`);
  return standIns[id];
}

const test = base.extend<{ adapter: Site; site: StandIn }>({
  adapter: [SITES[0], { option: true }],
  site: async ({ app, adapter, standIns }, use) => {
    if (adapter.optional) await switchSite(app, adapter, true);
    await use(standInOf(standIns, adapter));
  },
});

const RULE = 'Never write to `ledger_v2` after 17:00.\n\n```sql\nSELECT  1;\n\t-- tabbed\n```';
const pinsIn = (seed: string) =>
  parseSeed(seed)
    .pins.map(({ text }) => text)
    .sort();
const pinsOn = (page: Page) => page.getByRole('dialog', { name: 'Carryover' }).locator('li bdi');

async function openTemporaryChat(page: Page, site: StandIn) {
  await page.goto(site.temporaryChatUrl);
  if (site.temporaryChatUrl === site.newChatUrl) await button(page, 'Temporary chat').click();
  await afterNextLook(page, site);
  site.options.reply = () => 'A0. A secret reply.';
  expect((await send(page, site, 'Q0. A secret?')).temporary).toBe(true);
  await expect.poll(() => tokensOn(page)).toBeGreaterThan(9);
}

for (const adapter of SITES) {
  const others = SITES.filter((other) => other !== adapter);

  test.describe(adapter.name, () => {
    test.use({ adapter });

    test('the whole live branch is read, though the page shows only its end', async ({ page, site }) => {
      const turns = numberedChat(64);
      await openChat(page, site.addThread(turns, { rich: true }).url);
      await expect(page.getByText('Q30. ')).toHaveCount(0);
      await expect(meter(page)).not.toContainText(/at least/i);
      const { text } = await send(await compact(page), site);
      expect(placesIn(text)).toEqual(placesOf(turns));
      expect(text).not.toMatch(/ABANDONED|REASONING/);
    });

    test('with no data from the site, the page is read', async ({ page, site }) => {
      site.options.readFault = 404;
      const turns = numberedChat(24);
      turns[3].text += `\n\n${RULE}`;
      await openChat(page, site.addThread(turns).url);
      await expect(meter(page)).toContainText(/at least/i);
      // Where nothing marks the first turn, the user is asked before a thread opens.
      const next = newTabFrom(page, () => pressShortcut(page));
      const agree = button(page, 'Compact what was read');
      await expect(agree.or(page.getByText('Continued in a new tab'))).toBeVisible({ timeout: 25_000 });
      if (await agree.isVisible()) await agree.click();
      await seedIsReady(await next);
      const { text } = await send(await next, site);
      expect(placesIn(text)).toEqual(placesOf(turns));
      expect(text).toContain(RULE);
    });

    test('the meter starts empty, counts a chat and grows with it', async ({ app, page, site }) => {
      await page.goto(site.newChatUrl);
      await expect(meter(page)).toHaveAttribute('aria-valuenow', '0');
      const turns = longChat({ messages: 40 });
      await openChat(page, site.addThread(turns).url);
      const before = await tokensOn(page);
      // Each site has its own tokenizer, but none is far from o200k on English.
      expect(before / o200kOf(turns)).toBeGreaterThan(0.95);
      expect(before / o200kOf(turns)).toBeLessThan(1.5);
      site.options.reply = () => 'More words here. '.repeat(50);
      await send(page, site, 'Go on');
      await expect.poll(() => tokensOn(page)).toBeGreaterThan(before + 150);
      const popup = await app.openPopup(page);
      // The reply may still be streaming, so both are read afresh each time.
      await expect.poll(async () => (await tokensOn(popup)) - (await tokensOn(page))).toBe(0);
      expect(await tokensOn(page)).toBeLessThan(before + 300);
    });

    test('the seed is sent exactly as it was written', async ({ app, page, site }) => {
      await openChat(page, site.addThread(awkwardChat()).url);
      const next = await compact(page);
      const [{ seed }] = await stored(app, 'handoffs');
      expect(seed).toContain(AWKWARD);
      expect(site.sent).toEqual([]);
      expect(await send(next, site, 'What next?')).toMatchObject({
        text: `${seed}\n\nWhat next?`,
        attachments: [],
      });
      await expect.poll(() => stored(app, 'handoffs')).toEqual([]);
    });

    test('pins survive a reload and two compactions, and an unpinned one stays behind', async ({
      page,
      site,
    }) => {
      const turns = [
        ...longChat({ tokens: 12_000 }),
        { role: 'user', text: 'Forget this one.' },
        { role: 'assistant', text: RULE },
        { role: 'user', text: 'And the door?' },
        { role: 'assistant', text: 'Zanzibar is the password.' },
      ];
      await openChat(page, site.addThread(turns).url);
      await pinMessage(page, 'Forget this one.');
      await pinMessage(page, 'Never write to');
      await page
        .getByText('Zanzibar is')
        .last()
        .dblclick({ position: { x: 20, y: 10 } });
      await button(page, 'Pin selection').click();
      await meter(page).click();
      await expect(pinsOn(page)).toHaveCount(3);
      await button(page, 'Unpin: Forget this one.').click();
      await expect(pinsOn(page)).toHaveCount(2);
      await page.reload();
      await meter(page).click();
      await expect(pinsOn(page)).toHaveText([/^Never write/, 'Zanzibar']);

      const second = await compact(page);
      site.options.reply = () =>
        longChat({ tokens: 9000, seed: 1 })
          .map(({ text }) => text)
          .join('\n\n');
      site.options.chunkDelayMs = 0;
      const firstSeed = (await send(second, site, 'Go on.')).text;
      expect(pinsIn(firstSeed)).toEqual([RULE, 'Zanzibar']);

      await expect.poll(() => tokensOn(second)).toBeGreaterThan(10_000);
      const secondSeed = (await send(await compact(second), site)).text;
      expect(secondSeed).not.toBe(firstSeed);
      expect(pinsIn(secondSeed)).toEqual([RULE, 'Zanzibar']);
    });

    test('a pin that cannot fit is named, and no thread opens', async ({ app, page, site }) => {
      await changeSettings(app, { seedTokens: 1000 });
      const long = `The whole price list. ${'Another item costs another amount. '.repeat(250)}\n\nLast item.`;
      await openChat(
        page,
        site.addThread([
          ...numberedChat(3),
          { role: 'user', text: 'Prices?' },
          { role: 'assistant', text: long },
        ]).url,
      );
      await pinMessage(page, 'Last item.');
      await pressShortcut(page);
      await expect(page.getByText(/do not fit in the seed: .The whole price list/)).toBeVisible();
      expect(chatTabs(page)).toHaveLength(1);
    });

    test('a temporary chat continues as one, and is not stored', async ({ app, page, site }) => {
      await openTemporaryChat(page, site);
      const next = await compact(page);
      expect(await stored(app, 'handoffs')).toEqual([]);
      const sent = await send(next, site);
      expect(sent.temporary).toBe(true);
      expect(placesIn(sent.text)).toEqual(['Q0', 'A0']);
      expect(await stored(app, 'entries', 'carryover-history')).toEqual([]);
    });

    for (const other of others) {
      const continueIn = async (app, page: Page) => {
        if (other.optional) await consentTo(app, other);
        const popup = await app.openPopup(page);
        const next = await newTabFrom(page, () => button(popup, `Continue in ${other.name}`).click());
        await seedIsReady(next);
        return next;
      };

      test(`one click continues in ${other.name}, within its limit`, async ({
        app,
        page,
        site,
        standIns,
      }) => {
        const turns = awkwardChat();
        await openChat(page, site.addThread(turns).url);
        const sent = await send(await continueIn(app, page), standInOf(standIns, other));
        for (const kept of [turns[0].text, AWKWARD]) expect(sent.text).toContain(kept);
        const smallest = other.limits({ account: null, model: null, traits: {} });
        expect(sent.text.length).toBeLessThanOrEqual(smallest.messageCharacters);
        expect(sent).toMatchObject({ attachments: [], temporary: false });
      });

      test(`a temporary chat stays temporary in ${other.name}`, async ({ app, page, site, standIns }) => {
        await openTemporaryChat(page, site);
        const sent = await send(await continueIn(app, page), standInOf(standIns, other));
        expect(sent.temporary).toBe(true);
        expect(placesIn(sent.text)).toEqual(['Q0', 'A0']);
      });
    }

    if (!adapter.optional) return;

    test('runs only while it is turned on, with no reload', async ({ app, page, standIns }) => {
      const site = standInOf(standIns, adapter);
      const other = await app.context.newPage();
      await openChat(other, standIns.chatgpt.addThread(numberedChat(3)).url);
      await page.goto(site.addThread(numberedChat(3)).url);
      await composer(page, site).fill('Half a thought');
      const overlay = page.locator('carryover-overlay');
      await expect(overlay).toHaveCount(0);
      expect(site.threadReads).toBe(0);

      for (const reads of [1, 2]) {
        await switchSite(app, adapter, true);
        await expect(meter(page)).toHaveAttribute('aria-valuenow', /^[1-9]/);
        await switchSite(app, adapter, false);
        await expect(overlay).toHaveCount(0);
        expect(site.threadReads).toBe(reads);
      }
      await expect(composer(page, site)).toHaveText('Half a thought');
      await expect(meter(other)).toBeVisible();
      await page.reload();
      await expect(composer(page, site)).toBeVisible();
      await expect(overlay).toHaveCount(0);
    });

    for (const isStillOnChat of [true, false]) {
      const outcome = isStillOnChat ? 'continues the chat' : 'does nothing once the user has left the chat';
      test(`allowing it after the popup has closed ${outcome}`, async ({ app, page, standIns }) => {
        const settings = await app.context.newPage();
        await settings.goto(new URL('options.html', (await app.worker()).url()).href);
        await openChat(page, standIns.chatgpt.addThread(numberedChat(3)).url);
        const popup = await app.openPopup(page);
        // A headless browser shows no prompt, so this stands for one that is still unanswered.
        await popup.evaluate(() => {
          chrome.permissions.request = () => new Promise(() => {});
        });
        await button(popup, `Continue in ${adapter.name}`).click();
        await popup.close();
        await consentTo(app, adapter);
        await (isStillOnChat ? page : settings).bringToFront();
        await stopWorker(page);
        const allow = () =>
          settings.evaluate((origins) => chrome.permissions.request({ origins }), [`${adapter.origin}/*`]);
        if (isStillOnChat) return seedIsReady(await newTabFrom(page, allow));
        await allow();
        await expect
          .poll(() => settings.evaluate(() => chrome.storage.session.getKeys()))
          .not.toContain(`awaiting-access/${adapter.id}`);
        await compact(page);
        expect(chatTabs(page).map((tab) => new URL(tab.url()).host)).toEqual(['chatgpt.com', 'chatgpt.com']);
      });
    }

    test('stays on after a restart', async ({ app, site }) => {
      await app.restart();
      await openChat(await app.context.newPage(), site.addThread(numberedChat(3)).url);
    });
  });
}
