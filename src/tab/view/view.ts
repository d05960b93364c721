import { levelOf, percentOf, roomOf } from '../../budget/budget';
import type { Meter, TabView } from '../../messaging/view';
import { threadKey } from '../../sites/thread-key';
import { isExact } from '../../tokens/family';
import { isOneSided } from '../reading/site-copy';
import type { Tab } from '../tab';

/** The last figure known, while the site will not give the thread and the page shows only part of it. */
function staleTokens({ visit: { chat, lastFigure } }: Tab): number | null {
  return chat.problem?.code === 'rate-limited' && !chat.isWhole ? (lastFigure?.tokens ?? null) : null;
}

export function meterOf(tab: Tab): Meter {
  const { ledger, isWhole } = tab.visit.chat;
  const limits = tab.limits();
  const room = roomOf(limits, tab.settings.caps[tab.site.id] ?? null);
  const stale = staleTokens(tab);
  const tokens = Math.max(ledger.tokens, stale ?? 0);
  const percent = percentOf(tokens, room);
  const { draft } = tab;
  return {
    tokens,
    room,
    percent,
    level: levelOf(percent, tab.settings),
    model: limits.model,
    window: limits.window,
    overhead: limits.overhead,
    capped: room < roomOf(limits, null),
    exact: isExact(limits.family) && ledger.isExact && stale === null,
    windowConfirmed: limits.confirmed,
    projectUnread: tab.visit.project.isUnread,
    whole: isWhole,
    stale: stale !== null,
    turns: ledger.entries.length,
    draftTokens: draft.tokens,
    draftFits:
      draft.tokens <= Math.min(Math.max(0, room - tokens), limits.messageTokens) &&
      draft.characters <= limits.messageCharacters,
  };
}

export function stateOf(tab: Tab): Pick<TabView, 'state' | 'problem'> {
  const { chat, loaded } = tab.visit;
  const { entries } = chat.ledger;
  const problem = chat.read ? null : (chat.problem?.message ?? null);
  if (chat.place.kind === 'other') return { state: 'not-chat', problem: null };
  if (!loaded) return { state: 'loading', problem: null };
  if (!chat.read && isOneSided(entries)) {
    return {
      state: 'unreadable',
      problem: `${problem ?? ''} The page gave only one side of the chat.`.trim(),
    };
  }
  if (entries.length > 0 || staleTokens(tab) !== null) return { state: 'ready', problem };
  const signedOut = [chat.problem, tab.accountProblem].find((cause) => cause?.code === 'signed-out');
  if (signedOut) return { state: 'signed-out', problem: signedOut.message };
  return { state: problem ? 'unreadable' : 'empty', problem };
}

export function viewOf(tab: Tab): TabView {
  const { state, problem } = stateOf(tab);
  const { thread } = tab.visit.chat;
  return {
    site: tab.site.id,
    state,
    problem,
    meter: state === 'ready' || state === 'empty' ? meterOf(tab) : null,
    streaming: tab.streaming,
    temporary: thread.temporary,
    threadKey: threadKey(tab.site.id, thread.id),
    pins: tab.visit.pins.all,
    notice: tab.notice,
    showMeter: tab.settings.showMeter,
  };
}
