import type { Grid } from '../core/grid.js';
import { isInside, type Point, samePoint } from '../core/point.js';
import { hexagonsOnLine } from './hex-line.js';

/**
 * Whether the line between the middles of two cells touches only open cells, even at their corners, and after the
 * first enters only those that `mayEnter` takes. A line never crosses a seam.
 */
export function hasSight(grid: Grid, from: Point, to: Point, mayEnter?: (cell: number) => boolean): boolean {
  const { open, stride, hex } = grid;
  let cell = grid.cellAt(from.x, from.y);
  if (open[cell] === 0) return false;
  if (hex) {
    const isClear = (touched: number): boolean => open[touched] === 1 && mayEnter?.(touched) !== false;
    // The edge of the map is a zigzag, and a line along it is not blocked by the notches.
    return hexagonsOnLine(hex, from, to).every(
      (point) => !isInside(grid, point.x, point.y) || samePoint(point, from) || isClear(grid.cellAt(point.x, point.y)),
    );
  }
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const across = Math.sign(to.x - from.x);
  const down = Math.sign(to.y - from.y) * stride;
  const end = grid.cellAt(to.x, to.y);
  // `lead` is above 0 if the line leaves the cell through a side, below 0 through the top or bottom, and 0 at a corner.
  for (let lead = width - height; cell !== end; ) {
    if (lead === 0 && (open[cell + across] === 0 || open[cell + down] === 0)) return false;
    const goesAcross = lead >= 0;
    const goesDown = lead <= 0;
    cell += (goesAcross ? across : 0) + (goesDown ? down : 0);
    lead += (goesDown ? 2 * width : 0) - (goesAcross ? 2 * height : 0);
    if (open[cell] === 0 || mayEnter?.(cell) === false) return false;
  }
  return true;
}
