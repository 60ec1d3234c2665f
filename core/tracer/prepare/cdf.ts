/** The running shares of `weights`, from 0 to exactly 1: one number more than there are weights. */
export function cumulativeShares(weights: ArrayLike<number>): { cdf: Float32Array; total: number } {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index];
  const cdf = new Float32Array(weights.length + 1);
  for (let index = 0, sum = 0; index < weights.length; index++) cdf[index + 1] = (sum += weights[index]) / total;
  return { cdf, total };
}
