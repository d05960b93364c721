import { all, isHiddenByMarkup } from '../common/page/elements';

/** The sidebar has the same classes and comes first, so only the attribute will do. */
export const scroller = (): HTMLElement | null =>
  document.querySelector('[data-autoscroll-container="true"]');

export const composer = (): HTMLElement | null =>
  all('[data-testid="chat-input"][contenteditable="true"]').findLast((editor) => !isHiddenByMarkup(editor)) ??
  null;

export function composerFrame(): HTMLElement | null {
  const editor = composer();
  return (
    editor?.closest('[data-cds="ChatComposer"]') ??
    editor?.closest('fieldset, [data-chat-input-container]') ??
    null
  );
}

export const modelPicker = (): HTMLElement | null =>
  document.querySelector('[data-testid="model-selector-dropdown"]');
