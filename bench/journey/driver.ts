import { delay } from '../../src/platform/delay';

/** What Playwright's pages and frames have in common with Puppeteer's. */
export interface Frame {
  evaluate(script: string): Promise<unknown>;
}

export interface Tab extends Frame {
  goto(url: string): Promise<unknown>;
  frames(): Frame[];
  keyboard: { type(text: string): Promise<void>; press(key: 'Enter'): Promise<void> };
  bringToFront(): Promise<void>;
  close(): Promise<void>;
}

/** A fresh browser with the extension installed. */
export interface Driver {
  /** A page of the extension, which can reach its API and see into its popup. */
  own: Tab;
  tabs(): Promise<Tab[]>;
  newTab(): Promise<Tab>;
  /** Presses Alt+Shift and a letter. */
  pressShortcut(tab: Tab, letter: string): Promise<void>;
  /** Resolves once the file that `action` downloads is whole on the disk, with its path. */
  download(tab: Tab, action: () => Promise<unknown>): Promise<string>;
  upload(tab: Tab, path: string): Promise<void>;
  close(): Promise<void>;
}

const POLL_MS = 10;
const PATIENCE_MS = 120_000;

export async function until<T>(what: string, find: () => Promise<T | undefined | false>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await delay(POLL_MS)) {
    const found = await find().catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Not seen in two minutes: ${what}`);
}

export const holds = (frame: Frame, condition: string): Promise<unknown> =>
  until(condition, () => frame.evaluate(`!!(${condition})`)).catch(async (error: Error) => {
    throw new Error(
      `${error.message}\nThe page ends: ${await frame.evaluate('document.body.innerText.slice(-400)')}`,
    );
  });

export async function tabFrom(driver: Pick<Driver, 'tabs'>, action: () => Promise<unknown>): Promise<Tab> {
  const before = await driver.tabs();
  await action();
  return until('a new tab', async () => (await driver.tabs()).find((tab) => !before.includes(tab)));
}
