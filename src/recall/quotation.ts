import { fenced } from '../conversation/blocks';
import type { Passage } from './passages';

/** The quotation is part of the user's next message, so it speaks as they would to the model. */
const WHO_WROTE = { user: 'I wrote', assistant: 'you wrote' };

const quoted = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');

/** Code goes in a fence and not behind `>`, so that it stays exact. */
export function quotationOf({ speeches, code }: Passage): string {
  const part = code && code.parts > 1 ? ` (part ${code.part} of ${code.parts})` : '';
  return speeches
    .map(({ role, text }, index) => {
      const lead = `${index === 0 ? 'In an earlier thread' : 'Then'} ${WHO_WROTE[role]}${part}:`;
      return `${lead}\n${code ? fenced(text, code.language) : quoted(text)}`;
    })
    .join('\n\n');
}
