import { formatCount } from '../../conversation/format';
import { describeError } from '../../conversation/problem';
import { notice } from '../../messaging/notice';
import type { TabMessages } from '../../messaging/schemas';
import type { Command, Notice } from '../../messaging/view';
import { callWorker } from '../../messaging/worker';
import { draftOf } from '../composer/draft';
import { collect } from '../reading/collect';
import type { Attempt } from '../reading/sends';
import type { Visit } from '../reading/visit';
import type { Tab } from '../tab';
import { CANCEL, UNTOUCHED } from '../view/notices';
import { stateOf } from '../view/view';
import { reportOutcome } from './outcome';
import { positionOf } from './refused';
import { snapshotOf } from './snapshot';

type Request = Extract<Command, { type: 'compact' | 'retry' }>;

interface Run {
  cancelled: boolean;
  wake(): void;
}

/** The old thread's half of a hand-off: makes sure of the whole chat, then gives it to the worker. */
export class Compactor {
  /** The message that the site has just refused for length. */
  refused: Attempt | null = null;
  #run: Run | null = null;
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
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
    const tab = this.#tab;
    const run = { cancelled: false, wake: () => {} };
    this.#run = run;
    try {
      tab.notify(notice('busy', 'Reading the chat…'));
      const synced = tab.sync();
      // The user may open another chat while this one is still being read.
      const { visit } = tab;
      const isCancelled = (): boolean => run.cancelled || visit.isOver;
      await synced;
      // Another reply may begin during the read.
      do {
        await this.#replyEnd(run, isCancelled);
        if (!request.partial) await visit.inTurn(() => this.#readWhole(visit, isCancelled));
      } while (tab.streaming && !isCancelled());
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

  async #replyEnd(run: Run, isCancelled: () => boolean): Promise<void> {
    const tab = this.#tab;
    while (tab.streaming && !isCancelled()) {
      tab.notify(
        notice('busy', 'Waiting for the reply to end…', ['The chat is compacted once it does.'], [CANCEL]),
      );
      await new Promise<void>((resolve) => {
        run.wake = resolve;
      });
    }
  }

  async #readWhole(visit: Visit, isCancelled: () => boolean): Promise<void> {
    const tab = this.#tab;
    const { chat } = visit;
    if (isCancelled() || chat.place.kind === 'other') return;
    if (chat.isOutdated) await visit.download();
    if (isCancelled() || tab.streaming || chat.isWhole || chat.ledger.entries.length === 0) return;
    const showProgress = (): void => {
      const progress = `${formatCount(chat.ledger.entries.length, 'message')} so far. Keep this tab in view.`;
      if (!isCancelled()) tab.notify(notice('busy', 'Scrolling through the chat…', [progress], [CANCEL]));
    };
    await collect(chat, tab.page, showProgress, isCancelled);
  }

  /** Why no thread can open yet, or what the user must agree to first. */
  #obstacle(request: Request): Notice | null {
    const { state, problem } = stateOf(this.#tab);
    const { ledger, isWhole } = this.#tab.visit.chat;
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
    const { page, visit } = this.#tab;
    if (!this.refused) return page.hasAttachments?.() ?? false;
    const { ledger } = visit.chat;
    const question = ledger.entries[positionOf(this.refused, ledger)];
    return (
      this.refused.attachments || (question !== undefined && question.cost.files + question.cost.images > 0)
    );
  }

  #order(request: Request, unasked: boolean): TabMessages['compact'] {
    const tab = this.#tab;
    const { refused } = this;
    const draft = draftOf(tab);
    // A site that hands a refused message back may add escapes to it.
    const unescaped = (text = ''): string => text.replaceAll('\\', '').trim();
    const otherDraft = unescaped(draft) === unescaped(refused?.text) ? '' : draft;
    const mode = request.type === 'retry' ? 'retry' : request.review ? 'review' : 'continue';
    return {
      snapshot: refused ? snapshotOf(tab, positionOf(refused, tab.visit.chat.ledger)) : snapshotOf(tab),
      site: (request.type === 'compact' && request.site) || tab.site.id,
      message: refused?.text ?? draft,
      setAside: refused ? otherDraft : '',
      attachments: this.#hasAttachments(),
      readFailed: tab.visit.chat.copy.problem !== null,
      mode,
      unasked,
    };
  }
}
