import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { EstimatedFamily } from '../../src/tokens/estimator';
import { FEATURE_SIZES, type Feature, OFFSETS, WEIGHT_UNIT } from '../../src/tokens/features';
import { fitWeights } from './fit';
import { COUNT_KEYS, countOf, type Row, readRows } from './rows';
import { crossValidate } from './validate';

const USAGE = 'Usage: npm run fit-tokens -- [--validate] ROWS.jsonl[.gz]...';
const WEIGHTS_FILE = fileURLToPath(new URL('../../src/tokens/weights.json', import.meta.url));

function byFeature(weights: Float64Array): Record<string, number[]> {
  const rounded = Array.from(weights, (weight) => Math.round(weight * WEIGHT_UNIT));
  return Object.fromEntries(
    Object.entries(FEATURE_SIZES).map(([feature, size]) => {
      const offset = OFFSETS[feature as Feature];
      return [feature, rounded.slice(offset, offset + size)];
    }),
  );
}

const { values, positionals } = parseArgs({
  options: { validate: { type: 'boolean' } },
  allowPositionals: true,
});
const rows = positionals.flatMap(readRows);
const families = Object.keys(COUNT_KEYS) as EstimatedFamily[];
const rowsFor = (family: EstimatedFamily): Row[] => rows.filter((row) => countOf(row, family) > 0);

const missing = families.filter((family) => rowsFor(family).length === 0);
if (missing.length > 0) {
  console.error(`No counts were given for ${missing.join(', ')}.\n${USAGE}`);
  process.exit(1);
}

if (values.validate) {
  console.log('| family | texts | number | median % | 95th percentile % |\n| --- | --- | --- | --- | --- |');
  for (const family of families) console.log(crossValidate(rowsFor(family), family).join('\n'));
} else {
  const fitted = families.map((family) => [family, byFeature(fitWeights(rowsFor(family), family))]);
  writeFileSync(WEIGHTS_FILE, JSON.stringify(Object.fromEntries(fitted)));
  execFileSync('npx', ['biome', 'format', '--write', WEIGHTS_FILE]);
}
