import type { JSX } from 'preact';
import { formatCount, formatNumber, formatShort } from '../../conversation/format';

const WIDTH = 300;
const HEIGHT = 56;
const MOST_POINTS = 60;

/** The chat's size after each round, under a dashed line for the room. */
export function GrowthPlot({ totals, room }: { totals: number[]; room: number }): JSX.Element | null {
  const stride = Math.ceil(totals.length / MOST_POINTS);
  const growth = totals
    .map((tokens, index) => ({ round: index + 1, tokens }))
    .filter(({ round }) => (totals.length - round) % stride === 0);
  const last = growth.at(-1);
  if (!last || growth.length < 2) return null;
  const heightOf = (tokens: number): number => HEIGHT * (1 - tokens / Math.max(room, last.tokens));
  const points = growth.map(({ round, tokens }) => `${(WIDTH * round) / last.round},${heightOf(tokens)}`);
  const line = `M0,${HEIGHT}L${points.join(' ')}`;
  return (
    <div class="growth">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Grew to ${formatNumber(last.tokens)} tokens in ${formatCount(last.round, 'round')}`}
      >
        <path class="area" d={`${line}V${HEIGHT}z`} />
        <path class="line" d={line} />
        <path class="room" d={`M0,${heightOf(room)}H${WIDTH}`} />
      </svg>
      <p class="row muted">
        <span class="grow">Dashed line: full at {formatShort(room)}</span>
        <span>Round {formatNumber(last.round)}</span>
      </p>
    </div>
  );
}
