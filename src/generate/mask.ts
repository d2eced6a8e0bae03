import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { Pixels } from '../core/pixels.js';
import { keepLargestRegion } from './tiles.js';

const LEAST_CONTRAST = 96;

/**
 * 1 for each room, `y * width + x`, in the largest piece of a silhouette. The silhouette is what differs from the
 * picture's corners or, if they are transparent, what is opaque. It is fitted to the size without being stretched.
 */
export function roomsInSilhouette(picture: Pixels, width: number, height: number): Uint8Array {
  const { data } = picture ?? {};
  if (!data?.length || data.length !== 4 * picture.width * picture.height) {
    throw new MazeError('invalid-option', 'a mask is { width, height, data }, with four bytes of data for each pixel');
  }
  const toneAt = (at: number): number => data[at] + data[at + 1] + data[at + 2];
  const corners = [0, picture.width - 1, picture.width * (picture.height - 1), picture.width * picture.height - 1];
  const ground = corners
    .map((pixel) => 4 * pixel)
    .sort((a, b) => toneAt(a) - data[a + 3] * 4 - toneAt(b) + data[b + 3] * 4)[3];
  const isIn = (at: number): boolean =>
    data[at + 3] >= 128 && (data[ground + 3] < 128 || Math.abs(toneAt(at) - toneAt(ground)) > 2 * LEAST_CONTRAST);

  let [left, top, right, bottom] = [picture.width, picture.height, -1, -1];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!isIn(4 * pixel)) continue;
    const [x, y] = [pixel % picture.width, Math.floor(pixel / picture.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  const scale = Math.max((right + 1 - left) / width, (bottom + 1 - top) / height);
  const grid = new Grid(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = Math.floor((left + right + 1) / 2 + (column + 0.5 - width / 2) * scale);
      const y = Math.floor((top + bottom + 1) / 2 + (row + 0.5 - height / 2) * scale);
      grid.setWall(column, row, x < left || x > right || y < top || y > bottom || !isIn(4 * (y * picture.width + x)));
    }
  }
  keepLargestRegion(grid);
  const rooms = grid.toFlat().map((wall) => wall ^ 1);
  if (rooms.indexOf(1) !== rooms.lastIndexOf(1)) return rooms;
  throw new MazeError(
    'invalid-option',
    'the mask leaves fewer than two rooms; use a bold shape on a plain ground, or a larger size',
  );
}
