import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type LaunchedBrowser, launchBrowser } from '../standins/browser';
import { type StandIns, startStandIns } from '../standins/server';

export { pressShortcut, stopWorker } from '../standins/browser';
export { expect };

export const EXTENSION_DIR = process.env.EXTENSION_DIR ?? '.output/chrome-mv3';

export interface TestBrowser extends LaunchedBrowser {
  profile: string;
  /** Quits and starts again on the same profile. Take new pages from `context` afterwards. */
  restart(): Promise<void>;
}

/** The tab that a first install opens. */
export async function welcomeTab(app: LaunchedBrowser): Promise<Page> {
  await app.worker();
  const find = () => app.context.pages().find((page) => page.url().endsWith('/welcome.html'));
  await expect.poll(find, { intervals: [20] }).toBeDefined();
  return find() as Page;
}

interface Fixtures {
  /** Set with `test.use`. */
  extensions: string[];
  allowLoopback: boolean;
  /** Reset for each test. */
  standIns: StandIns;
  /** A browser with a fresh profile and the extension loaded. `context` and `page` are its own. */
  app: TestBrowser;
}

export const test = base.extend<Fixtures, { server: StandIns }>({
  extensions: [[EXTENSION_DIR], { option: true }],
  allowLoopback: [false, { option: true }],

  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const standIns = await startStandIns();
      await use(standIns);
      await standIns.close();
    },
    { scope: 'worker' },
  ],

  standIns: async ({ server }, use) => {
    server.reset();
    await use(server);
  },

  app: async ({ standIns, extensions, allowLoopback, headless }, use) => {
    const profile = await mkdtemp(join(tmpdir(), 'carryover-test-'));
    const launch = () => launchBrowser({ standIns, extensions, allowLoopback, headless, profile });
    const app: TestBrowser = {
      ...(await launch()),
      profile,
      async restart() {
        await app.close();
        Object.assign(app, await launch());
        if (extensions.length > 0) await app.worker();
      },
    };
    try {
      // A page opened before the extension has loaded would get no content script.
      if (extensions.length > 0) await (await welcomeTab(app)).close();
      await use(app);
    } finally {
      await app.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 3 });
    }
  },

  context: async ({ app }, use) => use(app.context),
  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),
});
