import type { Site } from '../../src/sites/site';
import { expect, type TestBrowser } from './fixtures';

/** Gives the browser's consent as its extensions page does, so that asking for the site shows no prompt. */
export async function consentTo(app: TestBrowser, { origin }: Pick<Site, 'origin'>) {
  const id = new URL((await app.worker()).url()).host;
  const page = await app.context.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(
    ([id, host]) => chrome.developerPrivate.addHostPermission(id, host),
    [id, `${origin}/*`],
  );
  await page.close();
}

/** Turns an optional site on or off in the settings. */
export async function switchSite(app: TestBrowser, site: Site, on: boolean) {
  if (on) await consentTo(app, site);
  const worker = await app.worker();
  const settings = await app.context.newPage();
  await settings.goto(new URL('options.html', worker.url()).href);
  const toggle = settings.getByLabel(`Use on ${site.name}`);
  await expect(toggle).toBeChecked({ checked: !on });
  await toggle.click();
  const scripts = () =>
    worker.evaluate((id) => chrome.scripting.getRegisteredContentScripts({ ids: [id] }), site.id);
  await expect.poll(scripts).toHaveLength(on ? 1 : 0);
  await settings.close();
}
