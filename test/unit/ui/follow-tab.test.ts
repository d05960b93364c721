import { beforeEach, expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { askWorker } from '../../../src/messaging/pages';
import { followTab } from '../../../src/ui/popup/use-active-tab';

vi.mock('../../../src/messaging/pages', () => ({ askWorker: vi.fn() }));

/** Each port in turn is refused, gives a view and closes, or gives a view and stays open. */
async function follow({ url = 'https://claude.ai/chat/1', status = 'complete', access = true, ports = [] }) {
  vi.spyOn(browser.tabs, 'get').mockResolvedValue({ url, status });
  vi.spyOn(browser.permissions, 'contains').mockResolvedValue(access);
  vi.spyOn(browser.tabs, 'connect').mockImplementation(() => {
    const port = ports.shift() ?? 'refused';
    return {
      onMessage: { addListener: (hear) => port !== 'refused' && hear({ state: 'ready' }) },
      onDisconnect: { addListener: (close) => port !== 'open' && close() },
    };
  });
  const statuses = [];
  followTab(7, ({ status }) => statuses.push(status));
  await vi.runAllTimersAsync();
  return statuses;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(askWorker).mockReset();
});

it('shows a running tab without the worker', async () => {
  expect(await follow({ ports: ['open'] })).toEqual(['connected']);
  expect(askWorker).not.toHaveBeenCalled();
});

it('starts the script in a tab from before the install, and waits for it to listen', async () => {
  expect(await follow({ ports: ['refused', 'refused', 'open'] })).toEqual(['connecting', 'connected']);
  expect(askWorker).toHaveBeenCalledExactlyOnceWith('connectTab', { tabId: 7 });
});

it('follows a tab through a reload', async () => {
  expect(await follow({ ports: ['closes', 'open'] })).toEqual(['connected', 'connecting', 'connected']);
});

it('leaves a loading page to start its own script', async () => {
  const ports = [...Array(6).fill('refused'), 'open'];
  expect((await follow({ status: 'loading', ports })).at(-1)).toBe('connected');
  expect(askWorker).not.toHaveBeenCalled();
});

it('asks for a reload only when the script never answers, or cannot be started', async () => {
  expect(await follow({})).toEqual(['connecting', 'needs-reload']);
  vi.mocked(askWorker).mockRejectedValue(new Error('Cannot access the page'));
  expect(await follow({})).toEqual(['connecting', 'needs-reload']);
});

it('starts nothing on another site, or on one that is turned off', async () => {
  expect(await follow({ url: 'https://example.com/' })).toEqual(['elsewhere']);
  expect(await follow({ access: false })).toEqual(['site-off']);
  expect(askWorker).not.toHaveBeenCalled();
});
