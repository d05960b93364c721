import type { Node } from '@tiptap/pm/model';
import { Plugin, Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { options } from './boot';

export interface Editor {
  /** What is put in the page. */
  element: HTMLElement;
  /** What the site would send. */
  text(): string;
  isEmpty(): boolean;
  /** Puts a draft ahead of whatever the editor holds. */
  prepend(text: string): void;
  clear(): void;
}

export interface EditorEvents {
  changed(): void;
  submitted(): void;
  attached(text: string): void;
}

const LATE_CARD_MS = 500;

export const plainText = (node: Node): string => node.textBetween(0, node.content.size, '\n', '\n');

/** Chromium reports each line break inside one `insertText` as an `insertText` with no data. */
export function insertsLines(event: Event): boolean {
  const { inputType, data } = event as InputEvent;
  return inputType === 'insertText' && (data === null || data.includes('\n'));
}

function paragraphs(view: EditorView, text: string): Node[] {
  const { schema } = view.state;
  return text.split('\n').map((line) => schema.node('paragraph', null, line ? schema.text(line) : []));
}

function replaceText(view: EditorView, text: string): void {
  const change = view.state.tr.replaceWith(0, view.state.doc.content.size, paragraphs(view, text));
  view.dispatch(change.setSelection(Selection.atEnd(change.doc)).setStoredMarks([]));
}

function flatten(view: EditorView): void {
  const text = plainText(view.state.doc).replace(/^\n/, '');
  if (text.includes('\n')) replaceText(view, `\n${text.replaceAll('\n', ' ')}`);
}

/** What both sites add to ProseMirror: Enter sends, long pastes become cards, and the flattening fault. */
export function composerPlugin(events: EditorEvents, longestPaste: number): Plugin {
  return new Plugin({
    view: () => ({
      update(view, previous) {
        if (view.state.doc === previous.doc) return;
        if (options.flattens === 'everything') queueMicrotask(() => flatten(view));
        events.changed();
      },
    }),
    props: {
      handleKeyDown(_view, event) {
        // ProseMirror makes up an Enter of its own when it sees a paragraph split in the DOM.
        if (event.key !== 'Enter' || event.shiftKey || !event.isTrusted) return false;
        events.submitted();
        return true;
      },
      handlePaste(_view, event, { content }) {
        const text =
          event.clipboardData?.getData('text/plain') || content.textBetween(0, content.size, '\n', '\n');
        if (options.paste === 'swallowed') return true;
        if (options.paste === 'late-card') setTimeout(() => events.attached(text), LATE_CARD_MS);
        else if (text.length <= longestPaste) return false;
        else events.attached(options.paste === 'long-to-empty-card' ? '' : text);
        return true;
      },
      handleDOMEvents: {
        input(view, event) {
          if (options.flattens === 'insertText' && insertsLines(event)) setTimeout(() => flatten(view));
        },
      },
    },
  });
}

export function editorOver(view: EditorView, serialise: (doc: Node) => string = plainText): Editor {
  const isEmpty = () => view.state.doc.textContent.trim() === '';
  return {
    element: view.dom,
    text: () => serialise(view.state.doc),
    isEmpty,
    prepend(text) {
      if (isEmpty()) replaceText(view, text);
      else view.dispatch(view.state.tr.insert(0, paragraphs(view, text)));
    },
    clear: () => replaceText(view, ''),
  };
}
