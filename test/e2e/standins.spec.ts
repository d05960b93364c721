import type { Page } from '@playwright/test';
import { longChat } from '../standins/chats';
import type { StandIn } from '../standins/contract';
import { expect, test } from './fixtures';

test.use({ extensions: [] });

async function say(page: Page, site: StandIn, text: string) {
  await page.locator(site.selectors.composer).click();
  await page.keyboard.insertText(text);
  await page.locator(site.selectors.send).click();
}

async function insert(page: Page, site: StandIn, command: string, value: string) {
  await page.locator(site.selectors.composer).click();
  await page.evaluate(([name = '', text]) => document.execCommand(name, false, text), [command, value]);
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
});
