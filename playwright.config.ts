import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  // Finds or installs the browser once, outside any test's time limit.
  globalSetup: './test/standins/setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // CI shares two cores between the browser and the stand-ins. A retried test is still reported as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  projects: [
    { name: 'chromium', testIgnore: /(firefox.*|packages)\.spec/ },
    // Real keys go to whichever window has the focus, so there can be only one.
    { name: 'firefox', testMatch: 'firefox*.spec.ts', workers: 1 },
    { name: 'packages', testMatch: 'packages.spec.ts', workers: 1 },
    // These read the captures beside the checkout, so only CI runs them.
    { name: 'captures', testDir: 'test/reference', testMatch: '*.spec.ts' },
  ],
});
