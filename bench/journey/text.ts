import { marked } from 'marked';
import type { ScriptedTurn } from '../../test/standins/contract';
import { installedFiles } from '../counter/corpus';

const LEAST_CHARACTERS = { user: 60, assistant: 500 };
const LONGEST_BLOCK = 4000;
const KINDS = ['paragraph', 'list', 'code', 'table', 'heading'];

/** Each distinct block of the installed packages' documents: prose and code that nothing was tuned to. */
function blocks(): string[] {
  const found = new Set<string>();
  for (const text of installedFiles(/\.md$/)) {
    for (const { type, raw } of marked.lexer(text)) {
      if (KINDS.includes(type) && raw.length < LONGEST_BLOCK) found.add(raw.trim());
    }
  }
  return [...found];
}

/** Each chat that it writes goes on where the last ended, and starts over when the text runs out. */
export function chatWriter(): (messages: number) => ScriptedTurn[] {
  const all = blocks();
  let next = 0;
  return (messages) =>
    Array.from({ length: messages }, (_, position) => {
      const role = position % 2 === 0 ? 'user' : 'assistant';
      let text = `Message ${position + 1}.`;
      while (text.length < LEAST_CHARACTERS[role]) text += `\n\n${all[next++ % all.length]}`;
      return { role, text };
    });
}
