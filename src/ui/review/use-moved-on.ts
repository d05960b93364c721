import { useEffect, useState } from 'preact/hooks';
import type { Review } from '../../handoff/review';
import { lastFigures } from '../../store/figures';
import { useReturn } from '../hooks/use-return';

/** Whether the chat's meter has moved since the chat was read for this review. */
export function useMovedOn({ order, source }: Review): boolean {
  const [figure, setFigure] = useState<number>();
  const look = (): void => void lastFigures.get(order.from.key ?? '').then((last) => setFigure(last?.tokens));
  useEffect(look, []);
  useReturn(look);
  return figure !== undefined && source.figure !== undefined && figure !== source.figure;
}
