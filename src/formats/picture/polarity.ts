import { histogramOf, type Plane, twoClasses } from './planes.js';

const BLOCKS_ACROSS = 14;

/** Of the parts of a picture where something is drawn, the share that is dark, judged against each part's own light. */
function darkShare({ width, height, values }: Plane): number {
  const side = Math.max(8, Math.ceil(Math.max(width, height) / BLOCKS_ACROSS));
  const blocks: { contrast: number; share: number }[] = [];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      const counts = new Float64Array(256);
      let [sum, area] = [0, 0];
      for (let y = top; y < Math.min(height, top + side); y++) {
        for (let x = left; x < Math.min(width, left + side); x++, area++) {
          counts[values[y * width + x]]++;
          sum += values[y * width + x];
        }
      }
      const { low, high } = twoClasses(counts);
      if (high > low) blocks.push({ contrast: high - low, share: (high - sum / area) / (high - low) });
    }
  }
  const strongest = Math.max(...blocks.map(({ contrast }) => contrast));
  const shares = blocks.filter(({ contrast }) => contrast > strongest / 4).map(({ share }) => share);
  return shares.sort((a, b) => a - b)[shares.length >> 1] ?? 0;
}

/** The share of light pixels round the edge. */
function lightShareOfEdge({ width, height, values }: Plane, middle: number): number {
  let [light, count] = [0, 0];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step, count++) light += Number(values[y * width + x] > middle);
  }
  return light / Math.max(1, count);
}

/** Whether the walls are lighter than the paper: the likelier answer first, and the other too if it is plausible. */
export function polarities(greys: Plane): boolean[] {
  // Walls are usually thinner than passages.
  const share = darkShare(greys);
  const { low, high } = twoClasses(histogramOf(greys.values));
  const lightEdge = lightShareOfEdge(greys, (low + high) / 2);
  if (share < 0.33) return [false];
  if (share > 0.67 && lightEdge < 0.995) return [true];
  // Otherwise an unbroken edge is a margin of paper, and an edge with a few gaps is the outer wall.
  const isLight = lightEdge === 0 ? share > 0.45 : lightEdge > 0.7 && lightEdge < 0.999;
  return [isLight, !isLight];
}
