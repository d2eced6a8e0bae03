/** One byte for each pixel, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

export function planeLike(
  { width, height }: Pick<Plane, 'width' | 'height'>,
  values: Uint8Array = new Uint8Array(width * height),
): Plane {
  return { width, height, values };
}

export function histogramOf(values: Uint8Array): Float64Array {
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  return counts;
}

/** The value below which lies a share of all that is counted. */
export function quantile(counts: Float64Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  for (const [value, count] of counts.entries()) {
    left -= count;
    if (left <= 0 && count > 0) return value;
  }
  return 0;
}

/** Otsu's method: the means of the two classes into which values split best. */
export function twoClasses(counts: Float64Array): { low: number; high: number } {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const sum = counts.reduce((all, count, value) => all + count * value, 0);
  let best = { low: sum / total, high: sum / total, spread: 0 };
  for (let value = 0, below = 0, sumBelow = 0; value < 255; value++) {
    below += counts[value];
    sumBelow += counts[value] * value;
    const [low, high] = [sumBelow / below, (sum - sumBelow) / (total - below)];
    const spread = below * (total - below) * (high - low) ** 2;
    if (spread > best.spread) best = { low, high, spread };
  }
  return best;
}

/** Runs `filter` along every row, and then along every column. */
function separably(plane: Plane, filter: (line: Uint8Array, result: Uint8Array) => void): Plane {
  const { width, height } = plane;
  const values = plane.values.slice();
  for (const [length, step, lines, lineStep] of [
    [width, 1, height, width],
    [height, width, width, 1],
  ]) {
    const [line, result] = [new Uint8Array(length), new Uint8Array(length)];
    for (let first = 0; first < lines * lineStep; first += lineStep) {
      for (let at = 0; at < length; at++) line[at] = values[first + at * step];
      filter(line, result);
      for (let at = 0; at < length; at++) values[first + at * step] = result[at];
    }
  }
  return planeLike(plane, values);
}

/** The greatest (`sign` 1) or least (`sign` -1) value within `radius` of each pixel, in time that does not grow with it. */
export function extremes(plane: Plane, radius: number, sign: 1 | -1): Plane {
  const queue = new Int32Array(Math.max(plane.width, plane.height));
  return separably(plane, (line, result) => {
    // The queue holds the places in the window that no later value beats, so its head is the extreme.
    for (let next = 0, head = 0, tail = 0; next < line.length + radius; next++) {
      if (next < line.length) {
        while (tail > head && sign * line[queue[tail - 1]] <= sign * line[next]) tail--;
        queue[tail++] = next;
      }
      if (queue[head] < next - 2 * radius) head++;
      if (next >= radius) result[next - radius] = line[queue[head]];
    }
  });
}

export function softened(plane: Plane): Plane {
  return separably(plane, (line, result) => {
    const last = line.length - 1;
    for (let at = 0; at <= last; at++)
      result[at] = (line[Math.max(0, at - 1)] + 2 * line[at] + line[Math.min(last, at + 1)] + 2) >> 2;
  });
}
