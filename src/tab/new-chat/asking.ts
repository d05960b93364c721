import { notice } from '../../messaging/notice';
import type { SiteAnswer, SiteQuestion } from '../../messaging/tab';
import { delay } from '../../platform/delay';
import { waitFor } from '../../sites/common/page/wait';
import type { Refusal } from '../../sites/site';
import { holds, write } from '../composer/composing';
import { draftOf } from '../composer/draft';
import { QUIET_MS } from '../reading/reply';
import type { Tab } from '../tab';
import { CANCEL } from '../view/notices';

const PAGE_MS = 15_000;
/** Time for the site to restore a draft, which would otherwise replace the message. */
const RESTORE_MS = 1500;
const LOOK_MS = 1000;
/** With no reply and no sign that one is being written. */
const MOST_IDLE_LOOKS = 90;

type Ending = [SiteAnswer['outcome'], string?];

/** Sends one message in this tab, which was opened for it as a temporary chat, and reads the answer. */
export class Asking {
  #ending: Ending | null = null;
  /** What the composer held, once the message is to take its place. */
  #draft: string | null = null;
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  follow(refusal: Refusal['kind'] | null): void {
    if (refusal) this.#ending ??= [refusal];
  }

  cancel(): void {
    this.#ending ??= ['cancelled'];
  }

  async ask(question: SiteQuestion): Promise<SiteAnswer> {
    const tab = this.#tab;
    const [outcome, text = ''] = (await this.#send(question)) ?? (await this.#listen(question));
    const draft = this.#draft;
    if (draft !== null && draft !== draftOf(tab)) await write(tab.page, draft);
    tab.notify(draft ? notice('info', 'Your draft was put back', ['It was not sent.']) : null);
    return { outcome, text, draft: draft ?? '' };
  }

  #announce(): void {
    if (!this.#ending)
      this.#tab.notify(notice('busy', 'Asking for a summary…', ['Keep this tab in view.'], [CANCEL]));
  }

  async #send({ target, text }: SiteQuestion): Promise<Ending | null> {
    const tab = this.#tab;
    const { page } = tab;
    this.#announce();
    const account = await tab.loadAccount();
    if (tab.accountProblem?.code === 'signed-out') return ['signed-out'];
    const { stop } = await page.arrive(target, account);
    if (stop) return ['stopped', stop];
    await waitFor(() => page.composer(), PAGE_MS);
    await delay(RESTORE_MS);
    const isSafe = (): boolean =>
      page.locate().kind === 'new' &&
      page.temporarySigns().every(Boolean) &&
      !page.hasAttachments?.() &&
      !this.#ending;
    if (!isSafe()) return this.#ending ?? ['unsent'];
    this.#draft = draftOf(tab);
    const button =
      (await write(page, text)) &&
      (await waitFor(() => this.#ending || page.sendButton(), PAGE_MS)) &&
      page.sendButton();
    if (!button || !isSafe() || !holds(page, text)) return this.#ending ?? ['unsent'];
    button.click();
    return (await waitFor(() => page.turns().length > 0 || this.#ending, PAGE_MS)) ? null : ['unsent'];
  }

  /** Stop can leave before the last of the text is drawn, so an answer counts once it reads the same twice. */
  async #listen({ begins }: SiteQuestion): Promise<Ending> {
    const tab = this.#tab;
    let before = '';
    for (let idle = 0; idle < MOST_IDLE_LOOKS; idle = tab.streaming ? 0 : idle + 1) {
      this.#announce();
      await delay(tab.page.replyState() === 'settling' ? QUIET_MS : LOOK_MS);
      await tab.sync();
      if (this.#ending) return this.#ending;
      const last = tab.page.turns().at(-1);
      const text = last?.role === 'assistant' && !tab.streaming ? (await last.read()).text : '';
      if (last && text && text === before) {
        return ['answered', text.includes(begins) ? text : (await last.read('answer')).text];
      }
      before = text;
    }
    return ['unanswered'];
  }
}
