import type { FrameLocator, Page } from '@playwright/test';
import type { StandIn } from '../standins/contract';
import { expect, pressShortcut, type TestBrowser } from './fixtures';
import { compact, send, stored } from './user';

export const entries = (app: TestBrowser) => stored(app, 'entries', 'carryover-history');

export async function openHistory(app: TestBrowser) {
  const page = await app.context.newPage();
  await page.goto(new URL('/history.html', (await app.worker()).url()).href);
  await expect(page.getByText('Kept on this device only')).toBeVisible();
  return page;
}

/** Compacts, sends the seed and waits until the history has linked the new thread. */
export async function continueChat(app: TestBrowser, page: Page, site: StandIn, question = 'Go on.') {
  const next = await compact(page);
  await send(next, site, question);
  await expect.poll(() => stored(app, 'handoffs')).toEqual([]);
  return next;
}

export async function openRecall(page: Page): Promise<FrameLocator> {
  await pressShortcut(page, 'Y');
  const frame = page.frameLocator('dialog iframe');
  await expect(frame.getByRole('heading', { level: 2 })).toHaveText(/earlier thread(?!s…)/);
  return frame;
}

/** Makes it so many days since any chain was last used. */
export async function age(app: TestBrowser, days: number) {
  await (await app.worker()).evaluate(
    async (usedAt) => {
      const done = (target, event) =>
        new Promise((resolve) => target.addEventListener(event, () => resolve(target.result)));
      const db = await done(indexedDB.open('carryover-history'), 'success');
      const store = db.transaction('entries', 'readwrite').objectStore('entries');
      for (const entry of await done(store.getAll(), 'success')) store.put({ ...entry, usedAt });
      await done(store.transaction, 'complete');
      db.close();
    },
    Date.now() - days * 86_400_000,
  );
}
