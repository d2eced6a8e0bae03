// Telling a maze from the title, the key and the other things on its sheet.
import type { Point } from '../../core/point.js';
import { areaOf, type Box, boxAround, countIn, pointsIn, sidesOf, withMargin } from './boxes.js';

export type Test = (point: Point) => boolean;

const MOST_CUTS = 3;
const MOST_PIECES = 32;
/** How much of an outer wall is wall, at least: of the whole, and of each side. */
const CLOSED_SHARE = 0.75;
const CLOSED_SHARE_OF_SIDE = 0.55;

/** The boxes of ink that empty rows and columns keep apart, the largest first. This is the X-Y cut of page layout. */
export function findPieces(whole: Box, isInk: Test): Box[] {
  let pieces = [whole];
  for (let cut = 0; cut < MOST_CUTS; cut++) {
    const bands = largest(pieces.flatMap((piece) => split(piece, 'y', isInk)));
    pieces = largest(bands.flatMap((band) => split(band, 'x', isInk)));
  }
  return largest(pieces.map((piece) => boxAround(pointsIn(piece, isInk))));
}

function largest(boxes: readonly Box[]): Box[] {
  return boxes.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_PIECES);
}

/** Cuts a box at its empty rows or at its empty columns. */
function split(box: Box, axis: 'x' | 'y', isInk: Test): Box[] {
  const [from, to] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const inked = new Set<number>();
  for (const point of pointsIn(box, isInk)) inked.add(point[axis]);
  const parts: Box[] = [];
  for (let line = box[from]; line <= box[to]; line++) {
    if (!inked.has(line)) continue;
    if (!inked.has(line - 1)) parts.push({ ...box, [from]: line });
    parts[parts.length - 1][to] = line;
  }
  return parts;
}

/** Whether a box has an outer wall, with few openings. */
export function isFramed(box: Box, isWall: Test): boolean {
  if (areaOf(withMargin(box, -1)) === 0) return false;
  const shares = sidesOf(box).map((side) => countIn(side, isWall) / areaOf(side));
  return Math.min(...shares) >= CLOSED_SHARE_OF_SIDE && shares.reduce((sum, share) => sum + share) >= 4 * CLOSED_SHARE;
}

/** Whether a box has an outer wall, with both walls and floor inside it. */
export function isWalledMaze(box: Box, isWall: Test): boolean {
  if (!isFramed(box, isWall)) return false;
  const inside = withMargin(box, -1);
  const walls = countIn(inside, isWall);
  return walls > 0 && walls < areaOf(inside);
}
