import { notice } from '../messaging/notice';
import type { Tab } from './tab';

/** Pins the selected text of a turn, or with null all of it. */
export async function pin(tab: Tab, element: Element, selection: string | null): Promise<void> {
  const { visit } = tab;
  const turn = tab.page.turns().find((candidate) => candidate.element === element);
  if (!turn) return;
  const text = selection ?? (await turn.read()).text;
  if (!text.trim()) return tab.notify(notice('info', 'This message has no text to pin'));
  if (!visit.pins.some((known) => known.text === text)) {
    visit.savePins({ pins: [...visit.pinning.pins, { id: crypto.randomUUID(), role: turn.role, text }] });
  }
  tab.notify(notice('success', 'Pinned', ['It travels word for word through every compaction.']));
}

export function unpin(tab: Tab, id: string): void {
  const { pins, unpinned } = tab.visit.pinning;
  const others = pins.filter((known) => known.id !== id);
  tab.visit.savePins(others.length < pins.length ? { pins: others } : { unpinned: [...unpinned, id] });
  tab.changed();
}
