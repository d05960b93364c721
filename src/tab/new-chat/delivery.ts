import { describeError } from '../../conversation/problem';
import { composedText, type Handoff } from '../../handoff/job';
import { notice } from '../../messaging/notice';
import type { ThreadRef } from '../../messaging/schemas';
import { tellWorker } from '../../messaging/worker';
import type { Refusal } from '../../sites/site';
import { draftOf } from '../composer/draft';
import type { Visit } from '../reading/visit';
import type { Tab } from '../tab';
import { COPY } from '../view/notices';
import { ADD_DRAFT, Assignment } from './assignment';
import { Following } from './following';
import { Placement } from './placement';

/** The new thread's half of a hand-off: places the seed, follows it once it is sent, and links the thread. */
export class Delivery {
  isActive = true;
  readonly #assignment: Assignment;
  readonly #placement: Placement;
  #following: Following | null = null;
  /** The chat that the seed went into, once it has. */
  #visit: Visit | null = null;
  #thread: ThreadRef | null = null;
  readonly #tab: Tab;
  readonly #job: Handoff;

  constructor(tab: Tab, job: Handoff) {
    this.#tab = tab;
    this.#job = job;
    this.#assignment = new Assignment(tab, job);
    this.#placement = new Placement(this.#assignment);
  }

  start(): Promise<void> {
    const tab = this.#tab;
    const job = this.#job;
    const placement = this.#placement;
    return this.#orStop(async () => {
      if (tab.page.locate().kind === 'thread') return this.#endAfterReload();
      if (job.step === 'sent') {
        const advice = 'Look for it in your chats before you send it again.';
        return this.#stop('This seed may have been sent already', advice);
      }
      await placement.prepare();
      await tab.sync();
      await placement.place();
      this.#visit = tab.visit;
      void tab.sync();
      await placement.send();
    });
  }

  /** Called after each look at the page. */
  follow(refusal: Refusal['kind'] | null): void {
    const tab = this.#tab;
    if (this.#visit && this.#visit !== tab.visit) this.#release();
    if (this.#visit !== tab.visit) return;
    const { ledger, thread } = tab.visit.chat;
    if (refusal || ledger.rounds > 0) this.#following ??= new Following(this.#assignment);
    if (!this.#following) void this.#orStop(() => this.#placement.guard());
    else if (!this.#following.hasSeed) void this.#end(null, true);
    else if (this.#following.follow(refusal)) void this.#end(thread, this.#following.confirm());
  }

  async insertDraft(): Promise<void> {
    this.leaveComposer();
    await this.#assignment.giveBackDraft();
    if (this.#job.setAside) return;
    if (this.#thread) tellWorker('linkHandoff', this.#thread);
    if (this.isActive && !this.#following) this.#placement.announce();
    else this.#tab.notify(null);
  }

  /** What the composer holds is the user's from now on, so the seed is not put back. */
  leaveComposer(): void {
    this.#placement.isTouched = true;
  }

  async shrink(): Promise<void> {
    await this.#orStop(async () => this.#following?.shrink());
  }

  /** A site may reload the page on a first send. The worker links the thread when it is read. */
  async #endAfterReload(): Promise<void> {
    if (this.#job.step !== 'sent') return this.#release();
    await this.#tab.sync();
    await this.#end(null, this.#assignment.isInChat([composedText(this.#job)]));
  }

  /** Any chat but the hand-off's own is neither linked nor written in. */
  async #end(thread: ThreadRef | null, isOwnChat: boolean | Promise<boolean>): Promise<void> {
    const tab = this.#tab;
    const job = this.#job;
    this.isActive = false;
    const { visit } = tab;
    const isOwn = await isOwnChat;
    this.#thread = isOwn ? thread : null;
    // The user may be typing by now.
    if (isOwn && !visit.isOver && job.setAside && !draftOf(tab))
      await this.#assignment.giveBackDraft().catch(() => {});
    if (this.#thread) tellWorker('linkHandoff', this.#thread);
    else this.#release();
    if (!job.setAside) return;
    const actions = [ADD_DRAFT, COPY];
    tab.notify(notice('info', 'Your earlier draft was kept', ['It was not sent.'], actions), job.setAside);
  }

  #release(): void {
    this.isActive = false;
    this.#job.send = false;
    tellWorker('releaseHandoff', undefined);
  }

  #stop(title: string, cause: string): void {
    this.isActive = false;
    this.#assignment.stall(title, cause);
  }

  #orStop(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => this.#stop('The seed was not placed', describeError(error)));
  }
}
