import { describeError } from '../../conversation/problem';
import { paragraphs } from '../../handoff/job';
import { notice } from '../../messaging/notice';
import { recallPageUrl } from '../../messaging/recall';
import { callWorker } from '../../messaging/worker';
import { delay } from '../../platform/delay';
import { composerText, forComposer } from '../../sites/common/page/composer';
import type { SitePage } from '../../sites/site';
import type { Overlay } from '../../ui/overlay/overlay';
import { SETTLE_MS, write } from '../composer/composing';
import { draftOf } from '../composer/draft';
import type { Delivery } from '../new-chat';
import type { Visit } from '../reading/visit';
import type { Tab } from '../tab';
import { COPY, UNTOUCHED } from '../view/notices';

const FORMATTING = 'strong, em, s, code, pre, a, li, blockquote, h1, h2, h3, [contenteditable="false"]';

/** Writing a draft back as text would flatten its lists and emphasis, so those are put back as they were. */
async function keepFormatting(page: SitePage, draftText: string, quotation: string): Promise<boolean> {
  const composer = page.composer();
  if (!draftText || !composer?.querySelector(FORMATTING)) return false;
  const draft = Array.from(composer.childNodes, (node) => node.cloneNode(true));
  await page.insertMethods[0]?.(composer, `\n${forComposer(quotation)}\n\n`);
  composer.prepend(...draft);
  await delay(SETTLE_MS);
  // The user may have typed on by now.
  const now = composerText(composer);
  return now.startsWith(draftText) && now.includes(forComposer(quotation));
}

/** Opens the search over earlier threads, and puts what the user chose there into the composer. */
export class Recall {
  /** The chat that the search is open for. */
  #visit: Visit | null = null;
  readonly #tab: Tab;
  readonly #overlay: Overlay;
  readonly #delivery: () => Delivery | undefined;

  constructor(tab: Tab, overlay: Overlay, delivery: () => Delivery | undefined) {
    this.#tab = tab;
    this.#overlay = overlay;
    this.#delivery = delivery;
    tab.afterSync.add(() => {
      if (this.#visit && this.#visit !== tab.visit) this.close();
    });
  }

  async toggle(): Promise<void> {
    const tab = this.#tab;
    if (this.#visit) return this.close();
    const { visit } = tab;
    this.#visit = visit;
    try {
      // The worker knows where a thread came from only once the tab has seen its seed sent.
      if (this.#delivery()?.isActive) await tab.sync();
      await callWorker('grantRecall', { thread: visit.chat.thread, family: tab.limits().family });
      if (this.#visit === visit) this.#overlay.showFrame(recallPageUrl());
    } catch (error) {
      this.#visit = null;
      tab.notify(
        notice('error', 'The search could not open', [
          describeError(error),
          UNTOUCHED,
          'Reload the page and try again.',
        ]),
      );
    }
  }

  close(): void {
    if (this.#visit) this.#overlay.showFrame(null);
    this.#visit = null;
  }

  /** False if the search is no longer open on this chat. */
  quote(quotation: string): boolean {
    if (this.#visit !== this.#tab.visit) return false;
    // The composer cannot take focus while the dialog is open.
    this.close();
    void this.#append(quotation);
    return true;
  }

  async #append(quotation: string): Promise<void> {
    const tab = this.#tab;
    const draft = draftOf(tab);
    const text = paragraphs(draft.trimEnd(), quotation);
    this.#delivery()?.leaveComposer();
    if (await keepFormatting(tab.page, draft.trimEnd(), quotation)) return;
    if (await write(tab.page, `${text}\n\n`)) return;
    await write(tab.page, draft);
    const advice = draft
      ? 'Copy it with your draft, and paste both yourself.'
      : 'Copy it and paste it yourself.';
    tab.notify(notice('error', 'The message box did not take the quotation', [advice], [COPY]), text);
  }
}
