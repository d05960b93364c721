import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { longChat } from '../standins/chats';
import { expect, test } from './fixtures';
import {
  afterNextLook,
  button,
  chatTabs,
  compact,
  composer,
  handoffIsDone,
  newTabFrom,
  notice,
  openChat,
  retry,
  seedIsReady,
  seedsSentTo,
  send,
  sendRefused,
  stored,
  timesIn,
  type,
} from './user';
import { EVERY_VARIANT, setUp } from './variants';

const QUESTION = 'Which quokka_route is *fastest*?';
const CHAT = longChat({ messages: 8 });

// A usage limit comes last, as it takes Send away.
const ON_CHATGPT = {
  length: ['message-too-long', 'input-too-large', 'thread-full', 'thread-full-mid-reply'],
  other: ['temporary-gone', 'interrupted', 'stream-lost', 'delivery-timeout', 'other', 'usage'],
};
const NOT_LENGTH_ON_CLAUDE = ['concurrent', 'overloaded', 'interrupted', 'reply-too-long', 'usage'];
const ERRORS = {
  'ChatGPT shell': ON_CHATGPT,
  'ChatGPT classic': ON_CHATGPT,
  'Claude merged': { length: ['session-too-long'], other: ['declined', ...NOT_LENGTH_ON_CLAUDE] },
  'Claude legacy': {
    length: ['message-too-long', 'files-too-long', 'thread-full', 'too-many-images'],
    other: NOT_LENGTH_ON_CLAUDE,
  },
};

const replyHasEnded = (page) =>
  expect(page.getByRole('button', { name: /stop|anhalten|beenden/i })).toHaveCount(0);

for (const variant of EVERY_VARIANT) {
  test.describe(variant, () => {
    for (const locale of ['en', 'de']) {
      test(`every length error offers a retry, and no other error does (${locale})`, async ({
        page,
        standIns,
      }) => {
        const site = setUp(standIns, variant, { locale });
        await openChat(page, site.addThread(CHAT).url);
        for (const name of ERRORS[variant].length) {
          await test.step(name, async () => {
            await sendRefused(page, site, `${QUESTION} ${name}`, name);
            await expect(button(page, 'Compact and retry')).toBeVisible();
            await button(page, 'Dismiss').click();
          });
        }
        for (const name of ERRORS[variant].other) {
          await test.step(name, async () => {
            await sendRefused(page, site, QUESTION, name);
            await replyHasEnded(page);
            await afterNextLook(page, site);
            await expect(notice(page)).toHaveCount(0);
          });
        }
      });
    }

    test('a reply that quotes a length error, and an old notice, offer nothing', async ({
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant, {
        reply: () =>
          "> You've reached the maximum length for this conversation.\n\nThis session is too long.",
      });
      const { url } = site.addThread(CHAT);
      await openChat(page, url);
      await sendRefused(page, site, QUESTION);
      await expect(button(page, 'Compact and retry')).toBeVisible();
      await openChat(page, url);
      await afterNextLook(page, site);
      await expect(notice(page)).toHaveCount(0);
      await send(page, site, 'What does the error say?');
      await replyHasEnded(page);
      await afterNextLook(page, site);
      await expect(notice(page)).toHaveCount(0);
    });

    test('a retry shrinks a small chat and sends one copy once, however often it was refused', async ({
      app,
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant);
      const turns = longChat({ tokens: 5000 });
      await openChat(page, site.addThread(turns, { project: true }).url);
      await sendRefused(page, site, QUESTION);
      await button(page, 'Dismiss').click();
      await sendRefused(page, site, QUESTION);
      await retry(page);
      await expect.poll(() => seedsSentTo(site)).toHaveLength(1);
      await handoffIsDone(app);
      const [sent, ...others] = seedsSentTo(site);
      expect(others).toEqual([]);
      expect(timesIn(sent.text, 'quokka')).toBe(1);
      expect(sent.text.endsWith(`\n\n${QUESTION}`)).toBe(true);
      expect(sent).toMatchObject({ project: true, refused: false });
      expect(sent.text.length).toBeLessThan(turns.map(({ text }) => text).join('').length);
    });

    test('a second refusal stops with an error, and the text is still there', async ({
      app,
      page,
      standIns,
    }) => {
      const site = setUp(standIns, variant);
      await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
      site.options.refuse = () => 'message-too-long';
      await send(page, site, QUESTION);
      const next = await retry(page);
      await expect(notice(next)).toContainText('refused this message as too long');
      await expect(composer(next, site)).toContainText(QUESTION);
      expect(await stored(app, 'handoffs')).toMatchObject([
        { message: QUESTION, stalled: true, send: false },
      ]);
      expect(seedsSentTo(site)).toHaveLength(1);
      expect(chatTabs(page)).toHaveLength(2);

      site.options.refuse = () => null;
      expect(timesIn((await send(next, site)).text, QUESTION)).toBe(1);
      await handoffIsDone(app);
    });
  });
}

