import { chainsOf, expiryOf } from './chains';
import { putEntry, soundEntries } from './database';
import { type FullEntry, union } from './entry';
import { withChains } from './library';

export interface Merged {
  added: number;
  /** Hand-offs that were here without their transcript, and now have it. */
  restored: number;
  known: number;
}

/** Adds to the history and takes nothing from it. If any write fails, none is made. */
export const mergeEntries = (imported: FullEntry[]): Promise<Merged> =>
  withChains(async (chains, transaction, days) => {
    const store = transaction.objectStore('entries');
    const known = new Map(chains.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry]));
    const merged: Merged = { added: 0, restored: 0, known: 0 };
    await Promise.all(
      imported.map(async (full) => {
        const ours = known.get(full.entry.id);
        if (!ours) {
          merged.added++;
          await putEntry(transaction, full);
        } else if (ours.transcript !== 'kept' && full.transcript) {
          merged.restored++;
          await putEntry(transaction, { ...full, entry: union(full.entry, ours) });
        } else {
          merged.known++;
          await store.put(union(ours, full.entry));
        }
      }),
    );
    // An old export's transcripts would otherwise expire as they arrived.
    const overdue = chainsOf(await soundEntries(transaction)).filter(
      (chain) =>
        expiryOf(chain, days) <= Date.now() && chain.entries.some(({ transcript }) => transcript === 'kept'),
    );
    await Promise.all(overdue.map(({ latest }) => store.put({ ...latest, usedAt: Date.now() })));
    return merged;
  });
