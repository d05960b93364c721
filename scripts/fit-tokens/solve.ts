export interface Equation {
  amounts: Float64Array;
  target: number;
  /** What its error is multiplied by before squaring. */
  scale: number;
}

const SWEEPS = 2000;

/**
 * Non-negative least squares by coordinate descent, with a ridge that pulls each weight towards its prior.
 * As no weight is negative, no text can cost less than nothing.
 */
export function solve(equations: Equation[], prior: Float64Array, ridge: number): Float64Array {
  const gram = Array.from(prior, () => new Float64Array(prior.length));
  const weights = prior.slice();
  /** Half the objective's gradient at `weights`. */
  const slope = new Float64Array(prior.length);
  for (const { amounts, target, scale } of equations) {
    addScaled(slope, amounts, (dot(amounts, weights) - target) * scale ** 2);
    for (const [index, row] of gram.entries())
      addScaled(row, amounts, (amounts[index] as number) * scale ** 2);
  }
  for (const [index, row] of gram.entries()) row[index] = (row[index] as number) + ridge ** 2;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [index, row] of gram.entries()) {
      const weight = weights[index] as number;
      const step = Math.max(-weight, -(slope[index] as number) / (row[index] as number));
      weights[index] = weight + step;
      addScaled(slope, row, step);
    }
  }
  return weights;
}

export const dot = (left: Float64Array, right: Float64Array): number =>
  left.reduce((sum, value, index) => sum + value * (right[index] as number), 0);

function addScaled(sum: Float64Array, values: Float64Array, factor: number): void {
  if (factor === 0) return;
  for (let index = 0; index < sum.length; index++) {
    sum[index] = (sum[index] as number) + (values[index] as number) * factor;
  }
}
