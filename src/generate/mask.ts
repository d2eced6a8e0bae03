import { MazeError } from '../core/errors.js';
import type { Pixels } from '../core/pixels.js';
import { generateErrors, generateWarnings } from '../messages/en/generate.js';
import type { Message } from '../messages/message.js';
import { largestRegion } from '../search/regions.js';
import type { Neighbours } from './neighbours.js';
import { findPieces, joinedPieces, largestPiece } from './pieces.js';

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

/** The rooms that a maze fills. */
export interface MaskedRooms {
  /** 1 for each room, `y * width + x`, that exists. */
  readonly rooms: Uint8Array;
  /** Says what was left out, if anything was. */
  readonly warnings: readonly Message[];
}

/** The largest piece of a silhouette, or else all its pieces with corridors between. */
export function maskedRooms(picture: Pixels, neighbours: Neighbours, joinsPieces: boolean): MaskedRooms {
  const pieces = findPieces(roomsInSilhouette(picture, neighbours), neighbours);
  const { sizes } = pieces;
  const rooms = joinsPieces ? joinedPieces(pieces, neighbours) : largestPiece(pieces);
  const hasTwoRooms = rooms.indexOf(1) !== rooms.lastIndexOf(1);
  if (!hasTwoRooms) throw new MazeError('invalid-option', generateErrors.emptyMask());
  if (joinsPieces || sizes.length === 1) return { rooms, warnings: [] };
  const total = sizes.reduce((sum, size) => sum + size);
  const leftOut = total - sizes[largestRegion(sizes)];
  return { rooms, warnings: [generateWarnings.piecesLeftOut({ pieces: sizes.length, leftOut, total })] };
}

/**
 * 1 for each room whose centre lies in a silhouette. That is what differs from the picture's corners or, if they are
 * transparent, what is opaque. It is fitted to the drawing without being stretched.
 */
function roomsInSilhouette(picture: Pixels, { width, height, drawing, centreOf }: Neighbours): Uint8Array {
  const length = picture?.data?.length;
  if (!length || length !== 4 * picture.width * picture.height) {
    throw new MazeError('invalid-option', generateErrors.badMask());
  }
  const isInSilhouette = silhouetteTest(picture);
  const { left, top, right, bottom } = boundsOf(picture, isInSilhouette);
  const scale = Math.max((right + 1 - left) / drawing.width, (bottom + 1 - top) / drawing.height);
  const rooms = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const centre = centreOf({ x: column, y: row });
      const x = Math.floor((left + right + 1) / 2 + (centre.x - drawing.width / 2) * scale);
      const y = Math.floor((top + bottom + 1) / 2 + (centre.y - drawing.height / 2) * scale);
      const isInBounds = x >= left && x <= right && y >= top && y <= bottom;
      rooms[row * width + column] = Number(isInBounds && isInSilhouette(x, y));
    }
  }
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
