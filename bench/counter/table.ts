import type { Family } from '../../src/tokens/family';
import { CUT_OFF_MS, type Trial } from './trial';

/** A time is infinite where the contender was cut off. */
export interface Figures extends Trial {
  worstMs: number;
}

export interface Results {
  nothing: Figures;
  ours: Figures;
  /** The last is the oracle. */
  peers: Figures[];
  estimates: Map<Family, Trial>;
}

const MEMORY_LIMIT_MB = 10;
const MEGABYTES = [
  ['first MB of unseen chat', 'firstMs'],
  ['second MB', 'secondMs'],
] as const;

const time = (ms: number): string =>
  ms === Infinity ? `over ${CUT_OFF_MS / 1000} s` : `${ms.toFixed(0)} ms`;
const verdict = (text: string, isMet: boolean): string => `${text}: ${isMet ? 'met' : 'MISSED'}`;

export function rowsFor({ nothing, ours, peers, estimates }: Results): string[][] {
  const all = [ours, ...peers];
  const megabytes = ({ memoryBytes }: Figures): number => (memoryBytes - nothing.memoryBytes) / 1e6;

  function race(what: string, figure: keyof Figures, target: number): string[] {
    const lead = Math.min(...peers.map((peer) => peer[figure])) / ours[figure];
    const times = all.map((figures) => time(figures[figure]));
    return [what, ...times, verdict(`${lead.toFixed(1)}x as fast, ${target}x wanted`, lead >= target)];
  }

  function estimate(family: Family, trial: Trial): string[] {
    const ratios = MEGABYTES.map(([, figure]) => trial[figure] / ours[figure]);
    const shown = ratios.map((ratio) => `${ratio.toFixed(1)}x`).join(', ');
    return [
      `${family}, first and second MB`,
      MEGABYTES.map(([, figure]) => time(trial[figure])).join(', '),
      ...peers.map(() => ''),
      verdict(`${shown} o200k’s time, 2x at most`, Math.max(...ratios) <= 2),
    ];
  }

  return [
    ...MEGABYTES.map(([what, figure]) => race(what, figure, 2)),
    [
      'tokens in both',
      ...all.map(({ tokens }) => `${tokens}`),
      verdict('equal', ours.tokens === peers.at(-1)?.tokens),
    ],
    race('cold start to first count', 'coldMs', 2),
    race('worst 100 kB run', 'worstMs', 1),
    [
      'memory (in Chromium, without WASM’s)',
      ...all.map((figures) => `${megabytes(figures).toFixed(1)} MB`),
      verdict(`${MEMORY_LIMIT_MB} MB at most`, megabytes(ours) <= MEMORY_LIMIT_MB),
    ],
    ...[...estimates].map(([family, trial]) => estimate(family, trial)),
  ];
}
