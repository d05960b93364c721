import 'fake-indexeddb/auto';
import { beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import chatgpt from '../../../src/sites/chatgpt';
import { shelf } from '../../../src/store/shelf';
import { summaryCache } from '../../../src/store/summaries';
import { forgetClosedPrivateWindows, forgetEverything } from '../../../src/worker/forget';
import { planCompaction } from '../../../src/worker/plan';

vi.mock('../../../src/worker/engine', () => ({ engine: { count: async () => 0 } }));

const snapshot = {
  thread: { id: '1', url: 'https://chatgpt.com/c/1', temporary: false },
  pinning: { pins: [], unpinned: [] },
  tokens: 50_000,
  account: null,
  model: null,
  traits: {},
};

async function summariseIn({ incognito }) {
  const { order } = await planCompaction({ site: chatgpt, tabId: 1, incognito }, snapshot, chatgpt, '');
  await summaryCache(order.isPrivate).put('key', 'A summary');
}

const closeWindow = () => fakeBrowser.windows.onRemoved.trigger(1);

beforeEach(async () => {
  fakeBrowser.reset();
  fakeBrowser.storage.session.getKeys = async () => Object.keys(await fakeBrowser.storage.session.get());
  await fakeBrowser.storage.local.set({ settings: { keepHistory: false } });
  forgetClosedPrivateWindows();
});

it('keeps the summaries in memory when an ordinary window closes', async () => {
  await summariseIn({ incognito: false });
  await closeWindow();
  expect(await summaryCache(false).get('key')).toBe('A summary');
});

it('forgets them with the last private window, and only that once', async () => {
  await summariseIn({ incognito: true });
  await closeWindow();
  expect(await summaryCache(true).get('key')).toBeUndefined();
  await summariseIn({ incognito: false });
  await closeWindow();
  expect(await summaryCache(false).get('key')).toBe('A summary');
});

it('deletes a damaged hand-off with everything else', async () => {
  await shelf('handoffs', false).put('damaged', { seed: 'Words of a chat' });
  await forgetEverything();
  expect(await shelf('handoffs', false).keys()).toEqual([]);
});
