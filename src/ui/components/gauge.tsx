import type { JSX } from 'preact';

/** The C of the mark, drawn clockwise from its lower tip. */
const ARC = 'M17.66 17.66A8 8 0 1 1 17.66 6.34';

/** Takes its colour from the nearest `data-tone`. */
export function Gauge({ percent, size }: { percent: number; size: number }): JSX.Element {
  return (
    <svg
      class="gauge"
      viewBox="2 2 20 20"
      width={size}
      height={size}
      stroke-width={size > 48 ? 1.9 : 3.6}
      aria-hidden="true"
    >
      <path d={ARC} />
      {percent > 0 && <path class="filled" d={ARC} pathLength={100} stroke-dasharray={`${percent} 200`} />}
    </svg>
  );
}
