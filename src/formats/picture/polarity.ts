import { histogramOf, otsuMeans } from './histogram.js';
import type { Plane } from './planes.js';

/** The likelihood of walls that are much thicker than the passages. */
export const UNLIKELY = 0.5;
const BLOCKS_ACROSS = 14;

/** A square part of a picture, judged against its own light. */
interface Block {
  readonly contrast: number;
  readonly darkShare: number;
}

export interface Polarity {
  readonly isLightOnDark: boolean;
  readonly likelihood: number;
}

/** Whether the walls are lighter than the paper: both answers, the likelier first. */
export function likelyPolarities(greys: Plane): Polarity[] {
  const darkShare = darkShareOfDrawing(greys);
  const lightEdge = lightShareOfEdge(greys);
  const both = (isLightOnDark: boolean, otherLikelihood: number): Polarity[] => [
    { isLightOnDark, likelihood: 1 },
    { isLightOnDark: !isLightOnDark, likelihood: otherLikelihood },
  ];
  // Walls are usually thinner than passages.
  if (darkShare < 0.33) return both(false, UNLIKELY);
  if (darkShare > 0.67 && lightEdge < 0.995) return both(true, UNLIKELY);
  // Otherwise an unbroken edge is a margin of paper, and an edge with a few gaps is the outer wall.
  const isLightWallWithGaps = lightEdge > 0.7 && lightEdge < 0.999;
  return both(lightEdge === 0 ? darkShare > 0.55 : isLightWallWithGaps && darkShare > 0.45, 0.85);
}

/** The median share that is dark, over the blocks in which something is drawn. */
function darkShareOfDrawing(greys: Plane): number {
  const { width, height } = greys;
  const side = Math.max(8, Math.ceil(Math.max(width, height) / BLOCKS_ACROSS));
  const blocks: Block[] = [];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) blocks.push(measureBlock(greys, left, top, side));
  }
  const strongest = Math.max(...blocks.map(({ contrast }) => contrast));
  const drawn = blocks.filter(({ contrast }) => contrast > strongest / 4);
  const shares = drawn.map(({ darkShare }) => darkShare).sort((a, b) => a - b);
  return shares[shares.length >> 1] ?? 0;
}

function measureBlock({ width, height, values }: Plane, left: number, top: number, side: number): Block {
  const right = Math.min(width, left + side);
  const bottom = Math.min(height, top + side);
  const counts = new Float64Array(256);
  let sum = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const grey = values[y * width + x];
      counts[grey]++;
      sum += grey;
    }
  }
  const mean = sum / ((right - left) * (bottom - top));
  const { low, high } = otsuMeans(counts);
  const contrast = high - low;
  return { contrast, darkShare: contrast > 0 ? (high - mean) / contrast : 0 };
}

/** The share of light pixels round the edge. */
function lightShareOfEdge({ width, height, values }: Plane): number {
  const { low, high } = otsuMeans(histogramOf(values));
  const middle = (low + high) / 2;
  let light = 0;
  let total = 0;
  for (let y = 0; y < height; y++) {
    const isTopOrBottom = y === 0 || y === height - 1;
    const step = isTopOrBottom ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) {
      total++;
      if (values[y * width + x] > middle) light++;
    }
  }
  return light / Math.max(1, total);
}
