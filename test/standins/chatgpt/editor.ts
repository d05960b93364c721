import { baseKeymap, splitBlock } from '@tiptap/pm/commands';
import { history, redo, undo } from '@tiptap/pm/history';
import { keymap } from '@tiptap/pm/keymap';
import { type Node, Schema } from '@tiptap/pm/model';
import { EditorState } from '@tiptap/pm/state';
import { EditorView } from '@tiptap/pm/view';
import { mutateAttributes } from '../mutation';
import { mutation } from '../page/boot';
import { composerPlugin, type Editor, type EditorEvents, editorOver, plainText } from '../page/editor';
import { placeholderPlugin } from '../page/placeholder';
import { isShell, options } from './state';

const LONGEST_PASTE = 10_000;

const schema = new Schema<string, string>({
  nodes: {
    doc: { content: 'paragraph+' },
    paragraph: { content: 'inline*', parseDOM: [{ tag: 'p' }], toDOM: () => ['p', 0] },
    text: { group: 'inline' },
    hard_break: { group: 'inline', inline: true, parseDOM: [{ tag: 'br' }], toDOM: () => ['br'] },
  },
  marks: isShell
    ? {
        literal: {
          parseDOM: [{ tag: 'span[data-prompt-literal-paste]' }],
          toDOM: () => ['span', { 'data-prompt-literal-paste': '' }, 0],
        },
      }
    : {},
});

function asMarkdown(doc: Node): string {
  const inline = (node: Node) => {
    const text = node.text ?? '\n';
    return node.marks.length > 0 ? text : text.replace(/[\\_:*#`[\]\n]/g, '\\$&');
  };
  return doc.children.map((paragraph) => paragraph.children.map(inline).join('')).join('\n');
}

export function createEditor(events: EditorEvents): Editor {
  const label = isShell ? 'Ask ChatGPT' : 'Ask anything';
  const plugins = [
    composerPlugin(events, LONGEST_PASTE),
    placeholderPlugin(label, { class: 'placeholder', ...(isShell && { 'data-empty-paragraph': 'true' }) }),
    history(),
    keymap({ ...baseKeymap, 'Shift-Enter': splitBlock, 'Mod-z': undo, 'Mod-y': redo }),
  ];
  const view = new EditorView(null, {
    state: EditorState.create({ schema, plugins }),
    attributes: {
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-label': label,
      'data-virtualkeyboard': 'true',
      ...(isShell ? { 'data-composer-markdown': '' } : { id: 'prompt-textarea' }),
    },
  });
  mutateAttributes(mutation, view.dom);
  return editorOver(view, isShell && options.escapesUnmarked ? asMarkdown : plainText);
}
