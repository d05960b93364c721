import { LRUCache } from 'lru-cache';
import { pinsIn } from '../compaction/seed/parse';
import { gistOf } from '../conversation/gist';
import { Problem } from '../conversation/problem';
import type { Turn } from '../conversation/turn';
import type { Read, Snapshot } from '../messaging/schemas';
import type { Measured, OpenedThread } from '../messaging/worker';
import { loadCounter } from '../platform/counter';
import { parserOf } from '../sites/parsers';
import type { Account, Site, Thread } from '../sites/site';
import { totalOf } from '../tokens/cost';
import type { Family } from '../tokens/family';

/** Far above the longest threads reported, which have a few thousand. */
const MOST_TURNS = 100_000;
const OPENING_CHARACTERS = 80;

const parsed = new LRUCache<string, Thread>({ max: 3 });

export async function threadOf(site: Site, { id, bodies, through }: Read): Promise<Thread> {
  const key = `${id}/${through}`;
  const known = parsed.get(key);
  if (known) return known;
  const thread = parserOf(site)(await Promise.all(bodies.map((body) => body.text())), through);
  if (thread.turns.length > MOST_TURNS) {
    throw new Problem('too-large', 'This chat has over 100,000 messages, the most that Carryover reads.');
  }
  parsed.set(key, thread);
  return thread;
}

export async function turnsOf(site: Site, { read, kept, added }: Snapshot): Promise<Turn[]> {
  return read ? (await threadOf(site, read)).turns.slice(0, kept).concat(added) : added;
}

export async function measure(turns: Turn[], family: Family): Promise<Measured[]> {
  const counter = await loadCounter();
  return turns.map((turn) => {
    const { cost, exact } = counter.turnCost(turn, family);
    const opening = turn.text.slice(0, OPENING_CHARACTERS) || turn.parts[0]?.name || '';
    return {
      role: turn.role,
      ids: turn.ids,
      cost,
      exact,
      tokens: totalOf(cost),
      gist: gistOf(turn.text),
      opening,
    };
  });
}

/** Counts with the tokenizer of `model`, or else of the thread's own. */
export async function measureThread(
  site: Site,
  { turns, compacted, ...facts }: Thread,
  account: Account | null,
  model: string | null,
): Promise<OpenedThread> {
  const { family } = site.limits({ account, model: model ?? facts.model, traits: facts.traits });
  const count = (await loadCounter()).count(family);
  return {
    facts,
    family,
    carriedPins: pinsIn(turns),
    compacted: compacted && { turns: compacted.turns, tokens: count(compacted.summary) },
    turns: await measure(turns, family),
  };
}
