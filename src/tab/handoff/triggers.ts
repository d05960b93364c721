import { gistOf } from '../../conversation/gist';
import { notice } from '../../messaging/notice';
import type { Meter } from '../../messaging/view';
import { tellWorker } from '../../messaging/worker';
import type { Refusal } from '../../sites/site';
import { draftOf } from '../composer/draft';
import { type Attempt, isLengthRefusal } from '../reading/sends';
import type { Visit } from '../reading/visit';
import type { Tab } from '../tab';
import { COMPACT, COPY } from '../view/notices';
import { meterOf, stateOf } from '../view/view';
import type { Compactor } from './compactor';

/** A thread that has just been opened has one round, and is never compacted unasked. */
const LEAST_ROUNDS_UNASKED = 2;

/** Acts as the chat fills: offers to compact, and answers a refusal. */
export class Triggers {
  #visit: Visit | null = null;
  #hasActed = false;
  /** The last message that was seen to reach the thread. */
  #arrived: Attempt | null = null;
  readonly #tab: Tab;
  readonly #compactor: Compactor;

  constructor(tab: Tab, compactor: Compactor) {
    this.#tab = tab;
    this.#compactor = compactor;
  }

  follow(refusal: Refusal['kind'] | null): void {
    const tab = this.#tab;
    const compactor = this.#compactor;
    if (this.#visit !== tab.visit) {
      this.#visit = tab.visit;
      this.#hasActed = false;
      compactor.refused = null;
    }
    // A later message has taken the refused one's place.
    if (compactor.refused && (tab.streaming || (tab.sends.attempt?.at ?? 0) > compactor.refused.at)) {
      compactor.refused = null;
      if (!compactor.isRunning) tab.notify(null);
    }
    const { attempt } = tab.sends;
    if (attempt && tab.visit.chat.ledger.entries.at(-2)?.gist === gistOf(attempt.text))
      this.#arrived = attempt;
    // A compaction that waited for this very reply must leave the refused round out too.
    if (isLengthRefusal(refusal)) compactor.refused = this.#refusedMessage();
    tab.visit.offered ||= compactor.isRunning;
    if (compactor.isRunning) return;
    if (isLengthRefusal(refusal)) this.#offerRetry();
    else if (!tab.streaming && !compactor.refused && stateOf(tab).state === 'ready')
      this.#checkThresholds(meterOf(tab));
  }

  /** The automatic mode acts once in a chat, and only on a message that the user sent, so it cannot loop. */
  #mayAct(attempt: Attempt | null): boolean {
    return this.#tab.settings.automatic && !this.#hasActed && attempt?.byUser === true;
  }

  /** A regeneration or an edit does not pass through the composer, so the thread has its text. */
  #refusedMessage(): Attempt | null {
    const { attempt } = this.#tab.sends;
    const { entries, rounds } = this.#tab.visit.chat.ledger;
    const question = entries.findLast(({ role }) => role === 'user');
    const isEditedSince = attempt === this.#arrived && question?.gist !== gistOf(attempt?.text ?? '');
    if (attempt && !isEditedSince) return attempt.text.trim() ? attempt : null;
    const text = question?.turn?.text;
    return text ? { text, rounds: rounds - 1, at: Date.now(), attachments: false, byUser: false } : null;
  }

  #offerRetry(): void {
    const tab = this.#tab;
    const compactor = this.#compactor;
    const { refused } = compactor;
    const title = `${tab.site.name} refused that message for length`;
    if (!refused) {
      tab.notify(notice('warning', title, ['A new thread has room again.'], [COMPACT]));
    } else if (refused.rounds === 0) {
      const advice =
        'It is the first in this chat, so there is nothing to compact. Shorten it, or send it in parts.';
      tab.notify(notice('error', title, [advice], [COPY]), refused.text);
    } else if (this.#mayAct(refused)) {
      this.#hasActed = true;
      void compactor.start({ type: 'retry' }, true);
    } else {
      const promise = 'Carryover can open a new thread, and send your message there once, after the seed.';
      tab.notify(
        notice('warning', title, [promise], [{ label: 'Compact and retry', command: { type: 'retry' } }]),
      );
    }
  }

  #checkThresholds(meter: Meter): void {
    const tab = this.#tab;
    const { settings, visit } = tab;
    const { rounds, entries } = visit.chat.ledger;
    const isBetweenRounds = entries.at(-1)?.role === 'assistant';
    const isFull = meter.percent >= settings.offerPercent;
    const isLong = meter.turns >= settings.offerTurns;
    if (!isBetweenRounds || meter.stale || !(isFull || isLong) || draftOf(tab)) return;
    const isAnswered = rounds > (tab.sends.attempt?.rounds ?? rounds) && rounds >= LEAST_ROUNDS_UNASKED;
    if (this.#mayAct(tab.sends.attempt) && isAnswered && meter.whole) {
      this.#hasActed = true;
      void this.#compactor.start({ type: 'compact' }, true);
    } else if (!visit.offered && !tab.notice) {
      visit.offered = true;
      tellWorker('noteOffer', visit.chat.thread);
      const title = isFull
        ? `This chat is ${meter.whole ? '' : 'at least '}${meter.percent}% full`
        : `This chat has ${meter.turns} messages`;
      const reason = isFull ? 'Its beginning may soon be forgotten.' : 'Long chats make the page slow.';
      tab.notify(notice('info', title, [`${reason} Carry it over to a new thread?`], [COMPACT]));
    }
  }
}
