import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { database } from '../../../src/store/database';
import { learntCeiling, lowerCeiling } from '../../../src/store/destinations';
import { jobStore } from '../../../src/store/handoffs';
import { shelf } from '../../../src/store/shelf';
import { summaryCache } from '../../../src/store/summaries';
import { orderFor } from '../handoff/world';

const later = (ms = 1) => vi.setSystemTime(Date.now() + ms);

beforeEach(async () => {
  fakeBrowser.reset();
  const { session } = fakeBrowser.storage;
  session.getKeys = async () => Object.keys(await session.get());
  vi.useFakeTimers({ toFake: ['Date'] });
  const db = await database();
  for (const store of db.objectStoreNames) await db.clear(store);
});
afterEach(() => vi.restoreAllMocks());

describe.each([
  { place: 'on disk', isPrivate: false, characters: 4_000_000 },
  { place: 'in memory', isPrivate: true, characters: 1_000_000 },
])('the summary cache $place', ({ isPrivate, characters }) => {
  const cache = summaryCache(isPrivate);
  const keys = async (place = isPrivate) => (await shelf('summaries', place).entries()).map(([key]) => key);

  it('keeps the 2,000 summaries used last', async () => {
    for (let index = 0; index < 2000; index++) {
      await shelf('summaries', isPrivate).put(`key ${index}`, { text: 'A summary', usedAt: index });
    }
    await cache.get('key 0');
    await cache.put('one more', 'A summary');
    expect(await keys()).toHaveLength(2000);
    expect(await cache.get('key 0')).toBe('A summary');
    expect(await cache.get('key 1')).toBeUndefined();
    expect(await keys(!isPrivate)).toEqual([]);
  });

  it('is bounded in size, and gives nothing up for a summary that cannot fit', async () => {
    for (const key of ['a', 'b', 'c']) {
      await cache.put(key, 'x'.repeat(characters * 0.4));
      later();
    }
    await cache.put('d', 'x'.repeat(characters + 1));
    expect(await keys()).toEqual(['b', 'c']);
  });
});

describe('the job store', () => {
  const job = { ...orderFor('a'), id: 'a', createdAt: 0, step: 'opened', stalled: false };
  const refuse = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };

  it('goes on in memory when the disk is full, and leaves no older step there', async () => {
    await jobStore().put(job);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);
    await jobStore().put({ ...job, step: 'sent' });
    expect(await jobStore().all()).toMatchObject([{ step: 'sent' }]);
    expect(await shelf('handoffs', false).entries()).toEqual([]);
  });

  it('keeps what it had when there is no space anywhere', async () => {
    await jobStore().put(job);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);
    vi.spyOn(fakeBrowser.storage.session, 'set').mockImplementation(async () => refuse());
    await expect(jobStore().put({ ...job, step: 'sent' })).rejects.toThrow('no space');
    expect(await jobStore().all()).toEqual([job]);
  });
});

describe('a learnt limit', () => {
  it('only falls, applies to one plan and model, and lapses after 30 days', async () => {
    await lowerCeiling('site/plus/a', 5000, false);
    await lowerCeiling('site/plus/a', 6000, false);
    expect(await learntCeiling('site/plus/a')).toBe(5000);
    expect(await learntCeiling('site/pro/a')).toBe(Infinity);
    later(30 * 24 * 3_600_000);
    expect(await learntCeiling('site/plus/a')).toBe(Infinity);
  });

  it('stays off the disk when a private chat taught it', async () => {
    await lowerCeiling('site/plus/a', 5000, true);
    expect(await learntCeiling('site/plus/a')).toBe(5000);
    expect(await fakeBrowser.storage.local.get()).toEqual({});
  });
});
