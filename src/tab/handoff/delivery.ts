import { lettersOf } from '../../conversation/gist';
import { describeError } from '../../conversation/problem';
import { composedText, type Handoff, paragraphs } from '../../handoff/job';
import type { ThreadRef } from '../../messaging/schemas';
import type { Action, Notice } from '../../messaging/view';
import { callWorker, tellWorker } from '../../messaging/worker';
import type { Refusal } from '../../sites/site';
import { delay, waitFor } from '../../sites/wait';
import { formatNumber } from '../../ui/format';
import { draftOf } from '../draft';
import { COPY, notice } from '../notices';
import type { Visit } from '../reading/visit';
import { isLengthRefusal } from '../sends';
import type { Tab } from '../tab';
import { reportOutcome } from './compactor';
import { foreignText, holds, write } from './composing';

const COMPOSER_MS = 10_000;
const LATE_COMPOSER_MS = 10 * 60_000;
/** Time for the site to restore a draft before anything is sent. */
const BEFORE_SEND_MS = 1500;
const SEND_MS = 10_000;
const MOST_INSERTS = 4;
const KEPT = 'Nothing was lost: the seed is saved, and the old chat is unchanged.';

/** The new thread's half of a hand-off: puts the seed in the composer, and follows it until it is answered. */
export class Delivery {
  private phase: 'placing' | 'waiting' | 'sent' | 'done' = 'placing';
  private visit: Visit | null = null;
  private thread: ThreadRef | null = null;
  private notes: string[];
  private inserts = 0;
  private isTouched = false;
  private isExact = false;

  constructor(
    private readonly tab: Tab,
    private readonly job: Handoff,
  ) {
    this.notes = job.notes;
  }

  get isActive(): boolean {
    return this.phase !== 'done';
  }

  /** With no message, the cursor waits on a line of its own for the user's question. */
  private get text(): string {
    return composedText(this.job) + (this.job.message ? '' : '\n\n');
  }

  async start(): Promise<void> {
    try {
      await this.deliver();
    } catch (error) {
      this.stop('The seed could not be placed', describeError(error));
    }
  }

  /** Called after each look at the page. */
  follow(refusal: Refusal['kind'] | null): void {
    if (this.phase === 'placing') return;
    if (this.visit !== this.tab.visit) this.finish();
    else if (refusal) this.onRefusal(refusal);
    else if (this.tab.visit.chat.ledger.rounds > 0) this.awaitAnswer();
    else if (this.phase === 'waiting') this.guard();
  }

  /** Adds the text that was set aside under the seed, for the user to send with it. */
  async insertDraft(): Promise<void> {
    const { job, tab } = this;
    this.isTouched = true;
    if (!job.setAside || !(await write(tab.page, paragraphs(draftOf(tab).trimEnd(), job.setAside)))) return;
    job.setAside = '';
    tellWorker('advanceHandoff', { step: 'verified', setAside: '' });
    this.announce();
  }

  /** What the composer holds is the user's from now on, so the seed is not put back. */
  leaveComposer(): void {
    this.isTouched = true;
  }

  async shrink(): Promise<void> {
    const { tab, job } = this;
    const sent = tab.sends.attempt?.text;
    tab.notify(notice('busy', 'Writing a smaller seed…'));
    reportOutcome(
      tab,
      await callWorker('shrinkHandoff', { message: sent ? foreignText(sent, '') : job.message }),
    );
  }

  private async deliver(): Promise<void> {
    const { tab, job } = this;
    const { page } = tab;
    if (page.locate().kind === 'thread') return this.finish();
    if (job.step === 'sent')
      return this.stop(
        'This seed may have been sent already',
        'Look for it in your chats before you send it again.',
      );
    tab.notify(notice('busy', 'Placing the seed…'));
    const account = await tab.loadAccount();
    if (tab.accountProblem?.code === 'signed-out') {
      return this.stop(
        `You are signed out of ${tab.site.name}`,
        "Sign in, then resume from Carryover's popup.",
      );
    }
    if (!(await waitFor(() => page.composer(), COMPOSER_MS))) {
      this.stall('The message box has not appeared', 'The seed goes in if it does.');
      if (!(await waitFor(() => page.composer(), LATE_COMPOSER_MS))) return this.finish();
    }
    const arrival = await page.arrive(job.target, account);
    if (arrival.stop) return this.stop('The seed was not placed', arrival.stop);
    this.notes = [...arrival.notes, ...job.notes];
    await tab.sync();
    if (tab.visit.chat.place.kind !== 'new' || tab.visit.chat.ledger.entries.length > 0) {
      return this.stop('The seed was not placed', 'This tab no longer shows a new chat.');
    }
    this.visit = tab.visit;
    const touch = (event: Event): void => {
      this.isTouched ||=
        event.isTrusted && event.target instanceof Node && !!page.composer()?.contains(event.target);
    };
    for (const type of ['beforeinput', 'keydown', 'paste', 'cut', 'drop']) {
      addEventListener(type, touch, { capture: true, passive: true, signal: tab.signal });
    }
    await this.place();
    if (job.send && this.isExact) await this.send();
  }

