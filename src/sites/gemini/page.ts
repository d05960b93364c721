import { COMPOSER_WAIT_MS, SETTLE_MS, temporaryMismatch } from '../common/page/arrival';
import { asParagraphs, byTyping } from '../common/page/composer';
import { all, ifEnabled, wordsOf } from '../common/page/elements';
import { findRefusal } from '../common/page/notice';
import { waitFor } from '../common/page/wait';
import type { SitePage, Target } from '../site';
import { createApi } from './api';
import { locate, temporaryButton, temporarySigns } from './place';
import { turns } from './turns';

const RUNNING =
  'model-response [aria-busy="true"], mat-icon[fonticon="stop"], button[aria-label="Stop response"]';
const ERROR = '[role="alert"], mat-snack-bar-container';

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

const scroller = (): HTMLElement | null => find('infinite-scroller[data-test-id="chat-history-container"]');

/** Quill's hidden clipboard is editable too, but is no textbox. */
const composer = (): HTMLElement | null => find('rich-textarea [contenteditable="true"][role="textbox"]');

function selectedModel(): string | null {
  const picker = find('.input-area-switch-label') ?? find('[data-test-id="bard-mode-menu-button"]');
  return (picker && wordsOf(picker)) || null;
}

const refusal: SitePage['refusal'] = (sendStatus) =>
  findRefusal({
    candidates: all(ERROR).filter((notice) => !notice.closest('message-content')),
    errors: ERROR,
    turns,
    scroller,
    sendStatus,
    tooLarge: 'message-too-long',
  });

/** The picker's labels are translated and a thread's are not, so a difference is only a doubt. */
function notesOn({ container, model }: Target): string[] {
  const shown = selectedModel();
  const isKept = !model || (shown !== null && model.endsWith(shown));
  return [
    ...(container && locate().container !== container
      ? ['The new chat could not be opened with the same Gem.']
      : []),
    ...(isKept ? [] : [`The old chat used ${model}. Check the mode picker before you send.`]),
  ];
}

const page: SitePage = {
  ...createApi(),
  locate,
  temporarySigns,
  turns,
  scroller,
  replyState() {
    if (find(RUNNING)) return 'streaming';
    const last = all('user-query, model-response').at(-1);
    return !last || last.querySelector('.response-footer.complete, message-actions') || refusal(null)
      ? 'ended'
      : 'settling';
  },
  selectedModel,
  composer,
  composerFrame: () => composer()?.closest('input-area-v2, fieldset') ?? null,
  insertMethods: [asParagraphs(), byTyping()],
  // In the newer design the class is on a wrapper around the button.
  sendButton: () => (find(RUNNING) ? null : ifEnabled(find('button.send-button, .send-button button'))),
  isSendRequest: ({ pathname }) => pathname.endsWith('/StreamGenerate'),
  refusal,
  async arrive(target) {
    await waitFor(composer, COMPOSER_WAIT_MS);
    if (target.temporary && !temporarySigns().includes(true))
      (await waitFor(temporaryButton, SETTLE_MS))?.click();
    return {
      stop: await temporaryMismatch(target, temporarySigns, 'temporary chat', 0),
      notes: notesOn(target),
    };
  },
};

export default page;