for (const [variant, refusal, refusedPrompt] of [
  ['ChatGPT shell', 'message-too-long', 'composer'],
  ['ChatGPT classic', 'message-too-long', 'bubble'],
  ['ChatGPT shell', 'thread-full-mid-reply', 'bubble'],
  ['Claude legacy', 'message-too-long', 'composer'],
] as const) {
  test(`${variant}: a retry after ${refusal}, with the text left in the ${refusedPrompt}, has one copy`, async ({
    app,
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, {
      refusedPrompt,
      reply: () => 'Wombats go first, then the rest of them.',
    });
    await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
    await sendRefused(page, site, QUESTION, refusal);
    const next = await retry(page);
    await expect.poll(() => seedsSentTo(site)).toHaveLength(1);
    await handoffIsDone(app);
    expect(timesIn(seedsSentTo(site)[0].text, 'quokka')).toBe(1);
    expect(seedsSentTo(site)[0].text).not.toContain('Wombats');
    await expect(composer(next, site)).toHaveText('');
  });
}

test('a refused edit is retried with its own text, not with the last message typed', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'ChatGPT shell');
  await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
  await send(page, site, 'The first wording about numbats');
  await expect(page.getByText('Understood.')).toContainText('from here.');
  await afterNextLook(page, site);
  site.options.refuse = ({ text }) => (text === QUESTION ? 'thread-full' : null);
  await button(page, 'Edit message').last().click();
  await page.getByRole('textbox', { name: 'Edit message' }).fill(QUESTION);
  await button(page, 'Save').click();
  await retry(page);
  await expect.poll(() => seedsSentTo(site)).toHaveLength(1);
  expect(seedsSentTo(site)[0].text).not.toContain('numbats');
  expect(timesIn(seedsSentTo(site)[0].text, 'quokka')).toBe(1);
});

test('a message that is too large by itself is said to be, and opens nothing', async ({ page, standIns }) => {
  const site = setUp(standIns, 'ChatGPT classic', { plan: 'free' });
  await openChat(page, site.addThread(CHAT).url);
  await send(page, site, '1 2 3 4 5 6 7 8 9 0 '.repeat(1200));
  await button(page, 'Compact and retry').click();
  await expect(notice(page)).toContainText('too large for ChatGPT by itself');
  await expect(button(page, 'Copy').last()).toBeVisible();
  expect(chatTabs(page)).toHaveLength(1);

  await page.goto(site.newChatUrl);
  await send(page, site, '1 2 3 4 5 6 7 8 9 0 '.repeat(1200));
  await expect(notice(page)).toContainText('nothing to compact');
});

for (const [variant, refusedPrompt] of [
  ['Claude legacy', 'composer'],
  ['ChatGPT shell', 'bubble'],
] as const) {
  test(`${variant}: a refused message's attachments are asked about before anything is sent`, async ({
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, { refusedPrompt });
    await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
    await composer(page, site).evaluate((editor) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'A line of a log. '.repeat(700));
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await sendRefused(page, site, QUESTION);
    await button(page, 'Compact and retry').click();
    await expect(notice(page)).toContainText('Your attachments cannot travel');
    expect(chatTabs(page)).toHaveLength(1);
    const next = await newTabFrom(page, () => button(page, 'Send without them').click());
    await expect(notice(next)).toContainText('stayed behind');
    await expect.poll(() => seedsSentTo(site)).toMatchObject([{ attachments: [] }]);
  });
}

