import { composedText, type Handoff, paragraphs } from '../../handoff/job';
import { notice } from '../../messaging/notice';
import type { Action, Notice } from '../../messaging/view';
import { callWorker, tellWorker } from '../../messaging/worker';
import { write } from '../composer/composing';
import { draftOf } from '../composer/draft';
import { snapshotOf } from '../handoff/snapshot';
import type { Tab } from '../tab';
import { COPY, SEED_KEPT } from '../view/notices';

export const ADD_DRAFT: Action = { label: 'Add the draft now', command: { type: 'insert-draft' } };

/** A hand-off as its new tab holds it: what the user is told of it, and the draft that it set aside. */
export class Assignment {
  /** What could not be kept, as sentences for the user. */
  notes: string[];

  constructor(
    readonly tab: Tab,
    readonly job: Handoff,
  ) {
    this.notes = job.notes;
  }

  tell(tone: Notice['tone'], title: string, lines: string[], actions: Action[] = []): void {
    const isSetAside = Boolean(this.job.setAside);
    const aside = isSetAside ? ['An unsent draft was set aside. It comes back after the first reply.'] : [];
    this.tab.notify(
      notice(tone, title, [...lines, ...aside], isSetAside ? [...actions, ADD_DRAFT] : actions),
      composedText(this.job),
    );
  }

  /** From here on the popup offers the seed, and nothing is sent for the user. */
  stall(title: string, cause: string): void {
    this.job.send = false;
    tellWorker('advanceHandoff', { stalled: true });
    this.tell('error', title, [cause, SEED_KEPT], [COPY]);
  }

  /** Stores `draft` before the composer is written over. False if the seed has moved to another tab. */
  setAside(draft: string): Promise<boolean> {
    const { job } = this;
    if (!job.setAside.includes(draft)) job.setAside = paragraphs(job.setAside, draft);
    return callWorker('advanceHandoff', { step: 'inserted', setAside: job.setAside });
  }

  /** The user may have opened another chat while this one had no id, which looks like this one getting its id. */
  isInChat(sent: string[]): Promise<boolean> {
    return callWorker('beginsWithSeed', { snapshot: snapshotOf(this.tab, 1), sent }).catch(() => false);
  }

  /** Puts what was set aside under whatever the composer holds. */
  async giveBackDraft(): Promise<void> {
    const { job, tab } = this;
    const content = draftOf(tab).trimEnd();
    // The site may have restored it once more.
    if (!content.endsWith(job.setAside) && !(await write(tab.page, paragraphs(content, job.setAside))))
      return;
    job.setAside = '';
    await callWorker('advanceHandoff', { setAside: '' });
  }
}
