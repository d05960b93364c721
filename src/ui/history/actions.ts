import { wrap } from 'comlink';
import { formatCount } from '../../conversation/format';
import { Problem } from '../../conversation/problem';
import type { Turn } from '../../conversation/turn';
import { type readArchive, splitIntoFiles, writeArchive } from '../../history/archive';
import { type Entry, type FullEntry, unpackTurns } from '../../history/entry';
import { countEntries, markUsed, readEntries } from '../../history/library';
import { chatToMarkdown, dayOf, fileNameOf } from '../../history/markdown';
import { type Merged, mergeEntries } from '../../history/merge';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';
import { whenStarted } from '../../platform/thread';
import { saveFile } from './save-file';
import { describeMerge, formatBytes } from './words';

/** Runs one of the page's actions, and shows its outcome. `failure` heads the notice if it throws. */
// biome-ignore lint/suspicious/noConfusingVoidType: most actions have nothing to say
export type Act = (failure: string, action: () => Promise<Notice | void>, busy?: string) => void;

export async function readEntry({ id }: Entry): Promise<FullEntry> {
  const [full] = await readEntries((entries) => entries.filter((entry) => entry.id === id));
  if (!full) throw new Problem('not-found', 'This hand-off has been deleted.');
  return full;
}

export async function readTranscript(entry: Entry): Promise<Turn[]> {
  const { transcript } = await readEntry(entry);
  if (!transcript) throw new Problem('not-found', 'This transcript has expired.');
  // A full disk is no reason not to show it.
  await markUsed(entry.id).catch(() => {});
  return unpackTurns(transcript);
}

export async function exportChat(entry: Entry): Promise<void> {
  const markdown = chatToMarkdown(entry, await readTranscript(entry));
  saveFile(fileNameOf(entry), new Blob([markdown], { type: 'text/markdown' }));
}

export async function exportEverything(): Promise<Notice> {
  const [entries, stored] = await Promise.all([readEntries((all) => all), countEntries()]);
  const files = splitIntoFiles(entries).map(writeArchive);
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : '';
    saveFile(`carryover-history-${dayOf(Date.now())}${part}.json`, file);
  }
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const lines = [`${formatCount(entries.length, 'hand-off')}, ${formatBytes(bytes)}.`];
  if (files.length > 1)
    lines.push(`They take ${files.length} files. Allow them all, and import each in turn.`);
  if (stored <= entries.length) return notice('success', 'Exported', lines);
  const unread = `Left out, as damaged or from a newer Carryover: ${formatCount(stored - entries.length, 'hand-off')}.`;
  return notice('warning', 'Exported in part', [...lines, unread]);
}

async function mergeFile(file: File): Promise<Merged> {
  const thread = new Worker(new URL('../../history/archive-thread.ts', import.meta.url));
  try {
    // A refusal loses its code on the way from the thread.
    const reading = wrap<typeof readArchive>(thread)(file).catch((error: Error) => {
      throw new Problem('unknown-shape', error.message);
    });
    return await mergeEntries(await whenStarted(thread, reading));
  } finally {
    thread.terminate();
  }
}

export async function importFile(file: File): Promise<Notice> {
  const merged = await mergeFile(file).catch((error: unknown) => {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw isFull ? new Problem('storage-full', 'The browser has no space left for it.') : error;
  });
  return notice('success', 'Imported', [describeMerge(merged)]);
}
