import Quill from 'quill';
import { mutateAttributes } from '../mutation';
import { bootAs, mutation, t } from '../page/boot';
import { type Editor, type EditorEvents, insertsLines } from '../page/editor';
import type { GeminiOptions } from './options';

const { options } = bootAs<GeminiOptions>();

export function createEditor(events: EditorEvents): Editor {
  const element = document.createElement('rich-textarea');
  const submit = { key: 'Enter', handler: () => events.submitted() };
  const quill = new Quill(element, { formats: [], modules: { keyboard: { bindings: { submit } } } });
  const text = () => quill.getText().slice(0, -1);
  const flatten = () => text().includes('\n') && quill.setText(text().replaceAll('\n', ' '));

  quill.root.setAttribute('role', 'textbox');
  quill.root.setAttribute('aria-multiline', 'true');
  quill.root.setAttribute('aria-label', 'Enter a prompt here');
  const clipboard = Object.assign(document.createElement('div'), {
    className: 'ql-clipboard',
    contentEditable: 'true',
  });
  clipboard.style.cssText = 'position: absolute; left: -100000px; height: 1px; overflow: hidden';
  element.append(clipboard);
  for (const part of [element, quill.root, clipboard]) mutateAttributes(mutation, part);

  const showPlaceholder = () =>
    element.style.setProperty('--placeholder', text() ? 'none' : `"${t('Enter a prompt here')}"`);
  showPlaceholder();
  quill.on('text-change', () => {
    if (text().length > options.longestInput) quill.deleteText(options.longestInput, quill.getLength());
    if (options.flattens === 'everything') queueMicrotask(flatten);
    showPlaceholder();
    events.changed();
  });
  quill.root.addEventListener('input', (event) => {
    if (options.flattens === 'insertText' && insertsLines(event)) setTimeout(flatten);
  });
  return {
    element,
    text,
    isEmpty: () => text().trim() === '',
    prepend: (draft) => quill.insertText(0, text() ? `${draft}\n` : draft),
    clear: () => quill.setText(''),
  };
}
