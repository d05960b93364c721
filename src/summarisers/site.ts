import { browser } from 'wxt/browser';
import { roomOf } from '../budget/budget';
import type { Review } from '../handoff/review';
import { askTab, type SiteAnswer } from '../messaging/tab';
import { delay } from '../platform/delay';
import { crossTo, findTab, neighbourFor, openBeside, showTab } from '../platform/tabs';
import { siteById } from '../sites/list';
import type { Writer } from './model';
import { FIRST_LINE } from './prompt';

/** Of what one message takes, and of the room, where the reply must fit as well. */
const SHARE = { message: 0.9, room: 0.7 };
/** How long a cancelled tab gets to put a draft back. */
const CANCEL_MS = 4000;
const LOAD = { tries: 240, everyMs: 250 };

const FAULTS: Record<Exclude<SiteAnswer['outcome'], 'answered' | 'stopped'>, string> = {
  'thread-full': 'refused the message as too long.',
  'message-too-long': 'refused the message as too long.',
  usage: 'says that you have reached a usage limit.',
  other: 'showed an error in place of a finished reply.',
  'signed-out': 'says that you are signed out.',
  cancelled: 'was still to answer when you cancelled.',
  unsent: 'did not take the message.',
  unanswered: 'gave no reply.',
};

async function contentScriptOf(tabId: number, signal: AbortSignal): Promise<void> {
  for (let tries = 0; tries < LOAD.tries && !signal.aborted && (await findTab(tabId)); tries++) {
    if ((await askTab('seed', undefined, tabId).catch(() => false)) !== false) return;
    await delay(LOAD.everyMs);
  }
}

/** The model of the chat's own site. Each message goes to a temporary chat in a tab of its own. */
export function siteWriter({ source, order }: Review, ownTabId: number): Writer {
  const { limits, target } = source;
  const site = siteById(order.from.site);
  const shownDrafts = new Set(['']);

  async function askIn(tabId: number, text: string, signal: AbortSignal): Promise<SiteAnswer> {
    await contentScriptOf(tabId, signal);
    signal.throwIfAborted();
    return askTab('ask', { target, text, begins: FIRST_LINE }, tabId).catch((cause: unknown) => {
      throw new Error(`The temporary chat on ${site.name} was closed, or did not load.`, { cause });
    });
  }

  return {
    name: site.name,
    model: {
      id: `${site.id} ${limits.model}`,
      family: limits.family,
      promptTokens: Math.floor(
        Math.min(limits.messageTokens * SHARE.message, roomOf(limits, null) * SHARE.room),
      ),
      promptCharacters: Math.floor(limits.messageCharacters * SHARE.message),
      isOnPage: true,
    },
    async ask({ text }, signal, onActivity) {
      onActivity('Asking in a temporary chat. Keep its tab in view: a hidden page may not draw the reply.');
      const beside = await neighbourFor(source.tabId, order, ownTabId);
      const tabId = await openBeside(beside, site.newChatUrl(target), order);
      let holdsDraft = false;
      const close = (): Promise<void> => browser.tabs.remove(tabId).catch(() => {});
      const cancel = async (): Promise<void> => {
        askTab('command', { type: 'dismiss' }, tabId).catch(() => {});
        await delay(CANCEL_MS);
        if (!holdsDraft) await close();
      };
      signal.addEventListener('abort', cancel);
      try {
        await crossTo(tabId, ownTabId);
        const answer = await askIn(tabId, text, signal);
        // The site had restored a draft of the user's there, which may now be its only copy.
        holdsDraft = !shownDrafts.has(answer.draft);
        shownDrafts.add(answer.draft);
        if (answer.outcome === 'answered') return answer.text;
        throw new Error(
          answer.outcome === 'stopped' ? answer.text : `${site.name} ${FAULTS[answer.outcome]}`,
        );
      } finally {
        signal.removeEventListener('abort', cancel);
        if ((await findTab(tabId))?.active) await showTab(ownTabId);
        if (!holdsDraft) await close();
      }
    },
  };
}
