import type { Action, Notice } from './view';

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
