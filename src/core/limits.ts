import { fileErrors } from '../messages/en/formats/files.js';
import { gridErrors } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { MazeError } from './errors.js';

export const MAX_CELLS = 1_100_000_000;
export const MAX_PIXELS = 16_384 ** 2;
export const MAX_FILE_BYTES = 512_000_000;
/** The most that a link or a penalty may cost. The longest route of such steps still has a finite cost. */
export const MAX_COST = 1e290;

/** Cells are numbered with 32-bit integers, border included. */
const MAX_PADDED_CELLS = 2 ** 31 - 1;

/** Refuses a grid size before anything is allocated for it. */
export function checkGridSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new MazeError('invalid-grid', gridErrors.badSize({ width: quote(width), height: quote(height) }));
  }
  if (width * height > MAX_CELLS || (width + 2) * (height + 2) > MAX_PADDED_CELLS) {
    throw new MazeError('too-large', gridErrors.tooLarge({ width, height }));
  }
}

/** Refuses a file by its length in bytes. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new MazeError('too-large', fileErrors.tooLarge());
}

/** Refuses a picture by the size that its header claims. */
export function checkPictureSize(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new MazeError('too-large', fileErrors.pictureTooLarge({ width, height }));
}
