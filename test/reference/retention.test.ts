import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const MEASURE = ['../shared/retention/measure.mjs', '--impl', 'bench/retention.mjs', '--json'];

it.each([
  [1, { real: 79, beamFacts: 87, beamRules: 100, beamPreferences: 100, beamLatest: 100, locomo: 31 }],
  [3, { real: 77, beamFacts: 87, beamRules: 100, beamPreferences: 100, beamLatest: 100, locomo: 29.5 }],
])(
  'keeps what conversations need again through %d compaction(s)',
  async (generations, floors) => {
    const options = [...MEASURE, '--generations', String(generations)];
    const { stdout } = await promisify(execFile)(process.execPath, options, { cwd: root });
    const { scores, fences, overruns } = JSON.parse(stdout);
    for (const [name, floor] of Object.entries(floors))
      expect(scores[name], name).toBeGreaterThanOrEqual(floor);
    expect([scores.beamStaleOnly, fences.broken, overruns]).toEqual([0, 0, 0]);
  },
  240_000,
);
