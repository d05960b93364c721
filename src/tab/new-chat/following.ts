import { START } from '../../compaction/seed/marker';
import { composedText } from '../../handoff/job';
import { notice } from '../../messaging/notice';
import type { Action } from '../../messaging/view';
import { callWorker, tellWorker } from '../../messaging/worker';
import type { Refusal } from '../../sites/site';
import { foreignText, write } from '../composer/composing';
import { draftOf } from '../composer/draft';
import { reportOutcome } from '../handoff/outcome';
import { isLengthRefusal } from '../reading/sends';
import { COPY } from '../view/notices';
import type { Assignment } from './assignment';

const SMALLER: Action = { label: 'Use a smaller seed', command: { type: 'shrink-seed' } };

/** Follows the first message of a new chat until it is answered, and says what to do if it is not. */
export class Following {
  readonly #sent: string;
  /** The site showed an error that may follow a message that did arrive. */
  #doubt: 'none' | 'raised' | 'checked' = 'none';
  /** How many turns the chat had at the last refusal. None of them is an answer. */
  #refusedTurns = 0;
  readonly #assignment: Assignment;

  constructor(assignment: Assignment) {
    this.#assignment = assignment;
    const { tab, job, notes } = assignment;
    this.#sent = tab.sends.attempt?.text ?? composedText(job);
    if (this.hasSeed) tellWorker('advanceHandoff', { step: 'sent' });
    // A message that was sent for the user gave them no time to read these.
    tab.notify(job.send && notes.length > 0 ? notice('info', 'Your message was sent', notes) : null);
    job.send = false;
  }

  /** The user may have cleared the composer and written something else. */
  get hasSeed(): boolean {
    return this.#sent.includes(START);
  }

  /** Whether there is no more to wait for. */
  follow(refusal: Refusal['kind'] | null): boolean {
    const { tab } = this.#assignment;
    const { visit } = tab;
    const { ledger, thread, read } = visit.chat;
    if (refusal === 'other') this.#onError();
    else if (refusal) this.#onRefusal(refusal);
    if (this.#doubt === 'raised' && thread.id) {
      this.#doubt = 'checked';
      void visit.inTurn(() => visit.download()).then(() => tab.sync());
    }
    if (this.#doubt !== 'none' && read && ledger.entries[0] && !ledger.entries[0].turn) return true;
    const isAnswered = ledger.entries
      .slice(this.#refusedTurns)
      .some(({ role, tokens }) => role === 'assistant' && tokens > 0);
    return isAnswered && !tab.streaming && (thread.id !== null || thread.temporary);
  }

  /** Whether the chat that the tab now shows is the one that the seed began. */
  async confirm(): Promise<boolean> {
    const { tab } = this.#assignment;
    const sent = [this.#sent, this.#lastSent].filter((text) => text.includes(START));
    const isInChat = await this.#assignment.isInChat(sent);
    if (!isInChat) tab.notify(null);
    else if (this.#doubt !== 'none')
      tab.notify(notice('info', 'The seed arrived', ['The site showed an error, but the thread holds it.']));
    return isInChat;
  }

  async shrink(): Promise<void> {
    const { tab, job } = this.#assignment;
    tab.notify(notice('busy', 'Writing a smaller seed…'));
    const sent = this.#lastSent;
    const message = foreignText(sent, { seed: job.seed, message: '' });
    reportOutcome(tab, await callWorker('shrinkHandoff', { sent, message }));
  }

  get #lastSent(): string {
    return this.#assignment.tab.sends.attempt?.text ?? this.#sent;
  }

  #onError(): void {
    const { tab } = this.#assignment;
    this.#doubt = 'raised';
    tellWorker('advanceHandoff', { stalled: true });
    const advice = 'Carryover will not send it again. If no reply comes, copy it and send it yourself.';
    tab.notify(notice('warning', 'The message may not have arrived', [advice], [COPY]), this.#sent);
  }

  #onRefusal(kind: Refusal['kind']): void {
    const { tab } = this.#assignment;
    this.#doubt = 'none';
    this.#refusedTurns = tab.visit.chat.ledger.entries.length;
    tellWorker('advanceHandoff', { stalled: true, refused: true });
    const text = this.#lastSent;
    if (!draftOf(tab)) void write(tab.page, text);
    const lines = ['Carryover will not send it again.', 'Nothing was lost: your text is in the message box.'];
    tab.notify(
      isLengthRefusal(kind)
        ? notice('error', `${tab.site.name} refused this message as too long`, lines, [SMALLER, COPY])
        : notice('error', `You have reached a usage limit on ${tab.site.name}`, lines, [COPY]),
      text,
    );
  }
}
