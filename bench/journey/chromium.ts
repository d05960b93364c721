import type { Page } from '@playwright/test';
import { launchBrowser, pressShortcut } from '../../test/standins/browser';
import type { StandIns } from '../../test/standins/server';
import { EXTENSION } from '../browser/rig';
import { type Driver, until } from './driver';

export async function driveChromium(standIns: StandIns): Promise<Driver> {
  const { context, close } = await launchBrowser({ standIns, extensions: [EXTENSION] });
  const isWelcome = (page: Page): boolean => page.url().endsWith('/welcome.html');
  return {
    own: await until('the welcome page', async () => context.pages().find(isWelcome)),
    tabs: async () => context.pages(),
    newTab: () => context.newPage(),
    pressShortcut: (tab, letter) => pressShortcut(tab as Page, letter),
    async download(tab, action) {
      const [download] = await Promise.all([(tab as Page).waitForEvent('download'), action()]);
      return download.path();
    },
    upload: (tab, path) => (tab as Page).locator('input[type=file]').setInputFiles(path),
    close,
  };
}
