import { MazeError } from '../../core/errors.js';
import { checkGridSize, checkPictureSize } from '../../core/limits.js';
import type { Pixels } from '../../core/pixels.js';
import type { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import { quote } from '../../messages/values.js';
import type { PictureReadOptions } from '../options.js';
import { backdropFor, greysOf } from './colors.js';
import { croppedBox, endsWithin, pixelsIn, uncropped } from './crop.js';
import { readDrawn } from './drawn.js';
import { isPixelPerCell, MAX_TINY_SIDE, readExact } from './exact.js';
import { checkedEnds } from './given-ends.js';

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
  const box = croppedBox(pixels, options.crop);
  const given = checkedEnds(options, box);
  const part = pixelsIn(pixels, box);
  if (Math.max(part.width, part.height) > MAX_TINY_SIDE && isBlank(part)) {
    throw new MazeError('empty-file', pictureFileErrors.noWalls());
  }
  const backdrop = backdropFor(part);
  const greys = greysOf(part, backdrop);
  if (isPixelPerCell(greys)) return uncropped(readExact(part, greys, endsWithin(box, given), options), box, pixels);
  return readDrawn({ pixels, backdrop }, box, given, options);
}

function isBlank({ data }: Pixels): boolean {
  // All the pixels before `at` are like the first.
  for (let at = 4; at < data.length; at += 4) {
    if (data[at] !== data[0] || data[at + 1] !== data[1] || data[at + 2] !== data[2] || data[at + 3] !== data[3])
      return false;
  }
  return true;
}
