import { defineConfig } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

export default defineConfig({
  plugins: [WxtVitest()],
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.{ts,tsx}'] } },
      // These read the reference data beside the checkout, so only CI runs them.
      { extends: true, test: { name: 'reference', include: ['test/reference/**/*.test.ts'] } },
    ],
  },
});
