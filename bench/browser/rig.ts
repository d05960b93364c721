import type { Page } from '@playwright/test';
import { type LaunchedBrowser, launchBrowser } from '../../test/standins/browser';
import type { StandIns } from '../../test/standins/server';

export const EXTENSION = '.output/chrome-mv3';
export const ROUNDS = 5;

export interface Rig extends LaunchedBrowser {
  page: Page;
}

/** Runs `work` in a fresh browser with these extensions. */
export async function withBrowser<T>(
  standIns: StandIns,
  extensions: string[],
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  const browser = await launchBrowser({ standIns, extensions });
  try {
    const page = await browser.context.newPage();
    await page.waitForTimeout(1000);
    await page.bringToFront();
    return await work({ ...browser, page });
  } finally {
    await browser.close();
  }
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function repeat<T>(measure: (round: number) => Promise<T>, rounds = ROUNDS): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < rounds; round++) results.push(await measure(round));
  return results;
}

export async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const figureShown = (page: Page): Promise<void> =>
  page.locator('[role="meter"]:not([aria-valuenow="0"])').waitFor({ timeout: 120_000 });

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => cell.toLocaleString('en')).join(' | ')} |`);
}

export function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}
