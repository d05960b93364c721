import type { Turn } from '../conversation/turn';
import type { Handoff, ThreadAddress } from '../handoff/job';

/** One hand-off, as listed. Its seed and transcript are stored apart, so that listing reads neither. */
export interface Entry {
  id: string;
  title: string;
  from: ThreadAddress;
  /** The site that the seed was made for. */
  site: string;
  /** Null until the seed has become a thread. */
  to: ThreadAddress | null;
  createdAt: number;
  /** A chain was last used when any of its entries was, and is starred if any is. */
  usedAt: number;
  starred: boolean;
  tokensBefore: number;
  tokensAfter: number;
  /** False if only part of the old thread could be read. */
  whole: boolean;
  /** `unsaved` is a transcript that the disk would not take. */
  transcript: 'kept' | 'expired' | 'unsaved';
  seedBytes: number;
  transcriptBytes: number;
}

/** An entry with its texts. */
export interface FullEntry {
  entry: Entry;
  seed: string;
  /** The turns as JSON. A Blob passes from the disk to a page or a file without being parsed. */
  transcript: Blob | undefined;
}

export type EntryFacts = Omit<Entry, 'seedBytes' | 'transcriptBytes'>;

/** An unchanged chat gives the same job id each time it is continued, so the time tells those apart. */
export const entryIdOf = ({ id, createdAt }: Pick<Handoff, 'id' | 'createdAt'>): string =>
  `${id}-${createdAt}`;

export const packTurns = (turns: Turn[]): Blob => new Blob([JSON.stringify(turns)]);

export const unpackTurns = async (transcript: Blob): Promise<Turn[]> => JSON.parse(await transcript.text());

export const withTexts = (facts: EntryFacts, seed: string, transcript: Blob | undefined): FullEntry => ({
  entry: { ...facts, seedBytes: new Blob([seed]).size, transcriptBytes: transcript?.size ?? 0 },
  seed,
  transcript,
});

export const titleOf = ({ title }: Pick<Entry, 'title'>): string => title.trim() || 'Untitled chat';
