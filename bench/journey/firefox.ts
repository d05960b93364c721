import type { Page } from 'puppeteer-core';
import { launchFirefox } from '../../test/standins/firefox';
import type { StandIns } from '../../test/standins/server';
import { type Driver, holds, tabFrom, until } from './driver';

export async function driveFirefox(standIns: StandIns): Promise<Driver> {
  const firefox = await launchFirefox(standIns);
  const tabs = (): Promise<Page[]> => firefox.browser.pages();
  const own = await tabFrom({ tabs }, () => firefox.install('.output/firefox-mv3'));
  await holds(own, `document.querySelector('h1')`);
  return {
    own,
    tabs,
    newTab: () => firefox.browser.newPage(),
    pressShortcut: (_tab, letter) => firefox.pressKeys(`alt+shift+${letter.toLowerCase()}`),
    async download(_tab, action) {
      const before = await firefox.downloads();
      await action();
      return until('a download', async () =>
        (await firefox.downloads()).find((path) => !before.includes(path)),
      );
    },
    upload: async (tab, path) => (await (tab as Page).$('input[type=file]'))?.uploadFile(path),
    close: firefox.close,
  };
}
