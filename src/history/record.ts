import type { Handoff, ThreadAddress } from '../handoff/job';
import { loadSettings } from '../store/settings';
import { change, deleteEntry, putEntry } from './database';
import { type EntryFacts, entryIdOf, type FullEntry, union, withTexts } from './entry';
import { withChains } from './library';

/* Each of these may be repeated, as a stopped worker's calls are. */

/** What a seed was made from: a chat, or the seed of an earlier job that it replaces. */
export type Source = { transcript: () => Promise<Blob>; whole: boolean } | { replaces: Handoff };

const mayKeep = async (job: Handoff): Promise<boolean> =>
  !job.isPrivate && (await loadSettings()).keepHistory;

const add = (full: FullEntry): Promise<void> =>
  withChains(async (_chains, transaction) => {
    const known = await transaction.objectStore('entries').get(full.entry.id);
    if (known?.transcript === 'kept') return;
    await putEntry(transaction, { ...full, entry: union(full.entry, known ?? full.entry) });
  });

async function recordChat(job: Handoff, transcript: Blob, whole: boolean): Promise<void> {
  const { title, from, site, createdAt, tokensBefore, tokensAfter } = job;
  const facts: EntryFacts = {
    id: entryIdOf(job),
    title,
    from,
    site,
    to: null,
    createdAt,
    usedAt: Date.now(),
    starred: false,
    tokensBefore,
    tokensAfter,
    whole,
    transcript: 'kept',
  };
  // A disk that has no space for the transcript may still have some for the links and the seed.
  await add(withTexts(facts, job.seed, transcript)).catch(() =>
    add(withTexts({ ...facts, transcript: 'unsaved' }, job.seed, undefined)),
  );
}

const recordReplacement = (job: Handoff, replaced: Handoff): Promise<void> =>
  withChains(async (_chains, transaction) => {
    const earlier = await transaction.objectStore('entries').get(entryIdOf(replaced));
    if (!earlier) return;
    const transcript = await transaction.objectStore('transcripts').get(earlier.id);
    const facts = { ...earlier, id: entryIdOf(job), tokensAfter: job.tokensAfter, usedAt: Date.now() };
    await deleteEntry(transaction, earlier.id);
    await putEntry(transaction, withTexts(facts, job.seed, transcript));
  });

export async function recordHandoff(job: Handoff, source: Source): Promise<void> {
  if (!(await mayKeep(job))) return;
  if ('replaces' in source) await recordReplacement(job, source.replaces);
  else await recordChat(job, await source.transcript(), source.whole);
}

export async function recordLink(job: Handoff, to: ThreadAddress): Promise<void> {
  if (!(await mayKeep(job))) return;
  await change(async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(entryIdOf(job));
    if (entry) await entries.put({ ...entry, to });
  });
}
