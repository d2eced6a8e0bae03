import type { Pixels } from '../../core/pixels.js';
import type { Channels } from './colors.js';
import { histogramOf, otsuMeans } from './histogram.js';
import { makePlane, type Plane } from './planes.js';

/** Pictures larger than this are read at a lower resolution, if their passages are wide enough. */
const TARGET_PIXELS = 2_000_000;
/** After scaling, at least this many pixels must remain from one wall to the next, and along each side. */
const MIN_WALL_SPACING = 16;
const MIN_SIDE = 64;

/** How many pixels of a picture to take as one, along each side. */
export function scaleFor(greys: Plane): number {
  const wanted = Math.ceil(Math.sqrt(greys.values.length / TARGET_PIXELS));
  if (wanted === 1) return 1;
  const spacings = wallSpacings(greys).sort((a, b) => a - b);
  const lowerQuartile = spacings[spacings.length >> 2] ?? Number.POSITIVE_INFINITY;
  const limitOfWalls = Math.floor(lowerQuartile / MIN_WALL_SPACING);
  const limitOfSides = Math.floor(Math.min(greys.width, greys.height) / MIN_SIDE);
  return Math.max(1, Math.min(wanted, limitOfWalls, limitOfSides));
}

/** The distances from each fall in brightness to the next, along a sample of rows. */
function wallSpacings({ width, height, values }: Plane): number[] {
  const { low, high } = otsuMeans(histogramOf(values));
  const minChange = Math.max(24, (high - low) / 3);
  const margin = height >> 3;
  const rowStep = 1 + (height >> 6);
  const spacings: number[] = [];
  for (let y = margin; y < height - margin; y += rowStep) {
    let isRising = true;
    let extreme = values[y * width];
    let lastFall = -1;
    // `extreme` is the brightest value of this rise, or the darkest of this fall.
    for (let x = 0; x < width; x++) {
      const value = values[y * width + x];
      const progress = isRising ? value - extreme : extreme - value;
      if (progress > 0) extreme = value;
      if (progress > -minChange) continue;
      if (isRising) {
        if (lastFall >= 0) spacings.push(x - lastFall);
        lastFall = x;
      }
      isRising = !isRising;
      extreme = value;
    }
  }
  return spacings;
}

/** The mean colour of each square of `scale` pixels, over a backdrop. */
export function downscale(pixels: Pixels, backdrop: number, scale: number): Channels {
  const channel = (index: number): Plane => downscaleChannel(pixels, index, backdrop, scale);
  return [channel(0), channel(1), channel(2)];
}

function downscaleChannel({ width, height, data }: Pixels, channel: number, backdrop: number, scale: number): Plane {
  const plane = makePlane({ width: Math.ceil(width / scale), height: Math.ceil(height / scale) });
  let cell = 0;
  for (let top = 0; top < height; top += scale) {
    for (let left = 0; left < width; left += scale) {
      // Every square sums `scale`² pixels: one that overhangs the picture repeats the last row or column.
      let sum = 0;
      for (let y = top; y < top + scale; y++) {
        for (let x = left; x < left + scale; x++) {
          const at = 4 * (Math.min(y, height - 1) * width + Math.min(x, width - 1));
          sum += (data[at + channel] - backdrop) * data[at + 3];
        }
      }
      plane.values[cell++] = backdrop + sum / (255 * scale * scale) + 0.5;
    }
  }
  return plane;
}
