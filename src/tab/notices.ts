import type { Action, Notice } from '../messaging/view';

export const COPY: Action = { label: 'Copy', command: { type: 'copy-seed' } };
export const CANCEL: Action = { label: 'Cancel', command: { type: 'dismiss' } };

export const notice = (
  tone: Notice['tone'],
  title: string,
  lines: string[] = [],
  actions: Action[] = [],
): Notice => ({
  tone,
  title,
  lines,
  actions,
});

export const UNTOUCHED = 'Nothing was lost: this chat is unchanged.';
