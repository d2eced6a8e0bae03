import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { Pixels } from '../core/pixels.js';
import { generateErrors } from '../messages/en/generate.js';
import { keepLargestRegion } from './tiles.js';

/** In the sum of red, green and blue. */
const LEAST_CONTRAST = 192;
const LEAST_OPAQUE_ALPHA = 128;

type PixelTest = (x: number, y: number) => boolean;

/** The first and the last column and row. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * 1 for each room, `y * width + x`, in the largest piece of a silhouette. The silhouette is what differs from the
 * picture's corners or, if they are transparent, what is opaque. It is fitted to the size without being stretched.
 */
export function roomsInSilhouette(picture: Pixels, width: number, height: number): Uint8Array {
  const length = picture?.data?.length;
  if (!length || length !== 4 * picture.width * picture.height) {
    throw new MazeError('invalid-option', generateErrors.badMask());
  }
  const isInSilhouette = silhouetteTest(picture);
  const { left, top, right, bottom } = boundsOf(picture, isInSilhouette);
  const pixelsPerRoom = Math.max((right + 1 - left) / width, (bottom + 1 - top) / height);
  const grid = new Grid(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = Math.floor((left + right + 1) / 2 + (column + 0.5 - width / 2) * pixelsPerRoom);
      const y = Math.floor((top + bottom + 1) / 2 + (row + 0.5 - height / 2) * pixelsPerRoom);
      const isInBounds = x >= left && x <= right && y >= top && y <= bottom;
      grid.setWall(column, row, !(isInBounds && isInSilhouette(x, y)));
    }
  }
  keepLargestRegion(grid);
  const rooms = grid.toFlat().map((wall) => wall ^ 1);
  const hasTwoRooms = rooms.indexOf(1) !== rooms.lastIndexOf(1);
  if (!hasTwoRooms) throw new MazeError('invalid-option', generateErrors.emptyMask());
  return rooms;
}

function silhouetteTest({ width, height, data }: Pixels): PixelTest {
  const alphaOf = (pixel: number): number => data[4 * pixel + 3];
  const toneOf = (pixel: number): number => data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2];
  // The background is the corner that is most transparent or, of equally opaque ones, the lightest.
  const rank = (pixel: number): number => toneOf(pixel) - 4 * alphaOf(pixel);
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const background = corners.reduce((best, corner) => (rank(corner) >= rank(best) ? corner : best));
  const isTransparent = alphaOf(background) < LEAST_OPAQUE_ALPHA;
  return (x, y) => {
    const pixel = y * width + x;
    if (alphaOf(pixel) < LEAST_OPAQUE_ALPHA) return false;
    return isTransparent || Math.abs(toneOf(pixel) - toneOf(background)) > LEAST_CONTRAST;
  };
}

function boundsOf({ width, height }: Pixels, isInside: PixelTest): Bounds {
  const bounds = { left: width, top: height, right: -1, bottom: -1 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInside(x, y)) continue;
      bounds.left = Math.min(bounds.left, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.right = Math.max(bounds.right, x);
      bounds.bottom = y;
    }
  }
  return bounds;
}
