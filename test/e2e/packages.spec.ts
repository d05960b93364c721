import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as inFirefox from './firefox-user';
import { expect, test } from './fixtures';
import { AWKWARD, awkwardChat } from './thread';
import { compact, openChat, send } from './user';

const INSTALL_MS = 300_000;
const SITE_IDS = ['chatgpt', 'claude'] as const;

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const outside = join(tmpdir(), `carryover-packages-${process.pid}`);

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.\w+$/.test(path))
    .sort();

function unzip(kind: 'chrome' | 'firefox' | 'sources') {
  execFileSync('unzip', ['-qo', `.output/${name}-${version}-${kind}.zip`, '-d', join(outside, kind)]);
}

function itDoesTheMainJob(chrome: string, firefox: string) {
  test.describe('in Chromium', () => {
    test.use({ extensions: [chrome] });
    test('it does the main job', async ({ page, standIns }) => {
      for (const site of SITE_IDS.map((id) => standIns[id])) {
        await openChat(page, site.addThread(awkwardChat()).url);
        expect((await send(await compact(page), site)).text).toContain(AWKWARD);
      }
    });
  });

  test.describe('in Firefox', () => {
    const { test, openChat, compact, send } = inFirefox;
    test.use({ addOn: firefox });
    test('it does the main job', async ({ firefox, standIns }) => {
      for (const site of SITE_IDS.map((id) => standIns[id])) {
        const next = await compact(firefox, await openChat(firefox, site.addThread(awkwardChat()).url));
        expect((await send(next, site, 'Go on')).text).toContain(AWKWARD);
      }
    });
  });
}

test.describe.configure({ mode: 'default' });
test.beforeAll(() => void mkdirSync(outside));
test.afterAll(() => rmSync(outside, { recursive: true }));

test.describe('the zip', () => {
  test.beforeAll(() => (['chrome', 'firefox', 'sources'] as const).forEach(unzip));
  itDoesTheMainJob(join(outside, 'chrome'), join(outside, 'firefox'));

  for (const [browser, permissions] of Object.entries({ chrome: [], firefox: ['cookies'] })) {
    const folder = join(outside, browser);

    test(`for ${browser} has its version and icons, and asks for no more than it needs`, () => {
      const manifest = JSON.parse(read(folder, 'manifest.json'));
      expect(manifest).toMatchObject({
        version,
        permissions: ['storage', 'unlimitedStorage', 'scripting', 'activeTab', ...permissions],
        host_permissions: ['https://chatgpt.com/*', 'https://claude.ai/*'],
      });
      expect(manifest).not.toHaveProperty('chrome_url_overrides');
      for (const size of [16, 32, 48, 128]) {
        const pngWidth = readFileSync(join(folder, manifest.icons[size])).readUInt32BE(16);
        expect(pngWidth).toBe(size);
      }
    });

    test(`for ${browser} has the notices of what it bundles, and no test code`, () => {
      const notices = read(folder, 'NOTICES.txt');
      // One each from a page, the worker, the converter, the search thread and the data.
      for (const bundled of ['preact', 'idb', 'turndown', 'minisearch', 'The o200k_base'])
        expect(notices).toContain(`\n${bundled} `);
      expect(notices).not.toMatch(/^(quill|@tiptap|gpt-tokenizer|vitest|@playwright)/m);
      expect(read(folder, 'LICENSE.txt')).toBe(read('LICENSE'));
      for (const file of filesIn(folder).filter((file) => !/\.(png|bin)$/.test(file))) {
        expect(file).toMatch(/\.(js|css|html|json|svg|txt)$/);
        expect(read(folder, file), file).not.toMatch(/\/stand-in\/|playwright|sourceMappingURL/i);
      }
    });
  }

  test("of sources rebuilds Firefox's byte for byte, as Mozilla's reviewers require", () => {
    test.setTimeout(INSTALL_MS);
    const cwd = join(outside, 'sources');
    execFileSync('npm', ['ci'], { cwd, stdio: 'pipe' });
    execFileSync('diff', ['-r', '.output/firefox-mv3', '../firefox'], { cwd, stdio: 'pipe' });
  });
});

test.describe('the last commit, installed by npm from its git URL', () => {
  const builds = join(outside, 'node_modules', name, '.output');
  test.beforeAll(() => {
    test.setTimeout(INSTALL_MS);
    writeFileSync(join(outside, 'package.json'), '{}');
    execFileSync('npm', ['install', `git+${pathToFileURL(resolve('.'))}`], { cwd: outside, stdio: 'pipe' });
  });
  itDoesTheMainJob(join(builds, 'chrome-mv3'), join(builds, 'firefox-mv3'));
});
