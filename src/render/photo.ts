import type { MazePicture, Pixels } from '../core/pixels.js';
import type { Maze } from '../maze/maze.js';
import { toRgb } from './palette.js';

/** The colour laid over each kind of cell, and how strongly: passage, doubtful passage and wall, wall, outside. */
const WASHES = (
  [
    ['#ffffff', 0.3],
    ['#f59e0b', 0.6],
    ['#fca5a5', 0.5],
    ['#dc2626', 0.85],
    ['#64748b', 0.5],
  ] as const
).map(([color, strength]) => ({ rgb: toRgb(color), strength }));

/** The picture that a maze was read from, made opaque, and if asked washed to show how it was read. */
export function photoOf(
  { grid }: Maze,
  { pixels, backdrop, readings }: MazePicture,
  showsReadings: boolean = false,
): Pixels {
  const { width, height } = pixels;
  const scale = Math.round(width / grid.width);
  const data = new Uint8ClampedArray(pixels.data.length).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.min(grid.height - 1, Math.floor(y / scale)) * grid.width;
    for (let x = 0; x < width; x++, at += 4) {
      const wash = showsReadings ? WASHES[readings[row + Math.min(grid.width - 1, Math.floor(x / scale))]] : undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = backdrop + ((pixels.data[at + channel] - backdrop) * pixels.data[at + 3]) / 255;
        data[at + channel] = wash ? value + (wash.rgb[channel] - value) * wash.strength : value;
      }
    }
  }
  return { width, height, data };
}
