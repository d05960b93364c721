import type { Snapshot } from '../../messaging/schemas';
import type { Tab } from '../tab';

/** The chat's first `length` turns, with all that the worker needs to compact them. */
export function snapshotOf(tab: Tab, length = Number.POSITIVE_INFINITY): Snapshot {
  const { chat, pins } = tab.visit;
  const { entries, total } = chat.ledger;
  const kept = Math.min(entries.findLastIndex(({ turn }) => !turn) + 1, length);
  return {
    thread: chat.thread,
    read: chat.read,
    kept,
    added: entries.slice(kept, length).flatMap(({ turn }) => turn ?? []),
    whole: chat.isWhole,
    title: chat.facts?.title || document.title,
    tokens: entries.slice(length).reduce((sum, { tokens }) => sum - tokens, total),
    pinning: pins.pinning,
    account: tab.account,
    model: tab.model,
    traits: tab.traits,
    container: chat.container,
    profile: chat.place.profile,
  };
}
