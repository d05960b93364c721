import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { neighbourFor } from '../../../src/platform/tabs';
import chatgpt from '../../../src/sites/chatgpt';
import {
  DEFAULT_CHOICES,
  forgetReviews,
  loadReview,
  loadSteering,
  saveReview,
  saveSteering,
} from '../../../src/store/reviews';
import { shelf } from '../../../src/store/shelf';
import { openReview } from '../../../src/worker/review';

const DAY_MS = 86_400_000;
const ref = (id) => ({ id, isPrivate: false });
const review = { order: { incognito: false } };

beforeEach(async () => {
  fakeBrowser.reset();
  fakeBrowser.storage.session.getKeys = async () => Object.keys(await fakeBrowser.storage.session.get());
  await forgetReviews(() => true);
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => vi.useRealTimers());

it('keeps few chats and not for long, but their edits for longer', async () => {
  const edit = { text: 'Mine.', base: 'Theirs.' };
  await saveReview(ref('first'), review);
  await saveSteering(ref('first'), { choices: DEFAULT_CHOICES, edit }, false);
  for (let number = 0; number < 60; number++) {
    vi.advanceTimersByTime(1000);
    await saveReview(ref(`chat ${number}`), review);
  }
  expect(await shelf('reviews', false).entries()).toHaveLength(5);
  expect(await shelf('steering', false).entries()).toHaveLength(51);
  expect(await loadReview(ref('first'))).toBeUndefined();

  vi.advanceTimersByTime(8 * DAY_MS);
  await saveReview(ref('later'), review);
  expect(await shelf('reviews', false).entries()).toHaveLength(1);
  expect((await loadSteering(ref('first'))).edit).toEqual(edit);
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
