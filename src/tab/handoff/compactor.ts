import { formatCount } from '../../conversation/format';
import { gistOf } from '../../conversation/gist';
import { describeError } from '../../conversation/problem';
import { notice } from '../../messaging/notice';
import type { TabMessages } from '../../messaging/schemas';
import type { Command, Notice } from '../../messaging/view';
import { callWorker, type Outcome } from '../../messaging/worker';
import { draftOf } from '../composer/draft';
import type { Attempt } from '../reading/sends';
import type { Tab } from '../tab';
import { CANCEL, COPY, UNTOUCHED } from '../view/notices';
import { stateOf } from '../view/view';
import { snapshotOf } from './snapshot';

type Request = Extract<Command, { type: 'compact' | 'retry' }>;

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

/** The old thread's half of a hand-off: makes sure of the whole chat, then gives it to the worker. */
export class Compactor {
  /** The message that the site has just refused for length. */
  refused: Attempt | null = null;
  #run: { cancelled: boolean; wake(): void } | null = null;

  constructor(private readonly tab: Tab) {
    tab.afterSync.add(() => this.#run?.wake());
  }

  get isRunning(): boolean {
    return this.#run !== null;
  }

  cancel(): void {
    if (this.#run) this.#run.cancelled = true;
    this.#run?.wake();
  }

  async start(request: Request, unasked = false): Promise<void> {
    if (this.#run) return;
    const { tab } = this;
    const run = { cancelled: false, wake: () => {} };
    this.#run = run;
    try {
      tab.notify(notice('busy', 'Reading the chat…'));
      await tab.sync();
      const { visit } = tab;
      const isCancelled = (): boolean => run.cancelled || visit.isOver;
      while (tab.streaming && !isCancelled()) {
        tab.notify(
          notice('busy', 'Waiting for the reply to end…', ['The reply is still being written.'], [CANCEL]),
        );
        await new Promise<void>((resolve) => {
          run.wake = resolve;
        });
      }
      if (!request.partial && !isCancelled()) await visit.inTurn(() => this.#readWhole(isCancelled));
      if (isCancelled()) return;
      const obstacle = this.#obstacle(request);
      if (obstacle) return tab.notify(obstacle);
      tab.notify(notice('busy', 'Writing the seed…'));
      reportOutcome(tab, await callWorker('compact', this.#order(request, unasked)));
    } catch (error) {
      reportOutcome(tab, { kind: 'failed', message: describeError(error) });
    } finally {
      this.#run = null;
    }
  }

  async #readWhole(isCancelled: () => boolean): Promise<void> {
    const { tab } = this;
    const { chat } = tab.visit;
    if (chat.place.kind === 'other') return;
    if (chat.isOutdated) await chat.download();
    const isSure = chat.isWhole && !chat.ledger.entries.some(({ rough }) => rough);
    if (isSure || chat.ledger.entries.length === 0) return;
    const showProgress = (): void => {
      const progress = `${formatCount(chat.ledger.entries.length, 'message')} so far. Keep this tab in view.`;
      if (!isCancelled()) tab.notify(notice('busy', 'Scrolling through the chat…', [progress], [CANCEL]));
    };
    await chat.collect(showProgress, isCancelled);
  }

  /** Why no thread can open yet, or what the user must agree to first. */
  #obstacle(request: Request): Notice | null {
    const { state, problem } = stateOf(this.tab);
    const { ledger, isWhole } = this.tab.visit.chat;
    const cause = problem ? [problem] : [];
    const [first] = ledger.entries;
    if (state === 'not-chat')
      return notice('info', 'This page is not a chat', ['Open a chat, then try again.']);
    if (state === 'empty') return notice('info', 'This chat is empty', ['There is nothing to compact yet.']);
    if (state === 'signed-out')
      return notice('error', 'You are signed out', ['Sign in, then try again.', UNTOUCHED]);
    if (state !== 'ready' || !first) {
      return notice('error', 'Carryover cannot read this page', [
        ...cause,
        UNTOUCHED,
        'Reload the page and try again.',
      ]);
    }
    if (!isWhole && !request.partial) {
      const found = `Found ${formatCount(ledger.entries.length, 'message')}, beginning “${first.opening}…”. Any others would be left out.`;
      const agree = { label: 'Compact what was read', command: { ...request, partial: true } };
      return notice('warning', 'This may be only part of the chat', [...cause, found], [agree]);
    }
    if (request.type !== 'retry') return null;
    if (!this.refused) return notice('info', 'No message is waiting to be retried');
    if (this.#hasAttachments() && !request.agreed) {
      const advice = 'Send the text alone, or continue without sending and attach them again.';
      return notice(
        'warning',
        'Your attachments cannot travel',
        [advice],
        [
          { label: 'Send without them', command: { ...request, agreed: true } },
          { label: 'Compact and continue', command: { type: 'compact', partial: request.partial } },
        ],
      );
    }
    return null;
  }

  /** Whether files came with the refused message, or else wait with the draft. */
  #hasAttachments(): boolean {
    const { page, visit } = this.tab;
    if (!this.refused) return page.hasAttachments?.() ?? false;
    const question = visit.chat.ledger.entries[this.#refusedAt()];
    return (
      this.refused.attachments || (question !== undefined && question.cost.files + question.cost.images > 0)
    );
  }

  /** Where the site stored the refused message, if it did: the first copy, if the user tried more than once. */
  #refusedAt(): number {
    const { entries, rounds, hasGaps } = this.tab.visit.chat.ledger;
    if (!this.refused) return entries.length;
    const gist = gistOf(this.refused.text);
    let end = entries.length;
    for (const question of entries.filter(({ role }) => role === 'user').reverse()) {
      const isUnanswered = entries.slice(question.position + 1, end).every(({ tokens }) => tokens === 0);
      const isSame = question.gist === gist;
      const isLast = end === entries.length;
      const isLater = isLast && rounds > this.refused.rounds;
      if (!(isSame ? isUnanswered || isLater || (isLast && hasGaps) : isUnanswered && isLater)) break;
      end = question.position;
    }
    return end;
  }

  #order(request: Request, unasked: boolean): TabMessages['compact'] {
    const { tab, refused } = this;
    const draft = draftOf(tab);
    // A site that hands a refused message back may add escapes to it.
    const unescaped = (text = ''): string => text.replaceAll('\\', '').trim();
    const otherDraft = unescaped(draft) === unescaped(refused?.text) ? '' : draft;
    const mode = request.type === 'retry' ? 'retry' : request.review ? 'review' : 'continue';
    return {
      snapshot: snapshotOf(tab, this.#refusedAt()),
      site: (request.type === 'compact' && request.site) || tab.site.id,
      message: refused?.text ?? draft,
      setAside: refused ? otherDraft : '',
      attachments: this.#hasAttachments(),
      readFailed: tab.visit.chat.problem !== null,
      mode,
      unasked,
    };
  }
}
