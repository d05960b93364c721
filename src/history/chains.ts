import { DAY_MS } from '../store/retention';
import type { Entry } from './entry';

/** Hand-offs that share threads. It is worked out from their links and never stored, so histories merge freely. */
export interface Chain {
  /** Oldest first. */
  entries: Entry[];
  first: Entry;
  latest: Entry;
  usedAt: number;
  starred: boolean;
  bytes: number;
}

const threadsOf = ({ from, to }: Entry): string[] => [from.key, to?.key].filter((key) => key != null);

function chainOf(members: Entry[], any: Entry): Chain {
  const entries = members.sort((a, b) => a.createdAt - b.createdAt);
  return {
    entries,
    first: entries[0] ?? any,
    latest: entries.at(-1) ?? any,
    usedAt: entries.reduce((time, entry) => Math.max(time, entry.usedAt), 0),
    starred: entries.some((entry) => entry.starred),
    bytes: entries.reduce((bytes, entry) => bytes + entry.seedBytes + entry.transcriptBytes, 0),
  };
}

/** The chain with the latest hand-off comes first. */
export function chainsOf(entries: Entry[]): Chain[] {
  const byThread = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of threadsOf(entry)) {
      if (!byThread.has(key)) byThread.set(key, []);
      byThread.get(key)?.push(entry);
    }
  }
  const unplaced = new Set(entries);
  const chains: Chain[] = [];
  for (const start of unplaced) {
    const members = new Set([start]);
    for (const member of members) {
      unplaced.delete(member);
      for (const key of threadsOf(member)) {
        for (const neighbour of byThread.get(key) ?? []) members.add(neighbour);
        byThread.delete(key);
      }
    }
    chains.push(chainOf([...members], start));
  }
  return chains.sort((a, b) => b.latest.createdAt - a.latest.createdAt);
}

/** `last` and the hand-offs that led to it, oldest first. Other branches of the chain are left out. */
export function lineageOf(last: Entry, entries: Entry[]): Entry[] {
  const leadingTo = new Map(entries.map((entry) => [entry.to?.key, entry]));
  const lineage = new Set([last]);
  for (const { from } of lineage) {
    const earlier = from.key && leadingTo.get(from.key);
    if (earlier) lineage.add(earlier);
  }
  return [...lineage].reverse();
}

/** When a chain's transcripts go. */
export const expiryOf = ({ usedAt, starred }: Chain, days: number): number =>
  starred ? Number.POSITIVE_INFINITY : usedAt + days * DAY_MS;
