import { browser } from 'wxt/browser';
import type { PagesProtocol } from '../messaging/pages';
import { askTab } from '../messaging/tab';
import { memoryShelf } from '../store/shelf';
import { registerOptionalSites } from './content-scripts';

/* The browser's permission prompt closes the popup, so the worker carries out what was asked for there. */

const ANSWER_WITHIN_MS = 120_000;

type Request = Parameters<PagesProtocol['continueOnceAllowed']>[0];

const waiting = memoryShelf<Request & { url: string | undefined; askedAt: number }>('awaiting-access');

export async function continueOnceAllowed(request: Request): Promise<void> {
  const { url } = await browser.tabs.get(request.tabId);
  await waiting.put(request.command.site, { ...request, url, askedAt: Date.now() });
  await continueWhereAllowed();
}

/** A refusal is never reported. So a request lapses, lest turning the site on later should send a chat there. */
export const continueWhereAllowed = (): Promise<void> =>
  navigator.locks.request('awaiting-access', async () => {
    for (const { id } of await registerOptionalSites()) {
      const request = await waiting.get(id);
      if (!request) continue;
      await waiting.delete(id);
      const { tabId, url, askedAt, command } = request;
      const [inView] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
      if (inView?.id === tabId && inView.url === url && Date.now() - askedAt < ANSWER_WITHIN_MS) {
        await askTab('command', command, tabId);
      }
    }
  });
