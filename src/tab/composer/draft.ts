import { callWorker } from '../../messaging/worker';
import { composerText } from '../../sites/common/page/composer';
import type { Tab } from '../tab';

export function draftOf({ page }: Tab): string {
  const composer = page.composer();
  const text = composer ? composerText(composer) : '';
  return text.trim() ? text : '';
}

/** Keeps the count of the unsent draft. It goes to the worker and nowhere else. */
export function countDrafts(tab: Tab): void {
  let counted = '';
  let countedFor = '';
  tab.afterSync.add(async () => {
    const text = draftOf(tab);
    const family = text && tab.limits().family;
    if (text === counted && family === countedFor) return;
    [counted, countedFor] = [text, family];
    const turns = [{ role: 'user' as const, text, parts: [], ids: [] }];
    const [measured] = family ? await callWorker('measure', { turns, family }).catch(() => []) : [];
    if (text !== counted || family !== countedFor) return;
    // A count that failed is asked for again at the next look.
    if (!measured) countedFor = '';
    tab.draft = { tokens: measured?.tokens ?? 0, characters: text.length };
    tab.changed();
  });
}
