import { composedText, type Handoff } from '../../handoff/job';
import { notice } from '../../messaging/notice';
import { type Outcome, tellWorker } from '../../messaging/worker';
import type { Tab } from '../tab';
import { COPY, SEED_KEPT, UNTOUCHED } from '../view/notices';

export function reportOutcome(tab: Tab, outcome: Outcome): void {
  if (outcome.kind === 'failed') {
    const actions = outcome.text ? [COPY] : [];
    tab.notify(
      notice('error', 'No new thread was opened', [outcome.message, UNTOUCHED], actions),
      outcome.text,
    );
  } else if (outcome.kind === 'already-sent') {
    const advice =
      'Look for the new thread in your chats. To send it again, discard the saved seed in the popup first.';
    tab.notify(notice('info', 'This seed has been sent already', [advice]));
  } else if (outcome.kind === 'opened') {
    tab.notify(notice('success', 'Continued in a new tab', ['This chat is unchanged.']));
  } else tab.notify(null);
}

/** For a new tab that could not load the code which places a seed. */
export function offerUnplacedSeed(tab: Tab, job: Handoff): void {
  tellWorker('advanceHandoff', { stalled: true });
  const lines = ['A part of Carryover did not load.', SEED_KEPT, 'Copy it, and paste it here.'];
  tab.notify(notice('error', 'The seed was not placed', lines, [COPY]), composedText(job));
}
