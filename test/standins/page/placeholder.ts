import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { mutateAttribute } from '../mutation';
import { mutation, t } from './boot';

/** Marks the one paragraph of an empty editor, and shows `label` in it. */
export function placeholderPlugin(label: string, attributes: Record<string, string>): Plugin {
  const mutated = Object.entries({ ...attributes, 'data-placeholder': label }).map(([name, value]) => [
    name,
    mutateAttribute(mutation, name, value) ?? undefined,
  ]);
  const marks = { ...Object.fromEntries(mutated), style: `--placeholder: "${t(label)}"` };
  return new Plugin({
    props: {
      decorations: ({ doc }) =>
        doc.content.size === 2 ? DecorationSet.create(doc, [Decoration.node(0, 2, marks)]) : null,
    },
  });
}
