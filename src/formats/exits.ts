import { type Direction, directionNames } from '../core/directions.js';
import type { Grid } from '../core/grid.js';
import { hasSide } from '../core/layout.js';
import type { Point } from '../core/point.js';

/** A cell that may be left only in some directions. */
export interface CellExits extends Point {
  readonly directions: readonly Direction[];
}

/** Each cell that has exits, in reading order. */
export function* exitsIn(grid: Grid): Iterable<CellExits> {
  if (!grid.isDirected) return;
  for (let cell = 0; cell < grid.open.length; cell++) {
    if (grid.closedSidesOf(cell) === 0) continue;
    const { x, y } = grid.pointAt(cell);
    yield { x, y, directions: grid.getExits(x, y) ?? [] };
  }
}

/** The directions in which the cells of a grid have sides. */
export function sidesOf({ hex }: Grid): Direction[] {
  return directionNames.filter((_, direction) => hasSide(hex, direction));
}
