import { MazeError } from '../../core/errors.js';
import { checkGridSize, checkPictureSize } from '../../core/limits.js';
import type { Pixels } from '../../core/pixels.js';
import type { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import { quote } from '../../messages/values.js';
import type { PictureReadOptions } from '../options.js';
import { backdropFor, greysOf } from './colors.js';
import { readDrawn } from './drawn.js';
import { isPixelPerCell, readExact } from './exact.js';

/** Finds the maze in a picture. Its points are pixels. */
export function readPicture(pixels: Pixels, options: PictureReadOptions = {}): Maze {
  checkGridSize(pixels?.width, pixels?.height);
  checkPictureSize(pixels.width, pixels.height);
  if (pixels.data?.length !== 4 * pixels.width * pixels.height) {
    throw new MazeError('invalid-option', pictureFileErrors.notPixels());
  }
  const { threshold } = options;
  if (threshold !== undefined && !(threshold >= 1 && threshold <= 254)) {
    throw new MazeError('invalid-option', pictureFileErrors.badThreshold({ value: quote(threshold) }));
  }
  const backdrop = backdropFor(pixels);
  const greys = greysOf(pixels, backdrop);
  return isPixelPerCell(greys) ? readExact(pixels, greys, options) : readDrawn(pixels, greys, backdrop, options);
}
