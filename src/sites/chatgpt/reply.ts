import { all, follows, labelOf } from '../common/page/elements';
import { findRefusal } from '../common/page/notice';
import { STOP_WORDS } from '../common/page/wording';
import type { Refusal, SitePage } from '../site';
import { locate } from './place';
import { composerFrame, scroller, shown } from './surface';
import { CLASSIC_TURN, ERROR, EXCHANGE, turns } from './turns';

const STOP = '[data-testid="stop-button"], button path[d^="M4.5 5.75C4.5 5.05964"]';
const ACTIONS = '.turn-action-controls, [data-testid="copy-turn-action-button"]';

const ANSWER_SIGNS =
  '[data-conversation-role="assistant"], [data-markdown-text-style]:not([data-markdown-text-tone]), [data-message-author-role="assistant"]';

function isStreaming(): boolean {
  const frame = composerFrame();
  if (!frame) return shown(STOP).length > 0;
  // The shell's Stop and its voice button differ only in icon and label.
  return frame.querySelector(STOP) !== null || all('button', frame).some((b) => STOP_WORDS.test(labelOf(b)));
}

/** A prompt has a row of actions too, so only a row after the answer counts. */
function hasActionsAfter(answer: Element, box: Element): boolean {
  const after = (selector: string): Element[] =>
    all(selector, box).filter((element) => follows(element, answer) && !answer.contains(element));
  return after(ACTIONS).length > 0 || after('button').length > 1;
}

/** The turn's own state attribute is not used: it stays `in_progress` after Stop and after errors. */
export const replyState: SitePage['replyState'] = () => {
  if (isStreaming()) return 'streaming';
  const box = shown(`${EXCHANGE}, ${CLASSIC_TURN}`).at(-1);
  if (!box || box.querySelector(ERROR)) return 'ended';
  const answer =
    all(ANSWER_SIGNS, box).at(-1) ??
    (box.matches('[data-turn="assistant"]') && box.querySelector('h4, h5, h6'));
  return (answer && hasActionsAfter(answer, box)) || refusal(null) ? 'ended' : 'settling';
};

/** An expired temporary chat offers a new chat as well, and is not full. */
const kindByMarkup = (notice: Element): Refusal['kind'] | null =>
  notice.querySelector('a[href="/"], a[href$="/project"]') && !locate().temporary ? 'thread-full' : null;

export const refusal: SitePage['refusal'] = (sendStatus) =>
  findRefusal({
    candidates: shown(ERROR).filter((notice) => !notice.closest('pre, code, blockquote, nav')),
    errors: ERROR,
    turns,
    scroller,
    sendStatus,
    tooLarge: 'message-too-long',
    kindByMarkup,
  });
