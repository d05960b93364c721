import { LRUCache } from 'lru-cache';
import { Problem } from '../../conversation/problem';
import type { Turn } from '../../conversation/turn';
import type { Read, Snapshot } from '../../messaging/schemas';
import { siteById } from '../../sites/list';
import { parserOf } from '../../sites/parsers';
import type { Thread } from '../../sites/site';

/** Far above the longest threads reported, which have a few thousand. */
const MOST_TURNS = 100_000;

/** A chat as its tab holds it: small, as the site's answer is still a Blob. */
export interface UnparsedChat extends Pick<Snapshot, 'read' | 'kept' | 'added'> {
  site: string;
}

const parsed = new LRUCache<string, Thread>({ max: 3 });

export async function threadOf(site: string, { id, bodies, through }: Read): Promise<Thread> {
  const key = `${id}/${through}`;
  const known = parsed.get(key);
  if (known) return known;
  const thread = parserOf(siteById(site))(await Promise.all(bodies.map((body) => body.text())), through);
  if (thread.turns.length > MOST_TURNS) {
    throw new Problem('too-large', 'This chat has over 100,000 messages, the most that Carryover reads.');
  }
  parsed.set(key, thread);
  return thread;
}

export async function turnsOf({ site, read, kept, added }: UnparsedChat): Promise<Turn[]> {
  return read ? (await threadOf(site, read)).turns.slice(0, kept).concat(added) : added;
}
