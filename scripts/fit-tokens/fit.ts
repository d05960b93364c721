import type { EstimatedFamily } from '../../src/tokens/estimator';
import { OFFSETS, RARITY_RANKS, WEIGHT_COUNT } from '../../src/tokens/features';
import { SCRIPT_COUNT, scriptOf } from '../../src/tokens/scripts';
import { countOf, type Row } from './rows';
import { solve } from './solve';

/** Chosen by cross-validation. */
const RIDGE = 0.02;

/** Chat is what the meter mostly reads; snippets are too short to say much. */
const KIND_SCALES: Record<string, number> = { chat: 2, snippet: 0.5 };

/** The recorded translations are mostly into small languages. These count for more (ISO 639-3). */
export const LARGE_LANGUAGES = new Set(
  `arb ben ces cmn deu ell eng fra heb hin hun ind ita jpn kor mar nld pes pol por ron rus spa swe swh tam tel
  tgl tha tur ukr urd vie`.split(/\s+/),
);
const LARGE_LANGUAGE_SCALE = 1.5;

/** What a weight stays at where the data says nothing: about a token a character, and more for an emoji. */
function priorWeights(): Float64Array {
  const prior = new Float64Array(WEIGHT_COUNT);
  const character = (script: number): number => OFFSETS.character + RARITY_RANKS.length * script;
  for (let script = 1; script < SCRIPT_COUNT; script++) prior[character(script)] = 0.8;
  prior[character(scriptOf(0x1f600))] = 2;
  prior[OFFSETS.unknownByte] = 0.5;
  return prior;
}

/** Minimises relative error, with a large kind of text weighing no more than a hundred rows. */
export function fitWeights(rows: Row[], family: EstimatedFamily): Float64Array {
  const sizes = new Map<string, number>();
  for (const { kind } of rows) sizes.set(kind, (sizes.get(kind) ?? 0) + 1);
  const equations = rows.map((row) => {
    const target = countOf(row, family);
    const share = Math.sqrt(100 / Math.max(sizes.get(row.kind) ?? 0, 100));
    const emphasis = LARGE_LANGUAGES.has(row.doc) ? LARGE_LANGUAGE_SCALE : (KIND_SCALES[row.kind] ?? 1);
    return { amounts: row.features, target, scale: (share * emphasis) / (target + 30) };
  });
  return solve(equations, priorWeights(), RIDGE);
}
