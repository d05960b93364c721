import { Problem } from '../conversation/problem';
import type { JobStore } from '../handoff/job';
import { shelf } from './shelf';

/** A job that the disk has no space for goes on in memory, whose copy is then the newer one. */
export function jobStore(): JobStore {
  const disk = shelf('handoffs', false);
  const memory = shelf('handoffs', true);
  return {
    async all() {
      const [stored, held] = await Promise.all([disk.entries().catch(() => []), memory.entries()]);
      return [...new Map([...stored, ...held]).values()];
    },
    async put(job) {
      if (!job.isPrivate) {
        try {
          await disk.put(job.id, job);
          return await memory.delete(job.id);
        } catch {
          // An older step left on disk would be taken again after a restart.
          await disk.delete(job.id).catch(() => {});
        }
      }
      await memory.put(job.id, job).catch(() => {
        throw new Problem('storage-full', 'The browser has no space left to save the seed.');
      });
    },
    async delete(id) {
      await disk.delete(id).catch(() => {});
      await memory.delete(id);
    },
  };
}
