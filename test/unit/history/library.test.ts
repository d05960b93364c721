import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { readArchive, writeArchive } from '../../../src/history/archive';
import { chainsOf, lineageOf } from '../../../src/history/chains';
import { historyDatabase } from '../../../src/history/database';
import { entryIdOf, packTurns } from '../../../src/history/entry';
import {
  deleteAllChains,
  deleteChain,
  listChains,
  markVisited,
  readEntries,
  setStarred,
} from '../../../src/history/library';
import { mergeEntries } from '../../../src/history/merge';
import { recordHandoff, recordLink } from '../../../src/history/record';

const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');
const turns = [{ role: 'user', text: 'Hello', parts: [], ids: [] }];
const thread = (id: string) => ({ site: 'claude', key: `claude/${id}`, url: `https://claude.ai/chat/${id}` });
const wait = (days: number) => vi.setSystemTime(Date.now() + days * 86_400_000);
const everything = () => readEntries((entries) => entries);
const kept = async () =>
  (await everything())
    .filter(({ transcript }) => transcript)
    .map(({ entry }) => entry.title)
    .sort();

async function handOff(from: string, to: string | null, changes = {}) {
  wait(0.001);
  const job = {
    id: from,
    title: from,
    from: thread(from),
    site: 'claude',
    seed: 'Seed',
    createdAt: Date.now(),
    tokensBefore: 9,
    tokensAfter: 1,
    isPrivate: false,
    ...changes,
  };
  await recordHandoff(job, { transcript: async () => packTurns(turns), whole: true });
  if (to) await recordLink(job, thread(to));
  return job;
}

beforeEach(async () => {
  fakeBrowser.reset();
  vi.useFakeTimers({ toFake: ['Date'] });
  await deleteAllChains();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('joins hand-offs that share a thread, and leaves other branches out of a lineage', async () => {
  for (const [from, to] of ['ab', 'xy', 'bc', 'bd']) await handOff(from, to);
  const chains = await listChains();
  const links = (entries) => entries.map(({ from, to }) => from.key.at(-1) + to.key.at(-1));
  expect(chains.map(({ entries }) => links(entries))).toEqual([['ab', 'bc', 'bd'], ['xy']]);
  expect(links(lineageOf(chains[0].latest, chains[0].entries))).toEqual(['ab', 'bd']);
  await deleteChain(chains[0].latest.id);
  expect(await kept()).toEqual(['x']);
});

it('survives a loop, a very long chain and threads with no id', () => {
  const link = (from, to) => ({ from: { key: from }, to: { key: to } });
  const loop = Array.from({ length: 50_000 }, (_, at) => link(`t${at}`, `t${(at + 1) % 50_000}`));
  expect(chainsOf(loop)).toHaveLength(1);
  expect(lineageOf(loop[0], loop)).toHaveLength(50_000);
  const nameless = [link(null, null), link(null, null)];
  expect(chainsOf(nameless)).toHaveLength(2);
  expect(lineageOf(nameless[0], nameless)).toHaveLength(1);
});

it('a repeated record keeps the link, and continuing the same chat again adds to the chain', async () => {
  await recordHandoff(await handOff('a', 'b'), { transcript: async () => packTurns(turns), whole: true });
  await handOff('a', 'c');
  expect((await listChains())[0].entries.map(({ to }) => to)).toEqual([thread('b'), thread('c')]);
});

it('a record repeated after a full disk keeps the link and the star', async () => {
  const job = await handOff('a', 'b');
  const [{ entry }] = await everything();
  await (await historyDatabase()).put('entries', { ...entry, transcript: 'unsaved', starred: true });
  await recordHandoff(job, { transcript: async () => packTurns(turns), whole: true });
  expect(await everything()).toMatchObject([
    { entry: { to: thread('b'), starred: true, transcript: 'kept' } },
  ]);
});

it.each([{ from: undefined }, { usedAt: null }, { site: 'newer' }])(
  'an entry with %o costs no other, keeps its transcript, and is mended by an import',
  async (damage) => {
    await handOff('a', 'b');
    const sound = await everything();
    const db = await historyDatabase();
    await db.put('entries', { ...sound[0].entry, ...damage });
    await handOff('x', 'y');
    expect(await kept()).toEqual(['x']);
    expect(await db.count('transcripts')).toBe(2);
    await mergeEntries(sound);
    expect(await kept()).toEqual(['a', 'x']);
  },
);

it('keeps nothing of a private chat, or while keeping is off', async () => {
  await handOff('a', 'b', { isPrivate: true });
  await fakeBrowser.storage.local.set({ settings: { keepHistory: false } });
  await handOff('c', 'd');
  expect(await everything()).toEqual([]);
});

it('a link does not bring back a deleted chain', async () => {
  const job = await handOff('a', null);
  await deleteAllChains();
  await recordLink(job, thread('b'));
  expect(await everything()).toEqual([]);
});

it('expires only the transcripts of chains that were not visited, continued or starred', async () => {
  for (const name of ['idle', 'visited', 'continued']) await handOff(name, `${name}2`);
  await setStarred(entryIdOf(await handOff('starred', null)), true);
  wait(89);
  await markVisited('claude/visited2');
  await handOff('continued2', null);
  expect(await kept()).toContain('idle');
  wait(2);
  await markVisited('claude/idle');
  expect(await kept()).toEqual(['continued', 'continued2', 'starred', 'visited']);
  wait(89);
  expect(await kept()).toEqual(['starred']);
  expect((await everything()).map(({ seed }) => seed)).toEqual(Array(5).fill('Seed'));
});

it('an import restores an expired transcript, keeps newer facts and takes nothing away', async () => {
  const job = await handOff('a', null);
  const exported = await readArchive(writeArchive(await everything()));
  await recordLink(job, thread('b'));
  wait(100);
  await handOff('x', 'y');
  expect(await kept()).toEqual(['x']);

  expect(await mergeEntries(exported)).toEqual({ added: 0, restored: 1, known: 0 });
  expect(await kept()).toEqual(['a', 'x']);
  await setStarred(entryIdOf(job), true);
  expect(await mergeEntries(exported)).toEqual({ added: 0, restored: 0, known: 1 });
  expect((await listChains())[1].entries).toMatchObject([
    { to: thread('b'), starred: true, transcript: 'kept' },
  ]);
});

it('an import that fills the disk changes nothing', async () => {
  const imported = await readArchive(new Blob([fixture('export')]));
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (this.name === 'transcripts' && key === imported[2].entry.id)
      throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(mergeEntries(imported)).rejects.toThrow('Full');
  expect(await everything()).toEqual([]);
});
