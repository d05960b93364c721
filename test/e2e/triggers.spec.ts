import { longChat } from '../standins/chats';
import { expect, test } from './fixtures';
import {
  afterNextLook,
  button,
  changeSettings,
  chatTabs,
  composer,
  handoffIsDone,
  meter,
  newTabFrom,
  notice,
  openChat,
  seedIsReady,
  seedsSentTo,
  send,
  sendRefused,
  stored,
  type,
} from './user';
import { setUp } from './variants';

/** ChatGPT Plus gives Instant a room of 39,612 tokens. */
const filled = (percent: number) => longChat({ tokens: 396 * percent });
/** Such a chat has over 200 messages. */
const BY_SIZE_ALONE = { offerTurns: 10_000 };

test('the digest is prepared at 60% and not before, with no request and no offer', async ({
  app,
  page,
  standIns,
}) => {
  const site = standIns.chatgpt;
  await changeSettings(app, BY_SIZE_ALONE);
  await openChat(page, site.addThread(filled(55)).url);
  await afterNextLook(page, site);
  expect((await stored(app, 'summaries')).length).toBe(0);

  await openChat(page, site.addThread(filled(61)).url);
  await expect.poll(() => stored(app, 'summaries')).toHaveLength(1);
  await expect(notice(page)).toHaveCount(0);
  expect(standIns.requests.filter(({ method, byPage }) => method !== 'GET' && !byPage)).toEqual([]);
  expect(site.threadReads).toBe(2);

  const [prepared] = await stored(app, 'summaries');
  await button(page, 'Carryover').click();
  await seedIsReady(await newTabFrom(page, () => button(page, 'Compact and continue').click()));
  expect(await stored(app, 'summaries')).toMatchObject([{ text: prepared.text }]);
});

test('at 80% it offers once, takes no focus, and stays dismissed after a reply and a reload', async ({
  app,
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'ChatGPT shell', { readDelayMs: 500 });
  await changeSettings(app, BY_SIZE_ALONE);
  await page.goto(site.addThread(filled(81)).url);
  await composer(page, site).focus();
  await expect(notice(page)).toContainText(/This chat is 8\d% full/);
  await expect(composer(page, site)).toBeFocused();
  await button(page, 'Dismiss').click();
  await send(page, site, 'Go on');
  await expect(page.getByText('Understood.')).toContainText('from here.');
  await afterNextLook(page, site);
  await expect(notice(page)).toHaveCount(0);
  await openChat(page, page.url());
  await afterNextLook(page, site);
  await expect(notice(page)).toHaveCount(0);
});

test('the offer comes at 200 messages, after the reply has ended and the typing too', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'Claude merged', { pauseMs: 1500 });
  await openChat(page, site.addThread(longChat({ messages: 198 })).url);
  await send(page, site, 'Go on');
  await afterNextLook(page, site);
  await type(page, site, 'Still typing');
  await expect(page.getByText('Understood.').last()).toContainText('from here.');
  await expect(page.getByRole('button', { name: 'Stop response' })).toHaveCount(0);
  await type(page, site, ' a good deal more');
  await expect(meter(page)).toContainText('+');
  await expect(notice(page)).toHaveCount(0);
  await composer(page, site).clear();
  await expect(notice(page)).toContainText('This chat has 200 messages');
  await seedIsReady(await newTabFrom(page, () => button(page, 'Compact and continue').click()));
});

test('all three thresholds are settings', async ({ app, page, standIns }) => {
  const site = standIns.chatgpt;
  await changeSettings(app, { preparePercent: 25 });
  await openChat(page, site.addThread(filled(30)).url);
  await expect.poll(() => stored(app, 'summaries')).toHaveLength(1);
  await changeSettings(app, { offerPercent: 28 });
  await openChat(page, site.addThread(filled(30)).url);
  await expect(notice(page)).toContainText('% full');
  await changeSettings(app, { offerTurns: 6 });
  await openChat(page, site.addThread(longChat({ messages: 6 })).url);
  await expect(notice(page)).toContainText('This chat has 6 messages');
});

test('a draft that will not fit is warned of as it is typed', async ({ page, standIns }) => {
  const site = standIns.chatgpt;
  await openChat(page, site.addThread(filled(70)).url);
  await type(page, site, '1 2 3 4 5 '.repeat(500));
  await expect(meter(page)).toContainText('+');
  await expect(meter(page)).not.toContainText('will not fit');
  await type(page, site, '1 2 3 4 5 '.repeat(1000));
  await expect(meter(page)).toContainText('Draft will not fit');
});

test.describe('the automatic mode', () => {
  test('compacts after a reply and not on opening, sends nothing, and acts once', async ({
    app,
    page,
    standIns,
  }) => {
    const site = standIns.chatgpt;
    // Every thread is over this threshold from its first round.
    await changeSettings(app, { automatic: true, offerPercent: 1, offerTurns: 2 });
    await openChat(page, site.addThread(filled(30)).url);
    await afterNextLook(page, site);
    expect(chatTabs(page)).toHaveLength(1);

    const next = await newTabFrom(page, () => send(page, site, 'Go on'));
    await seedIsReady(next);
    await expect(composer(next, site)).toContainText('can carry on from here.');
    expect(seedsSentTo(site)).toEqual([]);
    await send(next, site, 'And on');
    await handoffIsDone(app);
    await afterNextLook(next, site);
    await page.bringToFront();
    await send(page, site, 'Once more');
    await expect(page.getByText('Understood.').last()).toContainText(
      'all 9 characters, and can carry on from here.',
    );
    await afterNextLook(page, site);
    expect(chatTabs(page)).toHaveLength(2);
    expect(await stored(app, 'handoffs')).toEqual([]);
  });

  for (const variant of ['ChatGPT classic', 'Claude merged'] as const) {
    test(`${variant}: retries once, and stops when the site refuses everything`, async ({
      app,
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant, { refuse: () => 'thread-full' });
      await changeSettings(app, { automatic: true, offerPercent: 1, offerTurns: 2 });
      await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
      const next = await newTabFrom(page, () => send(page, site, 'Go on'));
      await expect(notice(next)).toContainText('refused this message as too long');
      await expect(composer(next, site)).toContainText('Go on');
      await send(next, site);
      await expect(notice(next)).toContainText('refused this message as too long');
      await expect(composer(next, site)).toContainText('Go on');
      expect(site.sent).toHaveLength(3);
      expect(chatTabs(page)).toHaveLength(2);
    });
  }

  test('is off by default', async ({ page, standIns }) => {
    const site = standIns.chatgpt;
    await openChat(page, site.addThread(filled(85)).url);
    await sendRefused(page, site, 'Go on');
    await expect(button(page, 'Compact and retry')).toBeVisible();
    await afterNextLook(page, site);
    expect(chatTabs(page)).toHaveLength(1);
  });
});
