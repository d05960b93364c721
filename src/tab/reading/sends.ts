import { composerText } from '../../sites/common/page/composer';
import type { Refusal, SitePage } from '../../sites/site';

const TOO_LARGE = 413;
/** How long after Send a change of address belongs to that message. */
const UNDER_WAY_MS = 15_000;
/** How long after a reply ends a notice belongs to it. A later one is an old notice, drawn again. */
const NOTICE_MS = 3000;

/** What was in the composer when the user sent it, and how many rounds the chat had then. */
export interface Attempt {
  text: string;
  rounds: number;
  at: number;
  attachments: boolean;
  /** False where a script pressed Send: ours, or the page's. */
  byUser: boolean;
}

/** Watches messages leave, so that a refusal is known to be new and the refused text is not lost. */
export class SendWatch {
  attempt: Attempt | null = null;
  #status: number | null = null;
  /** Until when a notice is about the latest message. */
  #expectingUntil = 0;
  #isBusy = false;
  #oldNotice: Element | null = null;
  readonly #page: SitePage;

  constructor(page: SitePage, signal: AbortSignal, tab: { rounds(): number; onAnswer(): void }) {
    this.#page = page;
    const note = ({ isTrusted }: Event): void => {
      const composer = page.composer();
      const text = composer ? composerText(composer) : '';
      const attachments = page.hasAttachments?.() ?? false;
      // Enter sends nothing while a reply is being written.
      if (!(text.trim() || attachments) || page.replyState() === 'streaming') return;
      this.attempt = { text, rounds: tab.rounds(), at: Date.now(), attachments, byUser: isTrusted };
      this.#status = null;
      this.#isBusy = true;
    };
    const isIn = (element: Element | null, { target }: Event): boolean =>
      target instanceof Node && element !== null && element.contains(target);
    const options = { capture: true, passive: true, signal };
    addEventListener('click', (event) => isIn(page.sendButton(), event) && note(event), options);
    addEventListener(
      'keydown',
      (event) =>
        event.key === 'Enter' &&
        !event.shiftKey &&
        !event.isComposing &&
        isIn(page.composer(), event) &&
        note(event),
      options,
    );
    // Resource timing tells the status of the page's own requests, with no script in the page's world.
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntries() as PerformanceResourceTiming[]) {
        if (!entry.name.startsWith(location.origin) || !page.isSendRequest(new URL(entry.name))) continue;
        this.#status = entry.responseStatus || null;
        if (entry.responseStatus >= 400) this.#oldNotice = null;
        this.#isBusy ||= entry.responseStatus >= 400 || this.#expectingUntil > 0;
        tab.onAnswer();
      }
    });
    observer.observe({ type: 'resource' });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  get isUnderWay(): boolean {
    return this.attempt !== null && Date.now() - this.attempt.at < UNDER_WAY_MS;
  }

  reset(): void {
    this.attempt = null;
    this.#status = null;
    this.#expectingUntil = 0;
    this.#isBusy = false;
  }

  /** Gives each refusal once, and never one that was there before the message was sent. */
  takeRefusal(streaming: boolean): Refusal['kind'] | null {
    // A hidden tab looks seldom, so the time runs from a look and not from the event.
    if (this.#isBusy) this.#expectingUntil = Date.now() + NOTICE_MS;
    this.#isBusy = streaming;
    // A site may show every notice in one element, which it empties in between.
    if (!this.#oldNotice?.textContent?.trim()) this.#oldNotice = null;
    if (streaming) return null;
    const notice = this.#page.refusal(this.#status);
    const isNew = notice !== null && notice.element !== this.#oldNotice;
    if (notice) this.#oldNotice = notice.element;
    const kind = isNew ? notice.kind : this.#status === TOO_LARGE ? 'message-too-long' : null;
    if (Date.now() > this.#expectingUntil || !kind) return null;
    this.#expectingUntil = 0;
    this.#status = null;
    return kind;
  }
}

export const isLengthRefusal = (kind: Refusal['kind'] | null): boolean =>
  kind === 'thread-full' || kind === 'message-too-long';
