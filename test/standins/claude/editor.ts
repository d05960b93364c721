import { Extension, Editor as Tiptap } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { mutateAttributes } from '../mutation';
import { mutation } from '../page/boot';
import { composerPlugin, type Editor, type EditorEvents, editorOver } from '../page/editor';
import { placeholderPlugin } from '../page/placeholder';

const LONGEST_PASTE = 4000;

export function createEditor(events: EditorEvents): Editor {
  const composer = Extension.create({
    name: 'composer',
    priority: 1000,
    addProseMirrorPlugins: () => [
      composerPlugin(events, LONGEST_PASTE),
      placeholderPlugin('Reply...', { class: 'is-empty is-editor-empty' }),
    ],
  });
  const { view } = new Tiptap({
    extensions: [StarterKit, composer],
    injectCSS: false,
    editorProps: {
      attributes: {
        role: 'textbox',
        enterkeyhint: 'enter',
        'data-testid': 'chat-input',
        'aria-label': 'Write your prompt to Claude',
        'aria-multiline': 'true',
      },
    },
  });
  mutateAttributes(mutation, view.dom);
  return editorOver(view);
}
