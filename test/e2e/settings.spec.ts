import type { Page } from '@playwright/test';
import { longChat } from '../standins/chats';
import { expectAccessible } from './accessibility';
import { expect, type TestBrowser, test } from './fixtures';

async function openPage(app: TestBrowser, path: string): Promise<Page> {
  const page = await app.context.newPage();
  await page.goto(new URL(path, (await app.worker()).url()).href);
  return page;
}

async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

test('a setting reaches an open chat at once', async ({ app, page, standIns }) => {
  await page.goto(standIns.chatgpt.addThread(longChat({ messages: 4 })).url);
  const settings = await openPage(app, 'options.html');
  await enter(settings, 'Cap for ChatGPT', '9,000');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuemax', '9000');
  await enter(settings, 'Cap for ChatGPT', '');
  await expect(page.getByRole('meter')).not.toHaveAttribute('aria-valuemax', '9000');
  await settings.getByLabel('Show the meter in chats').click();
  await expect(page.getByRole('meter')).toHaveCount(0);
});

test('a bad number is explained, and the last good one stays', async ({ app }) => {
  const settings = await openPage(app, 'options.html');
  const field = settings.getByLabel('Offer to compact at');
  await enter(settings, 'Offer to compact at', '70');
  await expect(settings.getByRole('status')).toHaveText('Saved');
  await enter(settings, 'Offer to compact at', '180');
  await expect(field).toHaveAccessibleDescription(/Not saved\. Enter a whole number from 1 to 100\./);
  await settings.reload();
  await expect(field).toHaveValue('70');
});

test('a blank template is warned of, and the built-in one can be restored', async ({ app }) => {
  const settings = await openPage(app, 'options.html');
  const template = settings.getByLabel('Summary template');
  const builtIn = await template.inputValue();
  await template.fill('');
  await expect(settings.getByRole('status')).toHaveText('Saved');
  await settings.reload();
  await expect(template).toHaveAccessibleDescription(/chats cannot be compacted/);
  await settings.getByRole('button', { name: 'Restore the built-in text' }).click();
  await expect(template).toHaveValue(builtIn);
});

for (const path of ['options.html', 'welcome.html']) {
  test(`${path} is accessible in both themes, and fits a narrow window`, async ({ app }) => {
    const page = await openPage(app, path);
    await page.setViewportSize({ width: 320, height: 600 });
    await expect(page.locator('kbd').first()).toHaveText('Alt+Shift+K');
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });
}
