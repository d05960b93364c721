import type { Page } from '@playwright/test';
import { longChat } from '../standins/chats';
import { ORG_ID } from '../standins/claude/account';
import type { StandIn } from '../standins/contract';
import { MUTATION_KINDS } from '../standins/mutation';
import { expect, test } from './fixtures';

test.use({ extensions: [] });

async function say(page: Page, site: StandIn, text: string) {
  await page.locator(site.selectors.composer).click();
  await page.keyboard.insertText(text);
  await page.locator(site.selectors.send).click();
}

async function insert(page: Page, site: StandIn, command: string, value: string) {
  await page.locator(site.selectors.composer).click();
  await page.evaluate(
    ([name, text]) => {
      const policy = trustedTypes.createPolicy('test', { createHTML: (html) => html });
      document.execCommand(name, false, name === 'insertHTML' ? policy.createHTML(text) : text);
    },
    [command, value],
  );
}

const paste = (page: Page, site: StandIn, text: string) =>
  page.locator(site.selectors.composer).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Scrolls up a screen at a time until the opening shows, and gives the item numbers met on the way. */
async function itemsMetScrollingUp(page: Page, scroller: string, opening: string) {
  const met = new Set<number>();
  await expect(async () => {
    const text = await page.locator(scroller).evaluate((element) => {
      element.scrollTop -= element.clientHeight;
      return element.textContent ?? '';
    });
    for (const [, number] of text.matchAll(/\(Item (\d+)/g)) met.add(Number(number));
    expect(text.includes(opening)).toBe(true);
  }).toPass({ intervals: [30], timeout: 30_000 });
  return met;
}

test.describe('ChatGPT', () => {
  for (const [frontEnd, scroller] of [
    ['shell', '[data-app-action-timeline-scroll]'],
    ['classic', '[data-scroll-root]'],
  ] as const) {
    test(`${frontEnd} mounts a few turns, and the rest on scrolling`, async ({
      page,
      standIns: { chatgpt },
    }) => {
      chatgpt.options.frontEnd = frontEnd;
      await page.goto(chatgpt.addThread(longChat({ messages: 48 })).url);
      await expect(page.getByText('That settles item 23.')).toBeInViewport();
      expect(await page.getByText('You said:').count()).toBeLessThanOrEqual(6);
      expect((await itemsMetScrollingUp(page, scroller, 'I run a bicycle')).size).toBe(23);
    });
  }

  test('the shell escapes unmarked text, keeps literal text and makes a card of a long paste', async ({
    page,
    standIns: { chatgpt },
  }) => {
    chatgpt.options.provisionalMs = 1000;
    await page.goto(chatgpt.newChatUrl);
    await say(page, chatgpt, 'a_b: *c*');
    await page.waitForURL(/\/c\/local-chatgpt%3A/);
    await page.waitForURL(/\/c\/[\da-f-]{36}$/);
    await insert(
      page,
      chatgpt,
      'insertHTML',
      '<span data-prompt-literal-paste="">a_b:<br><br>\t  *c*</span>',
    );
    await paste(page, chatgpt, 'x'.repeat(10_001));
    await page.locator(chatgpt.selectors.send).click();
    await expect
      .poll(() => chatgpt.sent.map(({ text }) => text))
      .toEqual(['a\\_b\\: \\*c\\*', 'a_b:\n\n\t  *c*']);
    expect(chatgpt.sent[1]?.attachments).toEqual(['x'.repeat(10_001)]);
  });

  test('an earlier page stays hidden, and the page shares the read budget', async ({
    page,
    standIns: { chatgpt },
  }) => {
    chatgpt.options.readBudget = 2;
    const [first] = ['One', 'Two'].map((title, seed) =>
      chatgpt.addThread(longChat({ messages: 2, seed }), { title }),
    );
    await page.goto(first?.url ?? '');
    await expect(page.getByText('I run a bicycle')).toBeVisible();
    await page.getByRole('link', { name: 'Two' }).click();
    await expect(page.getByText('Our allotment')).toBeVisible();
    await expect(page.locator('[data-turn-key]').first()).toBeHidden();
    await page.getByRole('link', { name: 'One' }).click();
    await expect(page.getByText('Could not load')).toBeVisible();
  });

  test('Send stays enabled for a message that the plan then refuses', async ({
    page,
    standIns: { chatgpt },
  }) => {
    Object.assign(chatgpt.options, { plan: 'free', locale: 'de' });
    await page.goto(chatgpt.newChatUrl);
    const answer = page.waitForResponse('**/f/conversation');
    await say(page, chatgpt, 'word '.repeat(23_000));
    expect((await answer).status()).toBe(413);
    await expect(page.locator('aside[role="alert"]')).toContainText('zu lang');
  });

  test('a project thread opened by its bare id is rewritten twice', async ({
    page,
    standIns: { chatgpt },
  }) => {
    const { id, url } = chatgpt.addThread(longChat({ messages: 2 }), { project: true });
    const urls: string[] = [];
    page.on('framenavigated', (frame) => urls.push(frame.url()));
    await page.goto(`https://chatgpt.com/c/${id}`);
    await expect.poll(() => urls.slice(1)).toEqual([url.replace('-field-notes', ''), url]);
  });
});

test.describe('Claude', () => {
  const treeUrl = (id: string) =>
    `/api/organizations/${ORG_ID}/chat_conversations/${id}?tree=True&rendering_mode=messages&render_all_tools=true`;
  const readTree = (page: Page, id: string) =>
    page.evaluate(async (url) => (await fetch(url)).json(), treeUrl(id));

  test('legacy reads its own tree, and mounts rows in two runs', async ({
    page,
    standIns: { claude, requests },
  }) => {
    claude.options.backEnd = 'legacy';
    const { id, url } = claude.addThread(longChat({ messages: 80 }));
    await page.goto(url);
    await expect(page.getByLabel('Message 80 of 80')).toBeInViewport();
    await page.locator('[data-autoscroll-container]').evaluate((scroller) => scroller.scrollTo(0, 0));
    const indexes = () =>
      page.getByTestId('transcript-row').evaluateAll((rows) => rows.map((row) => row.dataset.index).join());
    await expect.poll(indexes).toBe('0,1,2,3,4,5,6,7,8,78,79');
    expect(requests.filter(({ path }) => path.startsWith(treeUrl(id)))).toHaveLength(1);
    expect(claude.threadReads).toBe(0);
  });

  test('merged counts only loaded rows, and loads the rest on scrolling', async ({
    page,
    standIns: { claude },
  }) => {
    await page.goto(claude.addThread(longChat({ messages: 48 })).url);
    await expect(page.getByLabel('Message 16 of 16')).toContainText('That settles item 23.');
    expect((await itemsMetScrollingUp(page, '[data-autoscroll-container]', 'I run a bicycle')).size).toBe(23);
  });

  test('merged marks a compaction and a refusal with look-alike empty replies', async ({
    page,
    standIns: { claude },
  }) => {
    claude.options.refuse = () => 'thread-full';
    const { id, url } = claude.addThread([
      { role: 'user', text: 'Hello' },
      { role: 'assistant', text: 'Hi', compacted: 'They met.' },
    ]);
    await page.goto(url);
    await say(page, claude, 'More');
    await expect(page.getByText('This session is too long')).toBeVisible();
    const tree: { chat_messages: { sender: string; content: unknown[] }[] } = await readTree(page, id);
    expect(tree.chat_messages.map(({ sender, content }) => `${sender} ${content.length}`)).toEqual([
      'human 1',
      'assistant 1',
      'assistant 0',
      'human 1',
      'assistant 0',
    ]);
  });

  test('an earlier version blocks Send and leaves the server on its leaf', async ({
    page,
    standIns: { claude },
  }) => {
    const { id, url } = claude.addThread([
      { role: 'user', text: 'Hello' },
      { role: 'assistant', text: 'Live', abandoned: ['Earlier'] },
    ]);
    await page.goto(url);
    await insert(page, claude, 'insertText', 'Next');
    await expect(page.locator(claude.selectors.send)).toBeEnabled();
    await page.getByLabel('Previous').click();
    await expect(page.getByTestId('hub-earlier-version-back')).toBeVisible();
    await expect(page.locator(claude.selectors.send)).toBeDisabled();
    expect(claude.turnsOf(id).at(-1)?.text).toBe('Live');
  });

  test('incognito can keep its id out of the URL', async ({ page, standIns: { claude } }) => {
    Object.assign(claude.options, { backEnd: 'legacy', temporaryIdInUrl: false });
    await page.goto(claude.temporaryChatUrl);
    await say(page, claude, 'Hello');
    await expect(page.locator('[data-is-streaming="false"]')).toContainText('Understood');
    const stored = await page.evaluate(() => sessionStorage.incognito_temporary_conversation_uuid);
    expect(await readTree(page, JSON.parse(stored).uuid)).toMatchObject({ is_temporary: true });
    expect(page.url()).toBe(claude.temporaryChatUrl);
    await expect(page.getByTestId('sidebar')).toHaveCount(0);
  });
});

test('Gemini answers newest first, ten exchanges a page, and only to its token', async ({
  page,
  standIns: { gemini },
}) => {
  const { id, url } = gemini.addThread(longChat({ messages: 24 }));
  await page.goto(url);
  await expect(page.locator('.conversation-container')).toHaveCount(10);
  const read = (at: string, cursor: string | null) =>
    page.evaluate(
      async (form) => {
        const response = await fetch('/_/BardChatUi/data/batchexecute', {
          method: 'POST',
          body: new URLSearchParams(form),
        });
        return response.ok
          ? JSON.parse(JSON.parse((await response.text()).split('\n')[3] ?? '')[0][2])
          : response.status;
      },
      { at, 'f.req': JSON.stringify([[['hNvQHb', JSON.stringify([`c_${id}`, 100, cursor])]]]) },
    );
  expect(await read('wrong', null)).toBe(400);
  const [newest, cursor] = await read(gemini.options.token, null);
  expect(newest[0][2][0][0]).toContain('Item 11');
  const [oldest, end] = await read(gemini.options.token, cursor);
  expect([newest.length, oldest.length, oldest[1][1], end]).toEqual([10, 2, null, null]);
});

for (const [name, flattened] of [
  ['claude', '\na b'],
  ['gemini', 'a b'],
] as const) {
  test(`${name} can flatten one insertText, and still take lines one by one`, async ({ page, standIns }) => {
    const site = standIns[name];
    site.options.flattens = 'insertText';
    await page.goto(site.newChatUrl);
    await insert(page, site, 'insertText', 'a\nb');
    await expect(page.locator(`${site.selectors.composer} p`).last()).toHaveText('a b');
    await page.locator(site.selectors.send).click();
    await expect(page.getByText('Understood').last()).toContainText('from here.');
    await page.locator(site.selectors.composer).click();
    await page.evaluate(() => {
      document.execCommand('insertText', false, 'c');
      document.execCommand('insertParagraph');
      document.execCommand('insertText', false, 'd');
    });
    await page.locator(site.selectors.send).click();
    await expect.poll(() => site.sent.map(({ text }) => text)).toEqual([flattened, 'c\nd']);
  });
}

for (const name of ['chatgpt', 'claude', 'gemini'] as const) {
  test(`${name} edits and regenerates, and Stop can leave before the reply is drawn`, async ({
    page,
    standIns,
  }) => {
    const site = standIns[name];
    const { id, url } = site.addThread(longChat({ messages: 2 }));
    Object.assign(site.options, {
      stopLeavesEarlyMs: 1000,
      firstChunkDelayMs: 500,
      reply: () => 'A first reply, whole.',
    });
    await page.goto(url);
    await page.getByRole('button', { name: /^Edit/ }).click();
    await page.getByRole('textbox', { name: 'Edit message' }).fill('Changed');
    await page.getByRole('button', { name: 'Save' }).click();
    const stop = page.getByRole('button', { name: /^Stop/ });
    await expect(stop).toBeVisible();
    await page.waitForFunction(() => !document.querySelector('[aria-label^="Stop"]'));
    expect(await page.locator('body').innerText()).not.toContain('whole.');
    site.options.reply = () => 'A second reply.';
    await page.getByRole('button', { name: /^(Retry|Regenerate)/ }).click();
    await expect.poll(() => site.turnsOf(id).map(({ text }) => text)).toEqual(['Changed', 'A second reply.']);
  });

  test(`a mutated ${name} loses its hooks, yet looks the same and works`, async ({ page, standIns }) => {
    const site = standIns[name];
    const { url } = site.addThread(longChat({ messages: 18 }));
    const open = async () => {
      await page.goto(url);
      await page.getByText('That settles item 8.').waitFor();
      return page.screenshot();
    };
    const original = await open();
    site.options.mutate = { seed: 1, kinds: MUTATION_KINDS.filter((kind) => kind !== 'labels') };
    expect((await open()).equals(original)).toBe(true);
    site.options.mutate = { seed: 2, kinds: MUTATION_KINDS };
    await open();
    await page.getByRole('textbox').fill('Still here');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Understood').last()).toContainText('from here.');
    expect(await page.locator('body').innerHTML()).not.toMatch(
      / data-| id=|class="[^"]*(markdown|katex)|Copy|said/,
    );
  });
}

test('a page runs no script and takes no HTML that its policy does not allow', async ({ page, standIns }) => {
  await page.goto(standIns.gemini.newChatUrl);
  await expect(page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<b></b>'))).rejects.toThrow(
    /TrustedHTML/,
  );
  await expect(page.evaluate(() => import('data:text/javascript,'))).rejects.toThrow(/Failed to fetch/);
});
