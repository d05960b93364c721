import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { SITES } from '../../src/sites/list';
import { chromiumPath } from '../../test/standins/chromium';

/** Started with no driver attached, since the sites' sign-in pages turn automated browsers away. */
export async function openLive(extension: string, profile: string): Promise<number> {
  console.log(`Opening the real sites. Sign-ins are kept in ${resolve(profile)}.`);
  const flags = [
    `--user-data-dir=${resolve(profile)}`,
    `--load-extension=${resolve(extension)}`,
    '--no-first-run',
    '--no-default-browser-check',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const addresses = SITES.filter((site) => !site.optional).map((site) => site.origin);
  const [code] = await once(spawn(chromiumPath(), [...flags, ...addresses], { stdio: 'ignore' }), 'exit');
  return code ?? 1;
}