for (const [variant, locale] of [
  ['ChatGPT shell', 'en'],
  ['ChatGPT classic', 'de'],
  ['Claude merged', 'en'],
] as const) {
  test(`${variant} (${locale}): a refused seed gives way to a smaller one, and the limit is remembered`, async ({
    app,
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant, { locale });
    await openChat(page, site.addThread(longChat({ tokens: 20_000 })).url);
    const refusedIn = await compact(page);
    await sendRefused(refusedIn, site, QUESTION, 'message-too-long');
    const next = await newTabFrom(page, () => button(refusedIn, 'Use a smaller seed').click());
    await seedIsReady(next);
    const smaller = await send(next, site);
    const refusedTokens = countTokens(site.sent[0].text);
    expect(countTokens(smaller.text)).toBeLessThan(refusedTokens * 0.7);
    expect(timesIn(smaller.text, '[Carryover seed')).toBe(1);
    expect(timesIn(smaller.text, QUESTION)).toBe(1);
    expect(smaller.text).not.toMatch(/too long|zu lang/);
    await handoffIsDone(app);

    await openChat(page, site.addThread(longChat({ tokens: 20_000, seed: 1 })).url);
    expect(countTokens((await send(await compact(page), site)).text)).toBeLessThan(refusedTokens * 0.7);
    const model = variant === 'Claude merged' ? 'claude-opus-4-6' : 'gpt-6-thinking';
    await openChat(page, site.addThread(longChat({ tokens: 20_000 }), { model }).url);
    expect(countTokens((await send(await compact(page), site)).text)).toBeGreaterThan(refusedTokens * 0.8);
  });
}

test('a usage limit in the new thread offers no smaller seed', async ({ page, standIns }) => {
  const site = setUp(standIns, 'Claude legacy');
  await openChat(page, site.addThread(CHAT).url);
  const next = await compact(page);
  await sendRefused(next, site, QUESTION, 'usage');
  await expect(notice(next)).toContainText('usage limit');
  await expect(button(next, 'Use a smaller seed')).toHaveCount(0);
  await expect(composer(next, site)).toContainText(QUESTION);
});

test('a draft typed after the refusal is not sent by the retry, and comes back', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'Claude merged');
  await openChat(page, site.addThread(longChat({ tokens: 5000 })).url);
  await sendRefused(page, site, QUESTION);
  await expect(button(page, 'Compact and retry')).toBeVisible();
  await type(page, site, 'A later thought');
  const next = await retry(page);
  await expect(composer(next, site)).toHaveText('A later thought');
  expect(seedsSentTo(site)).toHaveLength(1);
  expect(seedsSentTo(site)[0].text).not.toContain('A later thought');
});

test('compacting by hand after an abandoned retry sends nothing', async ({ page, standIns }) => {
  const site = setUp(standIns, 'ChatGPT shell');
  await openChat(page, site.addThread(longChat({ tokens: 20_000 })).url);
  await sendRefused(page, site, QUESTION);
  site.options.composerDelayMs = Infinity;
  await (await retry(page)).close();
  site.options.composerDelayMs = 0;
  await expect(notice(await compact(page))).toContainText('Nothing has been sent');
  expect(seedsSentTo(site)).toEqual([]);
});

test('a compaction that waits for a reply which is then refused carries the message once', async ({
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'ChatGPT shell', {
    pauseMs: 1500,
    reply: () => 'Wombats go first, then the rest.',
  });
  await openChat(page, site.addThread(CHAT).url);
  await sendRefused(page, site, QUESTION, 'thread-full-mid-reply');
  const { text } = await send(await compact(page), site);
  expect(text.endsWith(`seed]\n\n${QUESTION}`)).toBe(true);
  expect(timesIn(text, 'quokka')).toBe(1);
  expect(text).not.toContain('Wombats');
});
