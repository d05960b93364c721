import type { Snapshot } from '../../messaging/schemas';
import type { Tab } from '../tab';

/** The chat's first `length` turns, with all that the worker needs to compact them. */
export function snapshotOf(tab: Tab, length = Number.POSITIVE_INFINITY): Snapshot {
  const { chat, pinning } = tab.visit;
  const entries = chat.ledger.entries.slice(0, length);
  const added = entries.flatMap(({ turn }) => turn ?? []);
  return {
    thread: chat.thread,
    read: chat.read,
    kept: entries.length - added.length,
    added,
    whole: chat.isWhole,
    title: chat.facts?.title || document.title,
    tokens: entries.reduce((sum, { tokens }) => sum + tokens, 0),
    pinning,
    account: tab.account,
    model: tab.model,
    traits: tab.traits,
    container: chat.container,
    profile: chat.place.profile,
  };
}
