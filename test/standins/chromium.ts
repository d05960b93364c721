import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// Branded Chrome is left out: it ignores --load-extension.
function findChromium(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/bin', '/snap/bin'];
  return [
    ...folders.flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')]),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(process.env.LOCALAPPDATA ?? '', 'Chromium', 'Application', 'chrome.exe'),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installChromium(): void {
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: 'inherit' });
  // Ubuntu has apt-get too, but its package is only a pointer to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (isDebian && process.getuid?.() === 0) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation');
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  }
}

/** The path of a Chromium that loads extensions, installed first if the machine has none. */
export function chromiumPath(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  if (!chosen && !findChromium()) installChromium();
  const path = chosen || findChromium();
  if (!path) throw new Error('No Chromium was found. Install one, and set CHROME_PATH to it.');
  return path;
}
