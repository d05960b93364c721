import type { Limits } from '../budget/limits';
import { asProblem, type Problem } from '../conversation/problem';
import type { Notice } from '../messaging/view';
import { tellWorker } from '../messaging/worker';
import type { Account, Site, SitePage, ThreadFacts } from '../sites/site';
import { DEFAULT_SETTINGS, type Settings } from '../store/settings';
import { briefly } from './reading/briefly';
import { QUIET_MS, ReplyWatch } from './reading/reply';
import { SendWatch } from './reading/sends';
import { Visit } from './reading/visit';

/** Plans and models change, but seldom. */
const ACCOUNT_FRESH_MS = 30 * 60_000;

/** A chat tab's state. The rest of the content script reads it, and listens for its changes. */
export class Tab {
  settings: Settings = DEFAULT_SETTINGS;
  account: Account | null = null;
  accountProblem: Problem | null = null;
  visit: Visit;
  streaming = false;
  draft = { tokens: 0, characters: 0 };
  notice: Notice | null = null;
  /** What a notice's Copy button copies. */
  copyText: string | null = null;
  readonly sends: SendWatch;
  /** Run after each look at the page, and after any change of state. */
  readonly afterSync = new Set<() => void>();
  readonly onChange = new Set<() => void>();
  readonly #reply: ReplyWatch;
  #accountLoad: { at: number; done: Promise<void> } | null = null;
  #quiet: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly site: Site,
    readonly page: SitePage,
    readonly signal: AbortSignal,
  ) {
    this.#reply = new ReplyWatch(page);
    this.sends = new SendWatch(page, signal, {
      rounds: () => this.visit.chat.ledger.rounds,
      onAnswer: () => void this.sync(),
    });
    this.visit = new Visit(page.locate(), {
      page,
      account: () => this.loadAccount(),
      family: () => this.limits().family,
      isStreaming: () => this.streaming,
      sync: () => void this.sync(),
    });
    signal.addEventListener('abort', () => this.visit.end());
  }

  get model(): string | null {
    const { chat, lastFigure } = this.visit;
    return this.page.selectedModel(this.account) ?? (chat.facts ?? lastFigure)?.model ?? null;
  }

  get traits(): ThreadFacts['traits'] {
    return { ...this.visit.chat.facts?.traits, ...this.visit.project.traits, ...this.page.traits?.() };
  }

  limits(): Limits {
    const { account, model, traits } = this;
    const limits = this.site.limits({ account, model, traits });
    // The site's default model stands in, which a chat that could not be read may not be using.
    return model === null && this.visit.chat.problem ? { ...limits, confirmed: false } : limits;
  }

  notify(notice: Notice | null, copyText: string | null = null): void {
    this.notice = notice;
    this.copyText = copyText;
    this.changed();
  }

  changed(): void {
    if (!this.signal.aborted) for (const listener of this.onChange) listener();
  }

  /** Looks at the page, and resolves once the figures match it. */
  async sync(): Promise<void> {
    if (this.signal.aborted) return;
    const visit = this.visit.moveTo(this.page.locate(), this.sends.isUnderWay);
    if (visit !== this.visit) this.#enter(visit);
    const reply = visit.chat.place.kind === 'other' ? 'ended' : this.#reply.observe(this.page.turns().at(-1));
    this.streaming = reply !== 'ended';
    clearTimeout(this.#quiet);
    if (reply === 'unsure') this.#quiet = setTimeout(() => void this.sync(), QUIET_MS);
    await visit.update();
    if (visit !== this.visit || this.signal.aborted) return;
    for (const listener of this.afterSync) listener();
    this.changed();
  }

  /** Null if the site will not say, or is slow to. A late answer is taken in when it comes. */
  async loadAccount(): Promise<Account | null> {
    this.#accountLoad ??= { at: Date.now(), done: briefly(this.#fetchAccount(), () => void this.sync()) };
    await this.#accountLoad.done;
    return this.account;
  }

  async #fetchAccount(): Promise<void> {
    try {
      this.account = await this.page.fetchAccount();
      this.accountProblem = null;
      tellWorker('reportAccount', { account: this.account, temporary: this.visit.chat.thread.temporary });
    } catch (error) {
      this.accountProblem = asProblem(error);
    }
  }

  #enter(visit: Visit): void {
    this.visit = visit;
    this.sends.reset();
    if (this.accountProblem || Date.now() - (this.#accountLoad?.at ?? 0) > ACCOUNT_FRESH_MS)
      this.#accountLoad = null;
    this.notify(null);
  }
}
