import { all } from '../common/page/elements';
import { findRefusal } from '../common/page/notice';
import type { SitePage } from '../site';
import { scroller } from './surface';
import { PROMPT, PROSE, turns } from './turns';

const RUNNING =
  '[data-is-streaming="true"], [data-perf-row-streaming="true"], [data-testid="chat-input-stop"], button[aria-label="Stop response"]';
const ERROR = '[role="alert"]';
const BAND = '[data-alert-band-wrapper]';
const NOTICE = `${ERROR}, [role="status"], [role="alertdialog"], ${BAND}, [data-cds="TurnStatus"]`;

/** Toolbars are no sign: their role changes, and they may wait for a hover. */
export const replyState: SitePage['replyState'] = () => {
  if (document.querySelector(RUNNING)) return 'streaming';
  // The previous reply already says that it has ended, so a prompt needs a reply or a notice of its own.
  const isUnanswered = turns().at(-1)?.role === 'user' && !document.querySelector(BAND)?.textContent?.trim();
  return isUnanswered && !refusal(null) ? 'settling' : 'ended';
};

/** The merged back end refuses with an empty reply, in whose row the notice stands. Its markup is not known. */
function noticeInEmptyReply(): Element[] {
  const last = turns().at(-1);
  if (last?.role !== 'assistant') return [];
  const hasText = all(`${PROSE}, pre, li`, last.element).some((box) => box.textContent?.trim());
  // Without the prose marker anywhere, a reply's own words cannot be told from a notice.
  const isMarked =
    last.element.querySelector('[data-cds="AssistantMessage"]') || document.querySelector(PROSE);
  return !hasText && isMarked ? [last.element] : [];
}

export const refusal: SitePage['refusal'] = (sendStatus) => {
  if (document.querySelector(RUNNING)) return null;
  return findRefusal({
    candidates: [
      ...noticeInEmptyReply(),
      ...all(NOTICE).filter((notice) => !notice.closest(`${PROSE}, ${PROMPT}, nav`)),
    ],
    // The band above the composer also holds harmless news.
    errors: sendStatus !== null && sendStatus >= 400 ? `${ERROR}, ${BAND}` : ERROR,
    turns,
    scroller,
    sendStatus,
    // Claude's 413 is about the thread and the message together.
    tooLarge: 'thread-full',
  });
};
