import { splitAtCode } from '../tokens/code-split';
import type { CountTokens } from '../tokens/family';
import type { Message } from './seed/format';
import { renderMessage } from './seed/render';

export interface Sized extends Message {
  /** Its tokens, with its heading in the seed. */
  counted: number;
  /** What it takes of the budget: more than `counted` where characters are the tighter limit. */
  tokens: number;
}

export function sized(message: Message, count: CountTokens, perCharacter = 0): Sized {
  // The text is counted in the pieces that the meter counts, which the counter has cached by now.
  const frame = `${renderMessage({ ...message, text: '' })}\n\n`;
  const counted = splitAtCode(message.text).reduce((sum, { text }) => sum + count(text), count(frame));
  const length = frame.length + message.text.length;
  return { ...message, counted, tokens: Math.max(counted, Math.ceil(length * perCharacter)) };
}

export const tokensOf = (turns: { tokens: number }[]): number =>
  turns.reduce((sum, turn) => sum + turn.tokens, 0);
