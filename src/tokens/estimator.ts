import type { CountTokens, Family } from './family';
import { composeAccents, FEATURE_SIZES, type Feature, jointIndex, WEIGHT_UNIT } from './features';
import { PieceFeatures } from './piece-features';
import { PieceSum } from './piece-sum';
import type { Vocabulary } from './vocabulary';
import FITTED from './weights.json';

export type EstimatedFamily = Exclude<Family, 'o200k'>;

export const weightsOf = (family: EstimatedFamily): Int32Array =>
  Int32Array.from((Object.keys(FEATURE_SIZES) as Feature[]).flatMap((feature) => FITTED[family][feature]));

/** Estimates a private tokenizer's count as a weighted sum of the text's features. */
export function createEstimator(vocabulary: Vocabulary, family: EstimatedFamily): CountTokens {
  const weights = weightsOf(family);
  let cost = 0;
  const features = new PieceFeatures(vocabulary, (index, amount) => {
    cost += (weights[index] as number) * amount;
  });
  const sum = new PieceSum(
    (text, start, end) => {
      cost = 0;
      features.describe(text, start, end);
      return cost;
    },
    (text, start) => weights[jointIndex(text, start)] as number,
  );
  return (text) => (text ? Math.max(1, Math.round(sum.of(composeAccents(text)) / WEIGHT_UNIT)) : 0);
}
