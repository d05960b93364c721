import { composerText } from '../sites/composer';
import type { Refusal, SitePage } from '../sites/site';

const TOO_LARGE = 413;
/** How long after Send a change of address belongs to that message. */
const UNDER_WAY_MS = 15_000;

/** What was in the composer when the user sent it, and how many rounds the chat had then. */
export interface Attempt {
  text: string;
  rounds: number;
  at: number;
  attachments: boolean;
}

/** Watches messages leave, so that a refusal is known to be new and the refused text is not lost. */
export class SendWatch {
  attempt: Attempt | null = null;
  private status: number | null = null;
  private expecting = false;
  private oldNotices = new WeakSet<Element>();

  constructor(
    private readonly page: SitePage,
    signal: AbortSignal,
    tab: { rounds(): number; onAnswer(): void },
  ) {
    const note = (): void => {
      const composer = page.composer();
      const text = composer && composerText(composer);
      if (!text?.trim()) return;
      this.attempt = {
        text,
        rounds: tab.rounds(),
        at: Date.now(),
        attachments: page.hasAttachments?.() ?? false,
      };
      this.status = null;
      this.expecting = true;
    };
    const isIn = (element: Element | null, { target }: Event): boolean =>
      target instanceof Node && element !== null && element.contains(target);
    const options = { capture: true, passive: true, signal };
    addEventListener('click', (event) => isIn(page.sendButton(), event) && note(), options);
    addEventListener(
      'keydown',
      (event) =>
        event.key === 'Enter' &&
        !event.shiftKey &&
        !event.isComposing &&
        isIn(page.composer(), event) &&
        note(),
      options,
    );
    // Resource timing tells the status of the page's own requests, with no script in the page's world.
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntries() as PerformanceResourceTiming[]) {
        if (!entry.name.startsWith(location.origin) || !page.isSendRequest(new URL(entry.name))) continue;
        this.status = entry.responseStatus || null;
        if (entry.responseStatus >= 400) this.oldNotices = new WeakSet();
        this.expecting ||= entry.responseStatus >= 400;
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
    this.status = null;
    this.expecting = false;
  }

  /** Gives each refusal once, and never one that was there before the message was sent. */
  takeRefusal(streaming: boolean): Refusal['kind'] | null {
    this.expecting ||= streaming;
    if (streaming) return null;
    const notice = this.page.refusal(this.status);
    const isNew = notice !== null && !this.oldNotices.has(notice.element);
    if (notice) this.oldNotices.add(notice.element);
    const kind = isNew ? notice.kind : this.status === TOO_LARGE ? 'message-too-long' : null;
    if (!this.expecting || !kind) return null;
    this.expecting = false;
    this.status = null;
    return kind;
  }
}

export const isLengthRefusal = (kind: Refusal['kind'] | null): boolean =>
  kind === 'thread-full' || kind === 'message-too-long';
