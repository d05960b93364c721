import { createHash } from 'node:crypto';
import type { EstimatedFamily } from '../../src/tokens/estimator';
import { fitWeights, LARGE_LANGUAGES } from './fit';
import { countOf, type Row } from './rows';
import { dot } from './solve';

const FOLDS = 5;
const MIN_TOKENS = 200;

const foldOf = (row: Row): number => createHash('sha256').update(row.doc).digest().readUInt32BE() % FOLDS;

/** Leaving out a language can leave out its whole script, which the shipped fit would have seen. */
function kindsOf(row: Row, kept: Row[]): string[] {
  const kinds = [row.kind];
  if (row.kind !== 'multilingual') return kinds;
  if (kept.some(({ script }) => script === row.script)) kinds.push('multilingual, script seen');
  if (LARGE_LANGUAGES.has(row.doc)) kinds.push('multilingual, large languages');
  return kinds;
}

/** Markdown table rows of the error on texts that were left out of the fit, by kind. */
export function crossValidate(rows: Row[], family: EstimatedFamily): string[] {
  const errors = new Map<string, number[]>();

  function leaveOut(isLeftOut: (row: Row) => boolean, groupsOf: (row: Row, kept: Row[]) => string[]): void {
    const kept = rows.filter((row) => !isLeftOut(row));
    const weights = fitWeights(kept, family);
    for (const row of rows.filter((row) => isLeftOut(row) && countOf(row, family) >= MIN_TOKENS)) {
      const error = Math.abs(dot(row.features, weights) / countOf(row, family) - 1);
      for (const group of groupsOf(row, kept)) errors.set(group, [...(errors.get(group) ?? []), error]);
    }
  }

  for (let fold = 0; fold < FOLDS; fold++) leaveOut((row) => foldOf(row) === fold, kindsOf);
  for (const source of new Set(rows.filter((row) => row.kind === 'code').map((row) => row.source))) {
    leaveOut(
      (row) => row.source === source,
      () => ['code, its whole source left out'],
    );
  }

  return [...errors.keys()].sort().map((group) => {
    const sorted = Float64Array.from(errors.get(group) ?? []).sort();
    return `| ${family} | ${group} | ${sorted.length} | ${percentile(sorted, 0.5)} | ${percentile(sorted, 0.95)} |`;
  });
}

function percentile(sorted: Float64Array, share: number): string {
  const at = (sorted.length - 1) * share;
  const [low = 0, high = low] = sorted.subarray(Math.floor(at));
  return (100 * (low + (high - low) * (at % 1))).toFixed(1);
}
