// A part of a picture, at the resolution at which it is read.
import type { Pixels, Placement } from '../../core/pixels.js';
import type { Point } from '../../core/point.js';
import { type Channels, lumaOf } from './colors.js';
import { histogramOf, quantile } from './histogram.js';
import { type Box, makePlane, sizeOf } from './planes.js';

export interface View extends Placement {
  readonly channels: Channels;
}

/** A picture, and the grey behind its transparent pixels. */
export interface Photo {
  readonly pixels: Pixels;
  readonly backdrop: number;
}

/** A picture of more `pixels` is scaled down, as far as `spacing` pixels remain from one wall to the next. */
const TARGETS = [
  { pixels: 800_000, spacing: 12 },
  { pixels: 300_000, spacing: 24 },
];
const LEAST_MAZE_SHARE = 0.33;
const MIN_SIDE = 64;
/** Walls are counted along the mean of a few rows, in which grain cancels out. */
const ROWS_IN_BAND = 5;

/** The pixel at the middle of a cell. */
export function pixelOf({ left, top, stepX, stepY }: Placement, { x, y }: Point): Point {
  return { x: Math.floor(left + (x + 0.5) * stepX), y: Math.floor(top + (y + 0.5) * stepY) };
}

/** The cell that holds a pixel. It may lie outside the plane. */
export function cellOf({ left, top, stepX, stepY }: Placement, { x, y }: Point): Point {
  return { x: Math.floor((x + 0.5 - left) / stepX), y: Math.floor((y + 0.5 - top) / stepY) };
}

/** The mean colour of each square of pixels in a box. */
export function viewOf(photo: Photo, box: Box): View {
  const scale = scaleFor(photo, box);
  const { pixels, backdrop } = photo;
  const { data } = pixels;
  const size = sizeOf(box);
  const width = Math.ceil(size.width / scale);
  const height = Math.ceil(size.height / scale);
  const [red, green, blue] = [0, 1, 2].map(() => makePlane({ width, height }));
  let cell = 0;
  for (let top = box.top; top <= box.bottom; top += scale) {
    const bottom = Math.min(top + scale - 1, box.bottom);
    for (let left = box.left; left <= box.right; left += scale) {
      const columns = Math.min(scale, box.right - left + 1);
      let redSum = 0;
      let greenSum = 0;
      let blueSum = 0;
      // The sums are of the square's rows above `y`, each pixel measured from the backdrop and weighed by its alpha.
      for (let y = top; y <= bottom; y++) {
        const first = 4 * (y * pixels.width + left);
        for (let at = first; at < first + 4 * columns; at += 4) {
          const alpha = data[at + 3];
          redSum += (data[at] - backdrop) * alpha;
          greenSum += (data[at + 1] - backdrop) * alpha;
          blueSum += (data[at + 2] - backdrop) * alpha;
        }
      }
      const weight = 255 * columns * (bottom - top + 1);
      red.values[cell] = backdrop + redSum / weight + 0.5;
      green.values[cell] = backdrop + greenSum / weight + 0.5;
      blue.values[cell++] = backdrop + blueSum / weight + 0.5;
    }
  }
  return { left: box.left, top: box.top, stepX: scale, stepY: scale, channels: [red, green, blue] };
}

/** How many pixels to take as one, along each side. */
function scaleFor(photo: Photo, box: Box): number {
  const { width, height } = sizeOf(box);
  const wanted = TARGETS.map(({ pixels }) => Math.ceil(Math.sqrt((width * height) / pixels)));
  if (Math.max(...wanted) === 1) return 1;
  const bands = bandsOf(photo, box);
  const spacings = wallSpacings(bands, width).sort((a, b) => a - b);
  // Fine detail in a small part of the picture, such as print, is no maze.
  const median = Math.max(spacings[spacings.length >> 1] ?? 0, (LEAST_MAZE_SHARE * bands.length) / spacings.length);
  const allowed = TARGETS.map(({ spacing }, index) => Math.min(wanted[index], Math.floor(median / spacing)));
  const limitOfSides = Math.floor(Math.min(width, height) / MIN_SIDE);
  return Math.max(1, Math.min(Math.max(...allowed), limitOfSides));
}

/** The brightness along some bands of rows in the middle of a box, one band after the other. */
function bandsOf({ pixels: { width, data }, backdrop }: Photo, box: Box): Uint8Array {
  const { height } = sizeOf(box);
  const greys: number[] = [];
  for (let top = box.top + (height >> 3); top < box.bottom - (height >> 3) - ROWS_IN_BAND; top += 1 + (height >> 5)) {
    for (let x = box.left; x <= box.right; x++) {
      let sum = 0;
      for (let y = top; y < top + ROWS_IN_BAND; y++) {
        const at = 4 * (y * width + x);
        sum += (lumaOf(data[at], data[at + 1], data[at + 2]) - backdrop) * data[at + 3];
      }
      greys.push(backdrop + sum / (255 * ROWS_IN_BAND));
    }
  }
  return Uint8Array.from(greys);
}

/** The distances from each fall in brightness to the next. */
function wallSpacings(values: Uint8Array, width: number): number[] {
  const counts = histogramOf(values);
  const minChange = Math.max(24, (quantile(counts, 0.995) - quantile(counts, 0.005)) / 4);
  const spacings: number[] = [];
  for (let first = 0; first < values.length; first += width) {
    let isRising = true;
    let extreme = values[first];
    let lastFall = -1;
    // `extreme` is the brightest value of this rise, or the darkest of this fall.
    for (let x = 0; x < width; x++) {
      const value = values[first + x];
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
