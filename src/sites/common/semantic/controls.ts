import type { MountedTurn } from '../../site';
import { all, ifEnabled, isHiddenByMarkup, isRendered, labelOf } from '../page/elements';
import { SEND_WORDS, STOP_WORDS } from '../page/wording';
import { EDITOR, OUTSIDE_THE_CHAT } from './messages';

function ancestorOf(
  element: Element | null | undefined,
  matches: (box: HTMLElement) => boolean,
): HTMLElement | null {
  let box = element?.parentElement ?? null;
  while (box && !matches(box)) box = box.parentElement;
  return box;
}

/** Found from a turn outwards, so a sidebar that scrolls is never taken for it. */
export const scrollerAround = (turns: MountedTurn[]): HTMLElement | null =>
  ancestorOf(
    turns[0]?.element,
    (box) =>
      box.contains(turns.at(-1)?.element ?? null) && /auto|scroll/.test(getComputedStyle(box).overflowY),
  );

/** The one rich editor outside the messages. A plain textarea is how the sites draw a placeholder. */
export function soleEditor(turns: () => MountedTurn[]): HTMLElement | null {
  const editors = all(`${EDITOR}[role="textbox"], ${EDITOR}[aria-multiline="true"]`).filter(
    (editor) => !editor.closest(`${OUTSIDE_THE_CHAT}, article, [role="article"]`) && isRendered(editor),
  );
  const mounted = editors.length > 0 ? turns() : [];
  const [editor = null, rival] = editors.filter(
    (box) => !mounted.some(({ element }) => element.contains(box)),
  );
  return rival ? null : editor;
}

export const frameAround = (editor: HTMLElement | null): HTMLElement | null =>
  editor?.closest<HTMLElement>('form, fieldset') ??
  ancestorOf(editor, (box) => box.querySelector('button') !== null);

export const showsStop = (frame: HTMLElement | null): boolean =>
  frame !== null && all('button', frame).some((button) => STOP_WORDS.test(labelOf(button)));

/** A picture from the user's own device, or the button on a file's card. Icons and tool chips are neither. */
export const showsAttachment = (frame: HTMLElement | null): boolean =>
  frame !== null &&
  all('img[src^="blob:"], button[aria-label^="Remove file" i]', frame).some(
    (sign) => !isHiddenByMarkup(sign),
  );

/** A button that says Send, or the form's only one that submits it. */
export function sendIn(frame: HTMLElement | null): HTMLElement | null {
  if (!frame || showsStop(frame)) return null;
  const buttons = all('button', frame).filter((button) => !button.hasAttribute('aria-haspopup'));
  const named = buttons.filter((button) => SEND_WORDS.test(labelOf(button)));
  const submitting = buttons.filter((button) => button.matches('form [type="submit"], form :not([type])'));
  const [send, rival] = named.length > 0 ? named : submitting;
  return rival ? null : ifEnabled(send);
}
