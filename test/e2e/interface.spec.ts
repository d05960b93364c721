import type { Page } from '@playwright/test';
import { longChat, sampleChat } from '../standins/chats';
import { expectAccessible, expectAccessibleFrame, expectWithinReach } from './accessibility';
import { expect, pressShortcut, type TestBrowser, test } from './fixtures';
import { openHistory, openRecall } from './history-user';
import { reviewFirst } from './reviewer';
import {
  button,
  changeSettings,
  compact,
  composer,
  meter,
  notice,
  openChat,
  pinMessage,
  sendRefused,
} from './user';

const HOST = 'carryover-overlay';

/** The browser's own setting, which is the only zoom that reaches the popup. */
async function zoomTo200(page: Page) {
  await page.goto('chrome://settings');
  await page.evaluate(() => chrome.settingsPrivate.setDefaultZoom(2));
}

async function expectSound(page: Page) {
  expect(await page.evaluate(() => devicePixelRatio)).toBe(2);
  await expectWithinReach(page.locator('body'));
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

/** Makes the history wait, as a slow disk would, until the function that this gives is called. */
async function holdHistory(app: TestBrowser) {
  const worker = await app.worker();
  await worker.evaluate(async () => {
    const opening = indexedDB.open('carryover-history');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
    const hold = () => globalThis.isReleased || store.count().addEventListener('success', hold);
    hold();
  });
  return () => worker.evaluate(() => Object.assign(globalThis, { isReleased: true }) && null);
}

test('at 200% zoom, the overlay, recall and the popup are within reach', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await zoomTo200(page);
  await openChat(page, chatgpt.addThread(sampleChat()).url);
  await expect(notice(page)).toContainText('full');
  await expectWithinReach(page.locator(HOST));
  await expectAccessible(page, HOST);
  await button(page, 'Dismiss').click();
  await pinMessage(page, 'Shall we write the test');
  await meter(page).click();
  await expectWithinReach(page.getByRole('dialog'));
  await page.keyboard.press('Escape');

  const next = await compact(page);
  await expectWithinReach(next.locator(HOST));
  await next.locator(chatgpt.selectors.send).filter({ visible: true }).click({ trial: true });
  const recall = await openRecall(next);
  await recall.getByRole('combobox').fill('zeppelins');
  await expect(recall.getByText('Nothing found')).toBeVisible();
  await expectAccessibleFrame(next.frame({ url: /recall\.html/ }));
  await recall.getByRole('combobox').fill('booking');
  await expect(recall.getByRole('option').first()).toBeInViewport({ ratio: 1 });
  await expectWithinReach(recall.getByRole('main'));
  await next.close();

  await changeSettings(app, { seedTemplate: '' });
  await pressShortcut(page);
  const popup = await app.openPopup(page);
  await expect(popup.getByText('No new thread was opened')).toBeVisible();
  await popup.getByText('Saved seeds').click();
  await expectSound(popup);
});

test('at 200% zoom, each page is within reach', async ({ app, page, standIns: { claude } }) => {
  await zoomTo200(page);
  await openChat(page, claude.addThread(longChat({ tokens: 12_000 })).url);
  await expectSound(await reviewFirst(page));

  const history = await openHistory(app);
  const picker = history.locator('input[type=file]');
  await picker.setInputFiles('test/fixtures/v1/export.json');
  await expect(history.getByRole('article').first()).toBeInViewport();
  await picker.setInputFiles('package.json');
  await expect(history.getByText('Nothing was lost. Choose a file')).toBeVisible();
  await expectSound(history);

  await changeSettings(app, { summariser: 'endpoint' });
  await history.getByRole('link', { name: 'Settings' }).click();
  await button(history, 'Test connection').click();
  await expect(history.getByText('Not connected')).toBeVisible();
  await expectSound(history);
  await history.goto(new URL('welcome.html', history.url()).href);
  await expectWithinReach(history.locator('body'));
});

test('a notice outlasts recall, and gives back the focus when it goes', async ({
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(sampleChat()).url);
  await expect(notice(page)).toContainText('full');
  await (await openRecall(page)).getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await button(page, 'Dismiss').press('Escape');
  await expect(notice(page)).toBeHidden();
  await expect(button(page, 'Carryover')).toBeFocused();

  const next = await compact(page);
  await button(next, 'Dismiss').click();
  await expect(composer(next, chatgpt)).toBeFocused();
});

test('a pin leaves the offer to retry in place', async ({ page, standIns: { chatgpt } }) => {
  await openChat(page, chatgpt.addThread(longChat({ messages: 4 })).url);
  await sendRefused(page, chatgpt, 'One more thing.');
  await expect(button(page, 'Compact and retry')).toBeVisible();
  await page.getByText('One more thing.').first().selectText();
  await page.keyboard.press('Alt+Shift+M');
  await expect(page.getByRole('img', { name: '1 pin' })).toBeVisible();
  await expect(button(page, 'Compact and retry')).toBeVisible();
});

test('the history page follows a hand-off unprompted, and shows a wait', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(longChat({ messages: 4 })).url);
  const history = await openHistory(app);
  await compact(page);
  await expect(history.getByRole('article')).toHaveCount(1);

  await history.bringToFront();
  const release = await holdHistory(app);
  await button(history, 'Transcript').click();
  await expect(history.getByRole('progressbar', { name: 'Opening…' })).toBeVisible();
  await release();
  await expect(history.getByRole('dialog')).toBeVisible();
  await expect(history.getByRole('progressbar')).toHaveCount(0);
});
