import type { Page } from '@playwright/test';
import { longChat } from '../standins/chats';
import type { StandIn } from '../standins/contract';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixtures';

const HOST = 'carryover-overlay';
const LAST_REPLY = 'The workshop opens at nine.';

async function openChat(page: Page, site: StandIn) {
  const ending = [
    { role: 'user', text: 'When do we open?' },
    { role: 'assistant', text: LAST_REPLY },
  ] as const;
  await page.goto(site.addThread([...longChat({ messages: 8 }), ...ending]).url);
  await expect(page.getByRole('meter')).toBeVisible();
}

const toggle = (page: Page) => page.getByRole('button', { name: 'Carryover' });
const panel = (page: Page) => page.getByRole('dialog', { name: 'Carryover' });

/** Where the meter is: how far from the composer's box, and which controls it lies on. */
const survey = (page: Page, site: StandIn) =>
  page.locator(site.selectors.composer).evaluate((editor, host) => {
    const pill = document.querySelector(host)?.shadowRoot?.querySelector('.pill') as Element;
    const meter = pill.getBoundingClientRect();
    const gapTo = (element: Element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return Math.max(left - meter.right, meter.left - right, top - meter.bottom, meter.top - bottom);
    };
    const under = document.elementsFromPoint(meter.x + meter.width / 2, meter.y + meter.height / 2);
    return {
      beside: gapTo(editor.closest('form') as Element) < 20 && gapTo(editor) > 0,
      inView: meter.left >= 0 && meter.right <= innerWidth && meter.bottom <= innerHeight,
      covers: under.filter((element) => element.matches('button, a')).map((element) => element.outerHTML),
    };
  }, HOST);

const WELL_PLACED = { beside: true, inView: true, covers: [] };

test('the meter stays beside the composer as the window narrows and the composer moves', async ({
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt);
  for (const width of [1280, 640, 360]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(() => survey(page, chatgpt)).toEqual(WELL_PLACED);
  }
  // An animation moves it with no mutation and no change of size.
  await page.locator(chatgpt.selectors.composer).evaluate(async (editor) => {
    await editor.closest('form')?.animate({ translate: '0 -250px' }, { duration: 100, fill: 'forwards' })
      .finished;
  });
  await expect.poll(() => survey(page, chatgpt)).toEqual(WELL_PLACED);
});

test('the meter makes way for a control that appears under it', async ({ page, standIns: { chatgpt } }) => {
  await openChat(page, chatgpt);
  await page.getByRole('meter').evaluate((meter) => {
    const { x, y } = meter.getBoundingClientRect();
    const button = document.body.appendChild(document.createElement('button'));
    button.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:80px;height:24px;z-index:99`;
  });
  await expect.poll(() => survey(page, chatgpt)).toEqual(WELL_PLACED);
});

test('one overlay comes back after the page removes or copies it', async ({ page, standIns }) => {
  await openChat(page, standIns.chatgpt);
  await page.locator(HOST).evaluate((host) => host.replaceWith(host.cloneNode()));
  await expect(page.getByRole('meter')).toBeVisible();
  await expect(page.locator(HOST)).toHaveCount(1);
});

for (const theme of ['light', 'dark'] as const) {
  test(`the panel suits a ${theme} page and works by keyboard`, async ({ page, standIns: { chatgpt } }) => {
    chatgpt.options.theme = theme;
    await openChat(page, chatgpt);
    await expect(page.getByRole('meter')).toHaveCSS('color-scheme', theme);
    await toggle(page).press('Enter');
    await page.keyboard.press('Tab');
    await expect(panel(page).getByRole('button', { name: 'Compact and continue' })).toBeFocused();
    await expectAccessible(page, HOST);
    await page.keyboard.press('Escape');
    await expect(panel(page)).toBeHidden();
    await expect(toggle(page)).toBeFocused();
  });
}

test('the overlay follows a change of theme', async ({ page, standIns }) => {
  await openChat(page, standIns.chatgpt);
  await expect(page.getByRole('meter')).toHaveCSS('color-scheme', 'light');
  await page.getByRole('button', { name: 'Switch theme' }).click();
  await expect(page.getByRole('meter')).toHaveCSS('color-scheme', 'dark');
});

test('a message is pinned by pointer, a selection by keys, and each can be unpinned', async ({
  page,
  standIns,
}) => {
  await openChat(page, standIns.chatgpt);
  const reply = page.getByText(LAST_REPLY);
  await reply.hover();
  await page.getByRole('button', { name: 'Pin message' }).click();
  await reply.dblclick({ position: { x: 60, y: 10 } });
  await expect(page.getByRole('button', { name: 'Pin selection' })).toBeVisible();
  await page.keyboard.press('Alt+Shift+M');
  await page.getByRole('meter').click();
  const pins = panel(page).locator('li bdi');
  await expect(pins).toHaveText([LAST_REPLY, 'workshop']);
  await expectAccessible(page, HOST);
  await page.getByRole('button', { name: `Unpin: ${LAST_REPLY}` }).click();
  await expect(pins).toHaveText(['workshop']);
});

test('buttons ignore a click made by the page, directly or through a label', async ({ page, standIns }) => {
  await openChat(page, standIns.chatgpt);
  await page.getByRole('meter').click();
  const compact = panel(page).getByRole('button', { name: 'Compact and continue' });
  await compact.evaluate((button: HTMLElement) => {
    button.click();
    button.id = 'target';
    const label = Object.assign(document.createElement('label'), { htmlFor: button.id });
    button.after(label);
    label.click();
    label.remove();
  });
  // A press that counts closes the panel.
  await expect(compact).toBeVisible();
  await compact.click();
  await expect(panel(page)).toBeHidden();
});
