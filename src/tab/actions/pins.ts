import { describeError } from '../../conversation/problem';
import type { Pinning } from '../../conversation/turn';
import { notice } from '../../messaging/notice';
import type { Visit } from '../reading/visit';
import type { Tab } from '../tab';

const PINNED_SHOWS_MS = 6000;

async function save(tab: Tab, visit: Visit, change: Partial<Pinning>): Promise<boolean> {
  try {
    await visit.pins.save(change);
    return true;
  } catch (error) {
    tab.notify(notice('error', 'Your pins were not changed', [describeError(error), 'Try again.']));
    return false;
  }
}

/** Pins the selected text of a turn, or with null all of it. */
export async function pin(tab: Tab, element: Element, selection: string | null): Promise<void> {
  const { visit } = tab;
  const turn = tab.page.turns().find((candidate) => candidate.element === element);
  if (!turn) return;
  const text = selection ?? (await turn.read()).text;
  if (!text.trim()) return tab.notify(notice('info', 'This message has no text to pin'));
  const isKnown = visit.chat.carriedPins.some(
    (known) => known.text === text && visit.pins.all.includes(known),
  );
  const added = isKnown ? [] : [{ id: crypto.randomUUID(), role: turn.role, text }];
  if (!(await save(tab, visit, { pins: [...visit.pins.pinning.pins, ...added] }))) return;
  // Any other notice may hold the only way to a refused message. The meter still counts the pin.
  if (tab.notice && !['info', 'success'].includes(tab.notice.tone)) return tab.changed();
  const pinned = notice('success', 'Pinned', ['It travels word for word through every compaction.']);
  tab.notify(pinned);
  setTimeout(() => tab.notice === pinned && tab.notify(null), PINNED_SHOWS_MS);
}

export async function unpin(tab: Tab, id: string): Promise<void> {
  const { visit } = tab;
  if (await save(tab, visit, { unpinned: [...visit.pins.pinning.unpinned, id] })) tab.changed();
}
