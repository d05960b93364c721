import * as v from 'valibot';
import type { Turn } from '../conversation/turn';
import type { Handoff } from '../handoff/job';
import { SITES, siteAt } from '../sites/list';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));
const name = v.pipe(v.string(), v.nonEmpty('It is empty'));

/** A time in seconds would read as 1970 and expire at once, and one in microseconds would never expire. */
const time = v.pipe(
  v.number(),
  v.check(
    (ms) => ms >= Date.UTC(2000, 0) && ms < Date.UTC(3000, 0),
    ({ input }) => `${input} is not a time in milliseconds since 1970`,
  ),
);

const site = v.picklist(
  SITES.map(({ id }) => id),
  ({ received }) => `The site ${received} is unknown. If a newer Carryover knows it, update`,
);

// It becomes a link on the history page.
const thread = v.pipe(
  v.object({ site, key: v.nullable(name), url: v.string() }),
  v.check((address) => siteAt(address.url)?.id === address.site, 'Its address is not on its site'),
);

/** What the database and an export both say of a hand-off. */
export const FACTS = {
  id: name,
  title: v.string(),
  from: thread,
  /** The site that the seed was made for. */
  site,
  /** Null until the seed has become a thread. */
  to: v.nullable(thread),
  createdAt: time,
  /** A chain was last used when any of its entries was, and is starred if any is. */
  usedAt: time,
  starred: v.boolean(),
  tokensBefore: count,
  tokensAfter: count,
  /** False if only part of the old thread could be read. */
  whole: v.boolean(),
};

const Entry = v.object({
  ...FACTS,
  /** `unsaved` is a transcript that the disk would not take. */
  transcript: v.picklist(['kept', 'expired', 'unsaved']),
  seedBytes: count,
  transcriptBytes: count,
});

/** One hand-off, as listed. Its seed and transcript are stored apart, so that listing reads neither. */
export type Entry = v.InferOutput<typeof Entry>;

export const isEntry = (record: unknown): record is Entry => v.is(Entry, record);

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

/** One copy of an entry, with the link, the star and the use that another has. */
export const union = (entry: Entry, other: Entry): Entry => ({
  ...entry,
  to: entry.to ?? other.to,
  starred: entry.starred || other.starred,
  usedAt: Math.max(entry.usedAt, other.usedAt),
});
