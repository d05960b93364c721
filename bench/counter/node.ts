import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Runtime } from './trial';

export async function openNode(folder: string): Promise<Runtime> {
  return {
    async trial(job, cutOffMs) {
      await writeFile(join(folder, 'job.json'), JSON.stringify(job));
      const args = ['--expose-gc', join(folder, 'in-node.mjs')];
      return promisify(execFile)(process.execPath, args, { timeout: cutOffMs }).then(
        ({ stdout }) => JSON.parse(stdout),
        (error) => (error.killed ? undefined : Promise.reject(error)),
      );
    },
    close: async () => {},
  };
}
