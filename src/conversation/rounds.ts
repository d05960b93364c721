import type { Turn } from './turn';

/** Where each round begins: at every user turn. Turns before the first belong to no round. */
export function roundStarts(turns: readonly Pick<Turn, 'role'>[]): number[] {
  return turns.flatMap((turn, index) => (turn.role === 'user' ? [index] : []));
}
