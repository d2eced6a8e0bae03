// Telling a maze from the title, the key and the other things on its sheet.

import {
  areaOf,
  type Box,
  countIn,
  isSet,
  sidesOf,
  type Test,
  trimmed,
  wholeOf,
  withMargin,
} from '../picture/boxes.js';
import type { Plane } from '../picture/planes.js';

const MOST_CUTS = 3;
const MOST_PIECES = 32;
/** How much of an outer wall is wall, at least: of the whole, and of each side. */
const CLOSED_SHARE = 0.75;
const CLOSED_SHARE_OF_SIDE = 0.55;

/** The boxes of ink that empty rows and columns keep apart, the largest first. This is the X-Y cut of page layout. */
export function findPieces(ink: Plane): Box[] {
  let pieces = [wholeOf(ink)];
  for (let cut = 0; cut < MOST_CUTS; cut++) {
    const bands = largest(pieces.flatMap((piece) => split(ink, piece, 'rows')));
    pieces = largest(bands.flatMap((band) => split(ink, band, 'columns')));
  }
  return largest(pieces.map((piece) => trimmed(piece, (point) => isSet(ink, point))));
}

function largest(boxes: readonly Box[]): Box[] {
  return boxes.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_PIECES);
}

/** Cuts a box at its empty rows or at its empty columns. */
function split({ width, values }: Plane, box: Box, at: 'rows' | 'columns'): Box[] {
  const [from, to] = at === 'rows' ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  function hasInk(line: number): boolean {
    if (at === 'rows') return values.subarray(line * width + box.left, line * width + box.right + 1).includes(1);
    for (let y = box.top; y <= box.bottom; y++) {
      if (values[y * width + line] === 1) return true;
    }
    return false;
  }
  const parts: Box[] = [];
  for (let line = box[from]; line <= box[to]; line++) {
    if (!hasInk(line)) continue;
    if (parts.at(-1)?.[to] !== line - 1) parts.push({ ...box, [from]: line });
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
