import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { beforeAll, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { consentOn } from '../../../src/store/consent';
import { database } from '../../../src/store/database';
import { accountLastSeen, learntCeiling } from '../../../src/store/destinations';
import { loadEndpoint } from '../../../src/store/endpoint';
import { jobStore } from '../../../src/store/handoffs';
import { loadReview, loadSteering } from '../../../src/store/reviews';
import { loadSettings } from '../../../src/store/settings';
import { shelf } from '../../../src/store/shelf';
import { summaryCache } from '../../../src/store/summaries';
import sample from '../../fixtures/v1/storage.json';

const { local, ...databases } = sample;
const { carryover } = databases;

/** Lays the sample down as version 1 wrote it, with none of today's code. */
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: carryover.handoffs['job-1'].createdAt });
  fakeBrowser.storage.session.getKeys = async () => [];
  await fakeBrowser.storage.local.set(local);
  for (const [name, stores] of Object.entries(databases)) {
    const db = await openDB(name, 1, {
      upgrade(created) {
        for (const [store, records] of Object.entries(stores)) {
          const shelved = created.createObjectStore(store);
          for (const [key, value] of Object.entries(records)) void shelved.put(value, key);
        }
      },
    });
    db.close();
  }
});

it('opens the settings of version 1 whole', async () => {
  expect(await loadSettings()).toMatchObject(local.settings);
  expect(await accountLastSeen('chatgpt')).toEqual(local['account/chatgpt']);
  expect(await learntCeiling('chatgpt/plus/GPT-6')).toBe(4800);
  expect(await consentOn('claude').getValue()).toBe(true);
  expect(await loadEndpoint()).toEqual(databases['carryover-endpoint'].endpoint.current);
});

it('opens the database of version 1 whole', async () => {
  const review = { id: 'review-1', isPrivate: false };
  expect([...(await database()).objectStoreNames]).toEqual(expect.arrayContaining(Object.keys(carryover)));
  expect(await summaryCache(false).get('5f1c')).toBe('User: Use metric units.');
  expect(await shelf('pins', false).get('chatgpt/thread-1')).toEqual(carryover.pins['chatgpt/thread-1']);
  expect(await jobStore().all()).toEqual([carryover.handoffs['job-1']]);
  expect(await loadReview(review)).toEqual(carryover.reviews['review-1']);
  expect(await loadSteering(review)).toEqual(carryover.steering['review-1']);
});
