import { Problem } from '../../conversation/problem';
import { parseJson, unknownShape } from '../common/data/shape';

export const READ_CHAT = 'hNvQHb';

/** Gemini's data is nested arrays in which only position has meaning. */
export const at = (value: unknown, ...path: number[]): unknown =>
  path.reduce((inner, index) => (Array.isArray(inner) ? inner[index] : undefined), value);

export function textAt(value: unknown, ...path: number[]): string | null {
  const text = at(value, ...path);
  return typeof text === 'string' ? text : null;
}

export function listAt(value: unknown, ...path: number[]): unknown[] {
  const list = at(value, ...path);
  return Array.isArray(list) ? list : [];
}

/** One page of a thread, newest exchange first. The length lines are skipped: their unit is disputed. */
export function openEnvelope(body: string): { exchanges: unknown[]; cursor: string | null } {
  const line = body.split('\n').find((text) => text.startsWith('[') && text.includes(`"${READ_CHAT}"`));
  const row = listAt(parseJson(line)).find((item) => at(item, 0) === 'wrb.fr' && at(item, 1) === READ_CHAT);
  if (!row) throw unknownShape('it holds no thread');
  const payload = parseJson(textAt(row, 2) ?? '[]');
  const exchanges = at(payload, 0) ?? null;
  if (exchanges === null) throw new Problem('not-found', 'Gemini could not find this chat.');
  if (!Array.isArray(exchanges)) throw unknownShape('its list of turns has changed');
  return { exchanges, cursor: textAt(payload, 1) };
}

/** An exchange has one id for both its turns. */
export const replyId = (exchangeId: string): string => `${exchangeId}-reply`;
