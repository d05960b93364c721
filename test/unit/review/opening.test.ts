import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { neighbourFor } from '../../../src/platform/tabs';
import chatgpt from '../../../src/sites/chatgpt';
import { DAY_MS } from '../../../src/store/retention';
import {
  DEFAULT_CHOICES,
  expireSteering,
  forgetReviews,
  loadSteering,
  saveReview,
  saveSteering,
} from '../../../src/store/reviews';
import { shelf } from '../../../src/store/shelf';
import { dropClosedReviews } from '../../../src/worker/expiry';
import { openReview } from '../../../src/worker/review';

const ref = (id) => ({ id, isPrivate: false });
const review = { order: { incognito: false } };

beforeEach(async () => {
  fakeBrowser.reset();
  fakeBrowser.storage.session.getKeys = async () => Object.keys(await fakeBrowser.storage.session.get());
  await forgetReviews(() => true);
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
});
afterEach(() => vi.useRealTimers());

it('drops the chat of a closed page, but not of one that is open or opening', async () => {
  fakeBrowser.runtime.getContexts = async () => [{ documentUrl: 'review.html?chat=shown', tabId: 1 }];
  for (const id of ['closed', 'shown']) await saveReview(ref(id), review);
  const dropping = dropClosedReviews();
  vi.advanceTimersByTime(4000);
  await saveReview(ref('opening'), review);
  vi.advanceTimersByTime(2000);
  await dropping;
  expect(await shelf('reviews', false).keys()).toEqual(['opening', 'shown']);
});

it.each([
  [{}, 90],
  [{ transcriptDays: 365 }, 365],
  [{ keepHistory: false }, 7],
  [{ keepHistory: false, transcriptDays: 2 }, 2],
])('with the settings %j, keeps edits for %d days', async (settings, days) => {
  const edit = { text: 'Mine.', base: 'Theirs.' };
  await fakeBrowser.storage.local.set({ settings });
  await saveSteering(ref('edited'), { choices: DEFAULT_CHOICES, edit }, false);
  const editAfter = async (ms) => {
    vi.advanceTimersByTime(ms);
    await expireSteering();
    return (await loadSteering(ref('edited'))).edit;
  };
  expect(await editAfter(days * DAY_MS - 1)).toEqual(edit);
  expect(await editAfter(1)).toBeNull();
});

it('shows a private window’s chat in an ordinary window, from memory', async () => {
  vi.stubGlobal('navigator', { locks: { query: async () => ({}) } });
  fakeBrowser.runtime.getContexts = async () => [];
  fakeBrowser.windows.getAll = async () => [{ id: 1, incognito: true }];
  fakeBrowser.windows.create = vi.fn();
  const plan = { order: { from: { key: 'chatgpt/1' }, isPrivate: true, incognito: true } };
  const snapshot = { read: null, kept: 0, added: [], account: null, model: null, traits: {}, profile: null };
  const outcome = await openReview({ site: chatgpt, tabId: 7, incognito: true }, snapshot, plan, false);
  expect(outcome).toEqual({ kind: 'reviewing' });
  expect(fakeBrowser.windows.create).toHaveBeenCalledWith({
    url: expect.stringMatching(/&private$/),
    incognito: false,
  });
  expect(await shelf('reviews', true).entries()).toHaveLength(1);
  expect(await shelf('reviews', false).entries()).toEqual([]);
});

it('continues a private window’s chat only in a private window', async () => {
  const order = { from: { site: 'chatgpt' }, incognito: true };
  const tabs = [
    { id: 1, incognito: false },
    { id: 2, incognito: true },
  ];
  fakeBrowser.tabs.get = () => Promise.reject(new Error('No such tab.'));
  fakeBrowser.tabs.query = async () => tabs;
  expect(await neighbourFor(7, order, 1)).toBe(2);
  tabs.pop();
  await expect(neighbourFor(7, order, 1)).rejects.toThrow('none is open now');
});

it('does not blame a full disk for a database from a newer release', async () => {
  (await openDB('carryover', 2)).close();
  onTestFinished(() => deleteDB('carryover'));
  await expect(saveReview(ref('any'), review)).rejects.toThrow('A newer Carryover stored this');
});
