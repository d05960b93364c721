import type { CountTokens, Family } from './family';
import { composeAccents, FEATURE_SIZES, type Feature, jointIndex } from './features';
import { PieceFeatures } from './piece-features';
import { PieceSum } from './piece-sum';
import type { Vocabulary } from './vocabulary';
import FITTED from './weights.json';

export type EstimatedFamily = Exclude<Family, 'o200k'>;

export const weightsOf = (family: EstimatedFamily): Float64Array =>
  Float64Array.from((Object.keys(FEATURE_SIZES) as Feature[]).flatMap((feature) => FITTED[family][feature]));

/** Estimates a private tokenizer's count as a weighted sum of the text's features. */
export function createEstimator(vocabulary: Vocabulary, family: EstimatedFamily): CountTokens {
  const weights = weightsOf(family);
  // A field, as the engine would allocate for each change to a captured number.
  const piece = { cost: 0 };
  const features = new PieceFeatures(vocabulary, (index, amount) => {
    piece.cost += (weights[index] as number) * amount;
  });
  const sum = new PieceSum(
    (text, start, end) => {
      piece.cost = 0;
      features.describe(text, start, end);
      return piece.cost;
    },
    (text, start) => weights[jointIndex(text, start)] as number,
  );
  return (text) => (text ? Math.max(1, Math.round(sum.of(composeAccents(text)))) : 0);
}
