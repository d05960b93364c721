import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packTable } from '../../modules/token-table/pack';
import { encode } from '../../src/tokens/characters';
import type { EstimatedFamily } from '../../src/tokens/estimator';
import { composeAccents, jointIndex, WEIGHT_COUNT } from '../../src/tokens/features';
import { PieceFeatures } from '../../src/tokens/piece-features';
import { pieceEnd } from '../../src/tokens/pieces';
import { SCRIPT_COUNT, scriptOf } from '../../src/tokens/scripts';
import { Vocabulary } from '../../src/tokens/vocabulary';

export const COUNT_KEYS = { 'claude-older': 'older', 'claude-4.7': 'v47', gemini: 'gemini' } as const;

export interface Row {
  text: string;
  kind: string;
  source: string;
  /** Rows of one document stay together in cross-validation. */
  doc: string;
  counts: Partial<Record<'older' | 'v47' | 'gemini', number>>;
  features: Float64Array;
  /** The script of most of its characters. */
  script: number;
}

/** Zero where the row has no count for the family. */
export const countOf = (row: Row, family: EstimatedFamily): number => row.counts[COUNT_KEYS[family]] ?? 0;

const vocabulary = new Vocabulary(packTable());

/** The amount of each feature in a text, so that its estimate is the dot product with the weights. */
export function tally(text: string): Float64Array {
  const amounts = new Float64Array(WEIGHT_COUNT);
  const add = (index: number, amount: number): void => {
    amounts[index] = (amounts[index] as number) + amount;
  };
  const features = new PieceFeatures(vocabulary, add);
  const encoded = encode(composeAccents(text));
  for (let start = 0; start < encoded.length; ) {
    const end = pieceEnd(encoded, start);
    add(jointIndex(encoded, start), 1);
    features.describe(encoded, start, end);
    start = end;
  }
  return amounts;
}

function mainScript(text: string): number {
  const counts = new Array<number>(SCRIPT_COUNT).fill(0);
  for (const character of text) (counts[scriptOf(character.codePointAt(0) as number)] as number)++;
  return counts.indexOf(Math.max(...counts));
}

export function readRows(path: string): Row[] {
  const bytes = readFileSync(path);
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n').filter(Boolean);
  return lines.map((line) => {
    const row = JSON.parse(line);
    return { ...row, features: tally(row.text), script: mainScript(row.text) };
  });
}
