import { join } from 'node:path';
import { launchBrowser } from '../../test/standins/browser';
import { SAMPLE_TITLE, sampleChat } from '../../test/standins/chats';
import { startStandIns } from '../../test/standins/server';

async function openSample(extension: string, headless: boolean) {
  const standIns = await startStandIns();
  const addresses = [standIns.chatgpt, standIns.claude, standIns.gemini].map((site) => {
    site.options.demo = true;
    return site.addThread(sampleChat(), { title: SAMPLE_TITLE }).url;
  });
  const browser = await launchBrowser({ standIns, extensions: [extension], headless });
  const { context } = browser;
  // A first install opens the welcome page in front.
  if (context.pages().length < 2) await context.waitForEvent('page');
  const page = context.pages()[0] ?? (await context.newPage());
  await page.goto(addresses[0] as string);
  await page.getByRole('meter').and(page.locator('[aria-valuenow]')).waitFor();
  await page.bringToFront();
  const close = async (): Promise<void> => {
    await browser.close();
    await standIns.close();
  };
  return { browser, page, close };
}

export async function showDemo(extension: string): Promise<void> {
  const { browser, close } = await openSample(extension, false);
  console.log('A sample chat is open on a local stand-in. Press Alt+Shift+K, or click the meter.');
  console.log('Close the browser to finish.');
  await browser.context.waitForEvent('close', { timeout: 0 });
  await close();
}

/** With no display: presses the popup's button, and reports what a person would have seen. */
export async function playDemo(extension: string, folder: string): Promise<void> {
  const { browser, page, close } = await openSample(extension, true);
  try {
    console.log('No display, so the demo runs headless, on a local stand-in with a sample chat.');
    console.log(`Before: ${await page.getByRole('meter').getAttribute('aria-valuetext')}`);
    await page.screenshot({ path: join(folder, '1-chat.png') });
    const popup = await browser.openPopup(page);
    await popup.getByText('After', { exact: true }).waitFor();
    await popup.screenshot({ path: join(folder, '2-popup.png') });
    const opened = browser.context.waitForEvent('page', (tab) => tab.url().startsWith('https:'));
    await popup.getByRole('button', { name: 'Compact and continue' }).click();
    const next = await opened;
    console.log(`After: ${await next.getByText(/tokens became/).textContent()}`);
    await next.screenshot({ path: join(folder, '3-new-thread.png') });
    console.log(`Screenshots are in ${folder}.`);
  } finally {
    await close();
  }
}