  private async place(): Promise<void> {
    const { tab, job } = this;
    this.phase = 'placing';
    this.inserts++;
    // The site may restore a draft at any moment, so the composer is read again after each wait.
    let content: string;
    do {
      content = draftOf(tab);
      const foreign = foreignText(content, job.message);
      if (!job.setAside.includes(foreign)) job.setAside = paragraphs(job.setAside, foreign);
      if (!(await callWorker('advanceHandoff', { step: 'inserted', setAside: job.setAside })))
        return this.finish();
    } while (content !== draftOf(tab));
    if (job.target.temporary && !tab.page.locate().temporary) {
      return this.stop('The seed was not placed', 'This chat is no longer a temporary one.');
    }
    this.isExact = holds(tab.page, this.text) || (await write(tab.page, this.text));
    this.phase = 'waiting';
    if (!this.isExact) {
      return this.stall(
        'The message box changed the seed',
        'What it holds differs from the seed. Copy the seed and paste it yourself.',
      );
    }
    await callWorker('advanceHandoff', { step: 'verified' });
    this.announce();
  }

  /** Until the user touches the composer, any change to it is the site's: a restored draft, a remount. */
  private guard(): void {
    const { page, sends } = this.tab;
    if (this.isTouched || sends.attempt || !this.isExact || !page.composer() || holds(page, this.text))
      return;
    if (this.inserts < MOST_INSERTS) void this.place();
    else {
      this.isExact = false;
      this.stall('The site keeps changing the message box', 'Copy the seed and paste it yourself.');
    }
  }

  private async send(): Promise<void> {
    const { tab } = this;
    const isReady = (): boolean => this.phase === 'waiting' && !this.isTouched && holds(tab.page, this.text);
    tab.notify(notice('busy', 'Sending your message…'));
    await delay(BEFORE_SEND_MS);
    const canSend = await waitFor(() => this.isTouched || (isReady() && tab.page.sendButton()), SEND_MS);
    const maySend = canSend && isReady() && (await callWorker('advanceHandoff', { step: 'sent' }));
    const button = maySend && isReady() && tab.page.sendButton();
    if (button) button.click();
    if (button && (await waitFor(() => tab.page.turns().length > 0, SEND_MS))) return;
    if (tab.notice?.tone === 'error' || this.phase !== 'waiting') return;
    const advice = button
      ? 'Send was pressed, but no message appeared. It will not be pressed again.'
      : 'Your message is under the seed. Press Send when you are ready.';
    this.tell('warning', 'Your message has not been sent', [advice], [COPY]);
  }

  private awaitAnswer(): void {
    const { tab } = this;
    const { ledger, thread } = tab.visit.chat;
    const [question, reply] = ledger.entries;
    if (this.phase === 'waiting') {
      this.phase = 'sent';
      tellWorker('advanceHandoff', { step: 'sent' });
      tab.notify(null);
    }
    const sent = lettersOf((tab.sends.attempt?.text ?? this.text).slice(0, 200));
    if (!reply?.tokens || !sent.startsWith(lettersOf(question?.opening ?? '').slice(0, 12))) return;
    if (thread.id || thread.temporary) this.thread = thread;
    if (this.thread && !tab.streaming) void this.giveBackDraft().then(() => this.finish());
  }

  private onRefusal(kind: Refusal['kind']): void {
    const { tab, job } = this;
    // Other errors can follow a message that did arrive.
    if (kind === 'other') return;
    this.phase = 'sent';
    tellWorker('advanceHandoff', { stalled: true, refused: true });
    const text = tab.sends.attempt?.text ?? this.text;
    if (!draftOf(tab)) void write(tab.page, text);
    const lines = [
      job.send ? 'Carryover will not send it again.' : '',
      'Nothing was lost: your text is in the message box, and saved.',
    ].filter(Boolean);
    const smaller: Action = { label: 'Use a smaller seed', command: { type: 'shrink-seed' } };
    tab.notify(
      isLengthRefusal(kind)
        ? notice('error', `${tab.site.name} refused this message as too long`, lines, [smaller, COPY])
        : notice('error', `You have reached a usage limit on ${tab.site.name}`, lines, [COPY]),
      text,
    );
  }

  private async giveBackDraft(): Promise<void> {
    const { tab, job } = this;
    this.phase = 'done';
    const draft = draftOf(tab);
    if (!job.setAside || draft.includes(job.setAside)) return;
    if (!draft && (await write(tab.page, job.setAside))) return;
    tab.notify(notice('info', 'Your earlier draft was kept', ['It was not sent.'], [COPY]), job.setAside);
  }

  private announce(): void {
    const { job } = this;
    const sizes = `About ${formatNumber(job.tokensBefore)} tokens became ${formatNumber(job.tokensAfter)}.`;
    const next = job.message
      ? 'Your message is under it. Nothing has been sent.'
      : 'Add your next question, then send.';
    const aside = job.setAside ? ['An unsent draft was set aside. It comes back after the first reply.'] : [];
    const actions: Action[] = job.setAside
      ? [{ label: 'Add the draft now', command: { type: 'insert-draft' } }]
      : [];
    this.tell('success', 'The seed is ready', [`${sizes} ${next}`, ...this.notes, ...aside], actions);
  }

  private tell(tone: Notice['tone'], title: string, lines: string[], actions: Action[]): void {
    this.tab.notify(notice(tone, title, lines, actions), composedText(this.job));
  }

  private stall(title: string, cause: string): void {
    tellWorker('advanceHandoff', { stalled: true });
    this.tell('error', title, [cause, KEPT], [COPY]);
  }

  private stop(title: string, cause: string): void {
    this.phase = 'done';
    this.stall(title, cause);
  }

  private finish(): void {
    const isGivenBack = this.phase === 'done' || !this.job.setAside;
    this.phase = 'done';
    if (this.thread && isGivenBack) tellWorker('linkHandoff', this.thread);
    else tellWorker('releaseHandoff', undefined);
  }
}
