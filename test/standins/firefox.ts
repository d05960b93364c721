import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { type Browser, launch } from 'puppeteer-core';
import type { StandIns } from './server';

export interface FirefoxOptions {
  /** A folder of the caller's own, which outlasts the browser. */
  profile?: string;
  preferences?: Record<string, unknown>;
}

export interface LaunchedFirefox {
  browser: Browser;
  /** Installs a folder or a zip as a temporary add-on. */
  install(extension: string): Promise<void>;
  /** Presses real keys, such as `alt+shift+k`. The driver's own never reach the browser's shortcuts. */
  pressKeys(keys: string): Promise<void>;
  /** Clicks a point of the screen, for what the driver cannot reach. */
  clickAt(x: number, y: number): Promise<void>;
  /** The paths of the downloads that have finished. */
  downloads(): Promise<string[]>;
  close(): Promise<void>;
}

function firefoxPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path =
    process.env.FIREFOX_PATH ??
    ['firefox-esr', 'firefox']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!path) throw new Error('No Firefox was found. Install firefox-esr, or set FIREFOX_PATH.');
  return path;
}

/** Firefox has no host rules, so a proxy hands the chat sites to the stand-ins and refuses all else. */
async function startProxy({ hosts, server }: StandIns): Promise<Server> {
  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on('connect', ({ url }, socket) => {
    socket.on('error', () => socket.destroy());
    if (!hosts.some((host) => url === `${host}:443`))
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

const preferences = (proxyPort: number, downloads: string) => ({
  'browser.download.dir': downloads,
  'browser.download.folderList': 2,
  'browser.download.alwaysOpenPanel': false,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.proxy.allow_hijacking_localhost': true,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'privacy.userContext.enabled': true,
  // Answers Allow when an extension asks for a permission.
  'extensions.webextOptionalPermissionPrompts': false,
});

async function xdotool(command: string): Promise<void> {
  await promisify(execFile)('xdotool', command.split(' '));
}

/** A download is an empty file, beside a `.part`, until it has finished. */
async function finishedIn(folder: string): Promise<string[]> {
  const paths = (await readdir(folder))
    .filter((name) => !name.endsWith('.part'))
    .map((name) => join(folder, name));
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
  return paths.filter((_path, index) => sizes[index] !== 0);
}

/** Starts Firefox with a fresh profile, in a window: it needs an X display, such as `xvfb-run` gives. */
export async function launchFirefox(
  standIns: StandIns,
  options: FirefoxOptions = {},
): Promise<LaunchedFirefox> {
  const executablePath = firefoxPath();
  const proxy = await startProxy(standIns);
  const downloads = await mkdtemp(join(tmpdir(), 'carryover-downloads-'));
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    defaultViewport: null,
    acceptInsecureCerts: true,
    args: ['--width=1280', '--height=900'],
    extraPrefsFirefox: {
      ...preferences((proxy.address() as AddressInfo).port, downloads),
      ...options.preferences,
    },
    userDataDir: options.profile,
  });
  await xdotool(
    `search --sync --all --onlyvisible --pid ${browser.process()?.pid} --class firefox windowfocus --sync`,
  );
  return {
    browser,
    install: async (extension) => void (await browser.installExtension(resolve(extension))),
    pressKeys: (keys) => xdotool(`key ${keys}`),
    clickAt: (x, y) => xdotool(`mousemove ${Math.round(x)} ${Math.round(y)} click 1`),
    downloads: () => finishedIn(downloads),
    async close() {
      if (browser.connected) await browser.close();
      proxy.close();
      await rm(downloads, { recursive: true, force: true });
    },
  };
}
