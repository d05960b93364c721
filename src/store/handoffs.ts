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
      const isOnDisk =
        !job.isPrivate &&
        (await disk.put(job.id, job).then(
          () => true,
          () => false,
        ));
      if (isOnDisk) return memory.delete(job.id);
      await memory.put(job.id, job).catch(() => {
        throw new Problem('storage-full', 'The browser has no space left to save the seed.');
      });
      // An older step left on disk would be taken again after a restart.
      if (!job.isPrivate) await disk.delete(job.id).catch(() => {});
    },
    async delete(id) {
      await disk.delete(id).catch(() => {});
      await memory.delete(id);
    },
  };
}
