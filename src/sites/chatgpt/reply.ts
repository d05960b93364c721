import { all, follows, labelOf } from '../elements';
import { findRefusal } from '../notice';
import type { Refusal, SitePage } from '../site';
import { STOP_WORDS } from '../wording';
import { locate } from './place';
import { composerFrame, scroller, shown } from './surface';
import { CLASSIC_TURN, ERROR, EXCHANGE, turns } from './turns';

const STOP = '[data-testid="stop-button"], button path[d^="M4.5 5.75C4.5 5.05964"]';
const ACTIONS = '.turn-action-controls, [data-testid="copy-turn-action-button"]';

function isStreaming(): boolean {
  const frame = composerFrame();
  if (!frame) return shown(STOP).length > 0;
  // The shell's Stop and its voice button differ only in icon and label.
  return frame.querySelector(STOP) !== null || all('button', frame).some((b) => STOP_WORDS.test(labelOf(b)));
}

/** The turn's own state attribute is not used: it stays `in_progress` after Stop and after errors. */
export const replyState: SitePage['replyState'] = () => {
  if (isStreaming()) return 'streaming';
  const last = shown(`${EXCHANGE}, ${CLASSIC_TURN}`).at(-1);
  if (!last || last.querySelector(ERROR)) return 'ended';
  const answer = all('[data-conversation-role], [data-chatgpt-search-unit-key$=":assistant"]', last).at(-1);
  const actions = all(ACTIONS, last).at(-1);
  // A prompt has a row of actions too.
  const isFinished = last.matches(EXCHANGE)
    ? actions && answer && follows(actions, answer)
    : actions &&
      !last.matches('[data-turn="user"]') &&
      !last.querySelector('[data-message-author-role="user"]');
  return isFinished ? 'ended' : 'settling';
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
