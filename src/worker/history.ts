import type { Handoff, ThreadAddress } from '../handoff/job';
import { announceChange } from '../history/changes';
import { markVisited } from '../history/library';
import { recordHandoff, recordLink, type Source } from '../history/record';
import { delay } from '../platform/delay';

/** How long a disk that does not answer may hold up whoever waits for it. */
const PATIENCE_MS = { transcript: 5000, link: 500 };

let writes: Promise<void> = Promise.resolve();

/** History is never a reason for anything else to fail. Writes keep their order, so a link finds its entry. */
function write(work: () => Promise<unknown>): Promise<void> {
  writes = writes
    .then(work)
    .then(announceChange, (error: unknown) => console.warn('History was not saved.', error));
  return writes;
}

export const historySettled = (): Promise<void> => writes;

/**
 * Called once the new tab has opened, and before the old one is answered: if the worker stops in between,
 * the old tab asks again and the transcript is written then.
 */
export const keepHandoff = (job: Handoff, source: Source): Promise<void> =>
  Promise.race([write(() => recordHandoff(job, source)), delay(PATIENCE_MS.transcript)]);

export const keepLink = (job: Handoff, thread: ThreadAddress): Promise<void> =>
  Promise.race([write(() => recordLink(job, thread)), delay(PATIENCE_MS.link)]);

export const noteVisit = (threadKey: string): void => void write(() => markVisited(threadKey));
