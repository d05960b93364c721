import { tellWorker } from '../../messaging/worker';
import type { Tab } from '../tab';
import { meterOf, stateOf } from '../view/view';
import { snapshotOf } from './snapshot';

/** A digest takes about a millisecond for each 1,000 tokens, and the pause that earns one twenty times that. */
const QUIET_MS_PER_TOKEN = 0.02;
/** The worker stops after 30 idle seconds, and would have to parse the chat again. */
const LONGEST_QUIET_MS = 20_000;

/** The size of a chat that is at rest and long enough to prepare, and otherwise null. */
function sizeToPrepare(tab: Tab): string | null {
  const { settings, streaming, visit } = tab;
  if (streaming || visit.chat.ledger.entries.at(-1)?.role !== 'assistant' || stateOf(tab).state !== 'ready')
    return null;
  const { percent, turns, tokens, whole } = meterOf(tab);
  const isLong =
    percent >= Math.min(settings.preparePercent, settings.offerPercent) || turns >= settings.offerTurns;
  return isLong && whole ? `${visit.chat.url} ${turns} ${tokens}` : null;
}

/**
 * Has the worker make a long chat's digest ahead of need. The next round would make it useless, so it waits
 * for a pause in the chat and in the typing: the more work, the longer the pause.
 */
export function prepareDigests(tab: Tab): void {
  let prepared = '';
  let awaited: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  tab.onChange.add(() => {
    const size = sizeToPrepare(tab);
    const pause = size && size !== prepared ? `${size} ${tab.draft.characters}` : null;
    if (pause === awaited) return;
    awaited = pause;
    clearTimeout(timer);
    if (!size || !pause) return;
    const prepare = (): void => {
      prepared = size;
      tellWorker('preview', snapshotOf(tab));
    };
    timer = setTimeout(prepare, Math.min(tab.visit.chat.ledger.total * QUIET_MS_PER_TOKEN, LONGEST_QUIET_MS));
  });
  tab.signal.addEventListener('abort', () => clearTimeout(timer));
}
