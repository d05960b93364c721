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
  tab.afterSync.add(async () => {
    const text = draftOf(tab);
    if (text === counted) return;
    counted = text;
    const turns = [{ role: 'user' as const, text, parts: [], ids: [] }];
    const [measured] = text
      ? await callWorker('measure', { turns, family: tab.limits().family }).catch(() => [])
      : [];
    if (text !== counted) return;
    tab.draft = { tokens: measured?.tokens ?? 0, characters: text.length };
    tab.changed();
  });
}
