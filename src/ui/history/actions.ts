import { formatCount } from '../../conversation/format';
import { Problem } from '../../conversation/problem';
import type { Turn } from '../../conversation/turn';
import { MOST_MEGABYTES, readArchive, writeArchive } from '../../history/archive';
import { type Entry, type FullEntry, unpackTurns } from '../../history/entry';
import { markUsed, readEntries } from '../../history/library';
import { chatToMarkdown, dayOf, fileNameOf } from '../../history/markdown';
import { mergeEntries } from '../../history/merge';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';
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
  const entries = await readEntries((all) => all);
  const archive = writeArchive(entries);
  saveFile(`carryover-history-${dayOf(Date.now())}.json`, archive);
  const summary = `${formatCount(entries.length, 'hand-off')}, ${formatBytes(archive.size)}.`;
  if (archive.size <= MOST_MEGABYTES * 1e6) return notice('success', 'Exported', [summary]);
  return notice('warning', 'Exported, but too large to import', [
    `${summary} Carryover imports up to ${MOST_MEGABYTES} MB. Delete some chains and export again.`,
  ]);
}

export async function importFile(file: File): Promise<Notice> {
  const merged = await mergeEntries(await readArchive(file)).catch((error: unknown) => {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw isFull ? new Problem('storage-full', 'The browser has no space left for it.') : error;
  });
  return notice('success', 'Imported', [describeMerge(merged)]);
}
