// Reads only a part of a picture.
import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import type { Pixels } from '../../core/pixels.js';
import type { Point, Size } from '../../core/point.js';
import { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import type { PictureReadOptions } from '../options.js';
import { areaOf, type Box, overlapOf, planeOf, wholeOf } from './boxes.js';
import { type GivenEnds, pointsOf } from './given-ends.js';
import { sizeOf } from './planes.js';

/** The pixels to read. A crop may reach beyond the picture. */
export function croppedBox({ width, height }: Size, crop: PictureReadOptions['crop']): Box {
  const whole = wholeOf({ width, height });
  if (crop === undefined) return whole;
  if ([crop?.x, crop?.y, crop?.width, crop?.height].every(Number.isInteger)) {
    const box = overlapOf(whole, {
      left: crop.x,
      top: crop.y,
      right: crop.x + crop.width - 1,
      bottom: crop.y + crop.height - 1,
    });
    if (areaOf(box) > 0) return box;
  }
  throw new MazeError('invalid-option', pictureFileErrors.badCrop({ width, height }));
}

export function pixelsIn(pixels: Pixels, box: Box): Pixels {
  if (areaOf(box) === pixels.width * pixels.height) return pixels;
  const { width, height } = sizeOf(box);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const first = 4 * ((box.top + y) * pixels.width + box.left);
    data.set(pixels.data.subarray(first, first + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}

/** A maze with a cell for each pixel of a box, put back into the whole picture with walls round it. */
export function uncropped(maze: Maze, box: Box, whole: Size): Maze {
  if (areaOf(box) === whole.width * whole.height) return maze;
  const moved = ({ x, y }: Point): Point => ({ x: x + box.left, y: y + box.top });
  const walls = planeOf(wholeOf(whole), ({ x, y }) => !maze.grid.isOpen(x - box.left, y - box.top));
  return new Maze(Grid.fromFlat(whole.width, whole.height, walls.values), {
    ...maze,
    start: maze.start && moved(maze.start),
    goals: maze.goals.map(moved),
    source: maze.source && { ...maze.source, candidates: maze.source.candidates?.map(moved) },
  });
}

/** The start and the first goal, if both are given, counted from the corner of a box. */
export function endsWithin({ left, top }: Box, given: GivenEnds): Point[] {
  const ends = given.from && given.to.length > 0 ? pointsOf(given).slice(0, 2) : [];
  return ends.map(({ x, y }) => ({ x: x - left, y: y - top }));
}
