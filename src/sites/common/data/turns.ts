import type { Role, Turn } from '../../../conversation/turn';

export const emptyTurn = (role: Role): Turn => ({ role, text: '', parts: [], ids: [] });

/** The assistant turn of the round in hand, begun if need be. */
export function replyIn(turns: Turn[]): Turn {
  const last = turns.at(-1);
  if (last?.role === 'assistant') return last;
  const reply = emptyTurn('assistant');
  turns.push(reply);
  return reply;
}

export function addText(turn: Turn, text: string): void {
  if (text) turn.text = turn.text ? `${turn.text}\n\n${text}` : text;
}
