import type { Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { expect } from './fixtures';
import { button, meter, newTabFrom, seedIsReady } from './user';

/* What a person does on the review page. */

export const editor = (page: Page) => page.getByLabel('The seed’s text');
export const continueButton = (page: Page) => button(page, 'Continue with this seed');

export const settled = (page: Page) => expect(continueButton(page)).toBeEnabled({ timeout: 60_000 });

export async function pressReviewFirst(chat: Page) {
  await chat.bringToFront();
  if (!(await button(chat, 'Review first').isVisible())) await meter(chat).click();
  await button(chat, 'Review first').click();
}

export async function reviewFirst(chat: Page) {
  const review = await newTabFrom(chat, () => pressReviewFirst(chat));
  await settled(review);
  return review;
}

export async function continueFrom(review: Page, name = 'Continue with this seed') {
  const next = await newTabFrom(review, () => button(review, name).click());
  await seedIsReady(next);
  return next;
}

/** Checks a state in both themes, wide and narrow. With SCREENSHOTS set to a folder, also pictures it. */
export async function expectPresentable(page: Page, name: string) {
  for (const [colorScheme, width] of [
    ['dark', 320],
    ['light', 1200],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png`, fullPage: true });
  }
}
