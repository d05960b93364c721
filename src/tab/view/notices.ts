import type { Action } from '../../messaging/view';
import type { Tab } from '../tab';

export const COPY: Action = { label: 'Copy', command: { type: 'copy-seed' } };
export const COMPACT: Action = { label: 'Compact and continue', command: { type: 'compact' } };
export const CANCEL: Action = { label: 'Cancel', command: { type: 'dismiss' } };

export const SEED_KEPT = 'Nothing was lost: the seed is saved, and the old chat is unchanged.';
export const UNTOUCHED = 'Nothing was lost: this chat is unchanged.';

/** The notice stays, since it may hold the only way to the text or to the next step. */
export async function copyFromNotice(tab: Tab): Promise<void> {
  const { notice: shown, copyText } = tab;
  const label = await navigator.clipboard.writeText(copyText ?? '').then(
    () => 'Copied',
    () => 'Not copied: try again',
  );
  if (!shown || shown !== tab.notice) return;
  const actions = shown.actions.map((action) =>
    action.command.type === 'copy-seed' ? { ...action, label } : action,
  );
  tab.notify({ ...shown, actions }, copyText);
}
