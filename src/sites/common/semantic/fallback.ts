import type { MountedTurn, SitePage } from '../../site';
import { composerText } from '../page/composer';
import { frameAround, scrollerAround, sendIn, showsAttachment, showsStop, soleEditor } from './controls';
import { semanticTurns } from './turns';

const hasBothSides = (turns: MountedTurn[]): boolean => turns.some(({ role }) => role !== turns[0]?.role);

/** Each method falls back by itself, since a redesign seldom breaks them all. */
export function withSemanticFallback(page: SitePage, assistant: string): SitePage {
  function turns(): MountedTurn[] {
    const own = page.turns();
    if (hasBothSides(own)) return own;
    const found = semanticTurns(assistant);
    // A reply's own headings can look like a dialogue.
    const isWithinOneTurn = own.some(
      ({ element }) => found.filter((turn) => element.contains(turn.element)).length > 1,
    );
    return found.length > own.length && !isWithinOneTurn ? found : own;
  }
  const composer = (): HTMLElement | null => page.composer() ?? soleEditor(turns);
  const composerFrame = (): HTMLElement | null => page.composerFrame() ?? frameAround(composer());

  function replyState(): ReturnType<SitePage['replyState']> {
    const state = page.replyState();
    if (state === 'streaming' || (state === 'ended' && page.scroller() && page.composerFrame())) return state;
    const last = turns().at(-1);
    if (showsStop(composerFrame()) || last?.element.querySelector('[aria-busy="true"]')) return 'streaming';
    // The site's reader waits for a reply that it can no longer see.
    return last?.role === 'assistant' && !hasBothSides(page.turns()) ? 'ended' : state;
  }

  function sendButton(): HTMLElement | null {
    const own = page.sendButton();
    const editor = own ? null : composer();
    if (!editor || !composerText(editor).trim() || page.replyState() === 'streaming') return own;
    return sendIn(composerFrame());
  }

  return {
    ...page,
    turns,
    scroller: () => page.scroller() ?? scrollerAround(turns()),
    composer,
    composerFrame,
    hasAttachments: () => page.hasAttachments?.() || showsAttachment(composerFrame()),
    replyState,
    sendButton,
  };
}
