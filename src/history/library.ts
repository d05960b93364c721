import { loadSettings } from '../store/settings';
import { type Chain, chainsOf, expiryOf } from './chains';
import { type Change, change, deleteEntry, historyDatabase, STORES, soundEntries } from './database';
import { type Entry, type FullEntry, isEntry } from './entry';

/**
 * Deletes expired transcripts, then runs `work` on the chains in the same transaction. Whatever reads a
 * transcript or marks a use goes through here, so an expired one is neither shown nor brought back.
 */
export async function withChains<T>(
  work: (chains: Chain[], transaction: Change, days: number) => Promise<T>,
): Promise<T> {
  const [{ transcriptDays }] = await Promise.all([loadSettings(), historyDatabase()]);
  return change(async (transaction) => {
    const entries = transaction.objectStore('entries');
    const chains = chainsOf(await soundEntries(transaction));
    const expired = chains
      .filter((chain) => expiryOf(chain, transcriptDays) <= Date.now())
      .flatMap((chain) => chain.entries.filter((entry) => entry.transcript === 'kept'));
    await Promise.all(
      expired.flatMap((entry) => [
        entries.put({ ...entry, transcript: 'expired', transcriptBytes: 0 }),
        transaction.objectStore('transcripts').delete(entry.id),
      ]),
    );
    return work(
      expired.length > 0 ? chainsOf(await soundEntries(transaction)) : chains,
      transaction,
      transcriptDays,
    );
  });
}

export const listChains = (): Promise<Chain[]> => withChains(async (chains) => chains);

const chainWith = (chains: Chain[], id: string): Chain | undefined =>
  chains.find((chain) => chain.entries.some((entry) => entry.id === id));

/** The hand-off that began a thread. */
export const entryLeadingTo = async (threadKey: string): Promise<Entry | undefined> =>
  (await (await historyDatabase()).getAllFromIndex('entries', 'to', threadKey)).find(isEntry);

/** Those that are damaged, too. */
export const countEntries = async (): Promise<number> => (await historyDatabase()).count('entries');

/** Puts off the expiry of the chain that holds this hand-off. */
export const markUsed = (id: string): Promise<void> =>
  withChains(async (chains, transaction) => {
    const chain = chainWith(chains, id);
    if (chain) await transaction.objectStore('entries').put({ ...chain.latest, usedAt: Date.now() });
  });

/** Costs two index look-ups for a thread that is in no chain, as most are. */
export async function markVisited(threadKey: string): Promise<void> {
  const db = await historyDatabase();
  const id =
    (await db.getKeyFromIndex('entries', 'to', threadKey)) ??
    (await db.getKeyFromIndex('entries', 'from', threadKey));
  if (id !== undefined) await markUsed(id);
}

/** Also counts as a use, or taking the star off an old chain would delete its transcripts at once. */
export const setStarred = (id: string, starred: boolean): Promise<void> =>
  withChains(async (chains, transaction) => {
    const entries = chainWith(chains, id)?.entries ?? [];
    const store = transaction.objectStore('entries');
    await Promise.all(entries.map((entry) => store.put({ ...entry, starred, usedAt: Date.now() })));
  });

/** The hand-offs that `choose` picks, with their texts. */
export const readEntries = (choose: (entries: Entry[]) => Entry[]): Promise<FullEntry[]> =>
  withChains((chains, transaction) =>
    Promise.all(
      choose(chains.flatMap((chain) => chain.entries)).map(async (entry) => {
        const [seed = '', transcript] = await Promise.all([
          transaction.objectStore('seeds').get(entry.id),
          transaction.objectStore('transcripts').get(entry.id),
        ]);
        return { entry, seed, transcript };
      }),
    ),
  );

/** Deletes the chain that holds this hand-off, and gives what it held. */
export const deleteChain = (id: string): Promise<Entry[]> =>
  withChains(async (chains, transaction) => {
    const entries = chainWith(chains, id)?.entries ?? [];
    await Promise.all(entries.map((entry) => deleteEntry(transaction, entry.id)));
    return entries;
  });

export const deleteAllChains = (): Promise<void> =>
  change(async (transaction) => {
    await Promise.all(STORES.map((store) => transaction.objectStore(store).clear()));
  });
