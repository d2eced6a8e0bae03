/** How often each value occurs. */
export type Histogram = Float64Array;

export function histogramOf(values: Uint8Array): Histogram {
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  return counts;
}

/** How many values lie strictly between two limits. */
export function countBetween(counts: Histogram, low: number, high: number): number {
  let total = 0;
  for (const [value, count] of counts.entries()) {
    if (value > low && value < high) total += count;
  }
  return total;
}

/** The value below which lies a share of all that is counted. */
export function quantile(counts: Histogram, share: number): number {
  let remaining = share * counts.reduce((sum, count) => sum + count, 0);
  for (const [value, count] of counts.entries()) {
    remaining -= count;
    if (remaining <= 0 && count > 0) return value;
  }
  return 0;
}

/** Otsu's method: the means of the two classes into which values split best. */
export function otsuMeans(counts: Histogram): { low: number; high: number } {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const totalSum = counts.reduce((sum, count, value) => sum + count * value, 0);
  let best = { low: totalSum / total, high: totalSum / total, variance: 0 };
  let lowCount = 0;
  let lowSum = 0;
  // The low class holds the values up to `value`. While a class is empty the variance is NaN, which is never best.
  for (let value = 0; value < 255; value++) {
    lowCount += counts[value];
    lowSum += counts[value] * value;
    const highCount = total - lowCount;
    const low = lowSum / lowCount;
    const high = (totalSum - lowSum) / highCount;
    const variance = lowCount * highCount * (high - low) ** 2;
    if (variance > best.variance) best = { low, high, variance };
  }
  return best;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The same as `quantile`, for values that are not counted in a histogram. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}
