import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, it } from 'vitest';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
let families = {};

beforeAll(() => {
  const args = [path('../../../shared/tokens/measure.mjs'), '--impl', path('../../bench/tokens.mjs')];
  const output = execFileSync(process.execPath, [...args, '--gemini', '--json'], { cwd: tmpdir() });
  families = JSON.parse(output.toString()).families;
}, 60_000);

// The weights were fitted to these texts, so this guards the shipped code. The error on unseen text comes
// from `npm run fit-tokens -- --validate`.
it.each([
  ['claude-older', 'chat', 1.5, 5],
  ['claude-older', 'code', 4, 12],
  ['claude-older', 'multilingual', 3, 12],
  ['claude-4.7', 'chat', 1.5, 5],
  ['claude-4.7', 'code', 4, 12],
  ['claude-4.7', 'multilingual', 3, 12],
  ['gemini', 'chat', 1.5, 5],
])('%s on %s: median error within %d and 95th percentile within %d per cent', (family, kind, median, p95) => {
  const { n, medianPct, p95Pct, totalPct } = families[family][kind];
  expect(n).toBeGreaterThan(50);
  expect(medianPct).toBeLessThanOrEqual(median);
  expect(p95Pct).toBeLessThanOrEqual(p95);
  expect(Math.abs(totalPct)).toBeLessThanOrEqual(median);
});
