import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, pressShortcut, test } from '../e2e/fixtures';
import { button, chatTabs, meter, newTabFrom, seedIsReady, stored, tokensOn } from '../e2e/user';

/* The recorded pages and answers, whole, under the real origins and through the production build. */

const contentOf = (capture: string) =>
  readFileSync(resolve(import.meta.dirname, '../../../shared/captures', capture), 'utf8');

const ID = '0a0a0a0a-0a0a-4a0a-8a0a-0a0a0a0a0a0a';
const URLS = { chatgpt: `https://chatgpt.com/c/${ID}`, claude: `https://claude.ai/chat/${ID}` };

/** Shows a recorded page. The stand-in signs the user in, and answers 404 for the thread unless it is given. */
async function show(page, standIns, capture: string, thread?: string) {
  const site = capture.split('/')[0];
  await page.goto(standIns[site].newChatUrl);
  await page.route(URLS[site], (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: contentOf(capture) }),
  );
  if (thread) {
    await page.route(new RegExp(`conversations?/${ID}`), (route) =>
      route.fulfill({ contentType: 'application/json', body: thread }),
    );
  }
  await page.goto(URLS[site]);
}

/** Compacts, agreeing to a partial read only if told to expect the question. */
async function seedFrom(app, page, isWhole = true) {
  await expect(meter(page)).toHaveAttribute('aria-valuenow', /^[1-9]/);
  expect(/at least/i.test(await meter(page).getAttribute('aria-valuetext'))).toBe(!isWhole);
  const opened = await newTabFrom(page, async () => {
    await pressShortcut(page);
    if (!isWhole) await button(page, 'Compact what was read').click();
  });
  await seedIsReady(opened);
  return (await stored(app, 'handoffs'))[0].seed;
}

const INTERFACE = /You said|ChatGPT said|Claude responded|Show more|Thought for|Worked for|can make mistakes/;

for (const [capture, isWhole, pattern] of [
  ['chatgpt/classic-2026-03-code-block.html', true, /```python\nprint\(/],
  ['chatgpt/classic-2026-03-draft-in-composer.html', true, /^- .+\n+- .+\n+- /m],
  ['chatgpt/classic-2026-03-five-exchanges.html', true, /\$E = mc\^2\$[\s\S]+```go\n/],
  ['chatgpt/classic-2026-05-rich-answer.html', true, /```elixir\n[\s\S]+\n {4}IO\.puts/],
  ['chatgpt/classic-2026-06-citations.html', true, /^#### /m],
  ['chatgpt/classic-2026-06-split-answer.html', true, /\w/],
  // The shell does not say which turn is the first.
  ['chatgpt/shell-2026-09-completed.html', false, /^OK$/m],
  ['claude/dom-2026-04-chat-with-composer.html', true, /\w/],
  ['claude/dom-2025-08-reply-with-artifact.html', false, /^3\. /m],
] as const) {
  test(`${capture} alone gives ${isWhole ? 'a whole' : 'a partial'} seed`, async ({
    app,
    page,
    standIns,
  }) => {
    await show(page, standIns, capture);
    const seed = await seedFrom(app, page, isWhole);
    expect(seed).toMatch(pattern);
    expect(seed).not.toMatch(INTERFACE);
  });
}

for (const capture of ['chatgpt/shell-2026-11-model-menu.html', 'claude/dom-2025-08-code-block.html']) {
  test(`${capture} holds no chat, and gets no figure`, async ({ page, standIns }) => {
    await show(page, standIns, capture);
    await pressShortcut(page);
    await expect(page.getByText('Carryover cannot read this page')).toBeVisible();
    await expect(meter(page)).toHaveCount(0);
    expect(chatTabs(page)).toHaveLength(1);
  });
}

test('the page recorded in mid-reply is waited for', async ({ page, standIns }) => {
  await show(page, standIns, 'chatgpt/shell-2026-09-streaming.html');
  await pressShortcut(page);
  await expect(page.getByText('Waiting for the reply to end')).toBeVisible();
  expect(chatTabs(page)).toHaveLength(1);
});

for (const [capture, tree, pattern] of [
  ['chatgpt/shell-2026-09-completed.html', 'chatgpt/tree-2026-10-branches.json', /- Carrot\n- Broccoli/],
  ['chatgpt/classic-2026-03-five-exchanges.html', 'chatgpt/tree-2026-10-writing-block.json', /add\(a, b\)/],
  [
    'claude/dom-2026-04-chat-with-composer.html',
    'claude/tree-2024-10-image-and-inline-artifacts.json',
    /```\w*\n/,
  ],
] as const) {
  test(`${tree} outranks a page of other turns`, async ({ app, page, standIns }) => {
    await show(page, standIns, capture, contentOf(tree));
    await expect(meter(page)).toHaveAttribute('aria-valuenow', /^[1-9]/);
    const figure = await tokensOn(page);
    await page.evaluate(() => document.body.classList.add('changed'));
    expect(await seedFrom(app, page)).toMatch(pattern);
    expect(await tokensOn(page)).toBe(figure);
  });
}

for (const capture of [
  'chatgpt/shell-2026-09-completed.html',
  'chatgpt/classic-2026-03-five-exchanges.html',
]) {
  test(`${capture} agrees with a thread that has its ids`, async ({ app, page, standIns }) => {
    const attribute = /data-(?:message-id|chatgpt-search-message-ids)="([\w-]+)/g;
    const ids = ['earlier-question', 'earlier-answer'].concat([
      ...new Set(Array.from(contentOf(capture).matchAll(attribute), (match) => match[1])),
    ]);
    const nodes = ids.map((id, index) => {
      const content = { content_type: 'text', parts: [`Stored ${index}.`] };
      const message = { id, author: { role: index % 2 ? 'assistant' : 'user' }, content };
      return [id, { id, parent: ids[index - 1] ?? null, message }];
    });
    const thread = JSON.stringify({ mapping: Object.fromEntries(nodes), current_node: ids.at(-1) });
    await show(page, standIns, capture, thread);
    expect((await seedFrom(app, page)).match(/Stored \d+/g)).toEqual(
      ids.map((_, index) => `Stored ${index}`),
    );
    const popup = await app.openPopup(page);
    await popup.getByText('Check this page').click();
    await expect(popup.getByText(`All ${ids.length - 2} on the page are in it.`)).toBeVisible();
  });
}
