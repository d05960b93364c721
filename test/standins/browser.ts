import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Browser, type BrowserContext, chromium, type Page, type Worker } from '@playwright/test';
import { chromiumPath } from './chromium';
import type { StandIns } from './server';

const WORKER_START_MS = 15_000;

export interface LaunchOptions {
  /** Null leaves the network as it is, for a person to use the real sites. */
  standIns: Pick<StandIns, 'hosts' | 'port' | 'spki'> | null;
  /** Folders of unpacked extensions. */
  extensions?: string[];
  /** A profile folder to keep. Without one, a temporary profile is made and removed. */
  profile?: string;
  headless?: boolean;
  /** Lets 127.0.0.1 through, for a mock endpoint. */
  allowLoopback?: boolean;
}

export interface LaunchedBrowser {
  context: BrowserContext;
  /** The extension's service worker. The handle outlives a stop. */
  worker(): Promise<Worker>;
  /** Opens the real popup over `page`, or over whichever tab is in front. */
  openPopup(page?: Page): Promise<Page>;
  close(): Promise<void>;
}

function networkFlags({ standIns, allowLoopback }: LaunchOptions): string[] {
  if (!standIns) return [];
  const rules = standIns.hosts.map((host) => `MAP ${host} 127.0.0.1:${standIns.port}`);
  rules.push('MAP * ~NOTFOUND');
  if (allowLoopback) rules.push('EXCLUDE 127.0.0.1');
  return [
    '--disable-quic',
    '--no-proxy-server',
    `--ignore-certificate-errors-spki-list=${standIns.spki}`,
    `--host-resolver-rules=${rules}`,
    // The popup can only be reached over a second connection.
    '--remote-debugging-port=0',
    // Lets a test install an extension while pages are open.
    '--enable-unsafe-extension-debugging',
  ];
}

export async function launchBrowser(options: LaunchOptions): Promise<LaunchedBrowser> {
  const { extensions = [], headless = true } = options;
  const profile = options.profile ?? (await mkdtemp(join(tmpdir(), 'carryover-profile-')));
  const folders = extensions.map((folder) => resolve(folder));
  const log = join(profile, 'chromium.log');
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: chromiumPath(),
    headless,
    // Pages take the window's size, so that the popup has a real window to hang from.
    viewport: null,
    ignoreDefaultArgs: ['--disable-extensions'],
    chromiumSandbox: !options.standIns && process.getuid?.() !== 0,
    args: [
      '--window-size=1280,900',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      // An extension that fails to load says why only here.
      '--enable-logging',
      `--log-file=${log}`,
      ...networkFlags(options),
      ...(folders.length ? [`--disable-extensions-except=${folders}`, `--load-extension=${folders}`] : []),
    ],
  });
  const connections: Browser[] = [];
  const worker = async () =>
    context.serviceWorkers().at(-1) ??
    context.waitForEvent('serviceworker', { timeout: WORKER_START_MS }).catch(async () => {
      const reasons = (await readFile(log, 'utf8')).match(/Extension error: .*/g) ?? [];
      throw new Error(`The extension's worker did not start. ${reasons.join(' ')}`);
    });

  return {
    context,
    worker,
    async openPopup(page) {
      await page?.bringToFront();
      if (page) await commandWorkers(page, 'start', new URL('/', (await worker()).url()).href);
      const url = await (await worker()).evaluate<string>(
        'chrome.action.openPopup().then(() => chrome.action.getPopup({}))',
      );
      const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
      const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      connections.push(connection);
      const popup = connection
        .contexts()[0]
        ?.pages()
        .findLast((candidate) => candidate.url() === url);
      if (!popup) throw new Error('The popup closed as soon as it opened.');
      return popup;
    },
    async close() {
      await Promise.all(connections.map((connection) => connection.close()));
      await context.close();
      if (!options.profile) await rm(profile, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

async function commandWorkers(page: Page, command: 'start' | 'stop', scopeURL = ''): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  if (command === 'start') await session.send('ServiceWorker.startWorker', { scopeURL });
  else await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

/** Stops the service worker as the browser does when it is idle. The next event wakes it. */
export const stopWorker = (page: Page): Promise<void> => commandWorkers(page, 'stop');

/** Presses Alt+Shift and a letter through the browser's own binding, which `page.keyboard` does not reach. */
export async function pressShortcut(page: Page, letter = 'K'): Promise<void> {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  const code = letter.charCodeAt(0);
  const key = {
    modifiers: 9,
    key: letter,
    code: `Key${letter}`,
    windowsVirtualKeyCode: code,
    nativeVirtualKeyCode: code,
  };
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await session.detach();
}
