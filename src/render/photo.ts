import {
  INK,
  type MazePicture,
  OUTSIDE,
  PASSAGE,
  type Pixels,
  UNCERTAIN_PASSAGE,
  UNCERTAIN_WALL,
} from '../core/pixels.js';
import type { Maze } from '../maze/maze.js';
import type { Rgb } from './palette.js';

/** The colour that is laid over a cell, by what it was taken for. */
const TINTS: Readonly<Record<number, { readonly color: Rgb; readonly opacity: number }>> = {
  [PASSAGE]: { color: [255, 255, 255], opacity: 0.3 },
  [UNCERTAIN_PASSAGE]: { color: [245, 158, 11], opacity: 0.6 },
  [UNCERTAIN_WALL]: { color: [252, 165, 165], opacity: 0.5 },
  [INK]: { color: [220, 38, 38], opacity: 0.85 },
  [OUTSIDE]: { color: [100, 116, 139], opacity: 0.5 },
};

/** The picture that a maze was read from, made opaque, and if asked tinted to show how it was read. */
export function photoOf({ grid }: Maze, picture: MazePicture, showsReadings: boolean = false): Pixels {
  const { pixels, backdrop, readings } = picture;
  const { width, height } = pixels;
  const scale = Math.round(width / grid.width);
  const data = new Uint8ClampedArray(pixels.data.length).fill(255);
  for (let y = 0; y < height; y++) {
    const row = Math.min(grid.height - 1, Math.floor(y / scale));
    for (let x = 0; x < width; x++) {
      const column = Math.min(grid.width - 1, Math.floor(x / scale));
      const tint = showsReadings ? TINTS[readings[row * grid.width + column]] : undefined;
      const at = 4 * (y * width + x);
      const alpha = pixels.data[at + 3];
      for (let channel = 0; channel < 3; channel++) {
        const opaque = backdrop + ((pixels.data[at + channel] - backdrop) * alpha) / 255;
        data[at + channel] = tint ? opaque + (tint.color[channel] - opaque) * tint.opacity : opaque;
      }
    }
  }
  return { width, height, data };
}
