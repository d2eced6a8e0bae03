import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';

// Distances here are straight lines, counted in places. `pitch` is the cells from one place to the next.

/** The open places near a goal at which a route from outside can first come within `radius` of it. */
export function rimCells(grid: Grid, goal: Point, radius: number, pitch: number): number[] {
  const reach = Math.min(radius, grid.width + grid.height);
  const halfWidth = (row: number): number =>
    Math.abs(row) > reach ? -1 : Math.floor(Math.sqrt(reach ** 2 - row ** 2) + 1e-9);
  const cells: number[] = [];
  for (let row = -Math.floor(reach); row <= reach; row++) {
    const y = goal.y + row * pitch;
    // A place is on the rim if it ends its row, or if the row farther out ends before or beside it.
    const inner = Math.max(0, halfWidth(Math.abs(row) + 1));
    for (let column = inner; column <= halfWidth(row) && y >= 0 && y < grid.height; column++) {
      for (const x of new Set([goal.x - column * pitch, goal.x + column * pitch])) {
        if (grid.isOpen(x, y)) cells.push(grid.cellAt(x, y));
      }
    }
  }
  return cells;
}

/** Of the places that `accepts` takes, all that are the nearest to a goal. */
export function nearestCells(
  grid: Grid,
  goals: readonly Point[],
  pitch: number,
  accepts: (cell: number) => boolean,
): number[] {
  let nearest: number[] = [];
  let leastSquare = Number.POSITIVE_INFINITY;
  const consider = (goal: Point, column: number, row: number): void => {
    const [x, y] = [goal.x + column * pitch, goal.y + row * pitch];
    const square = column ** 2 + row ** 2;
    if (square > leastSquare || !grid.isOpen(x, y) || !accepts(grid.cellAt(x, y))) return;
    if (square < leastSquare) nearest = [];
    leastSquare = square;
    nearest.push(grid.cellAt(x, y));
  };
  // Everything outside a square ring is farther than its half side.
  for (let ring = 0; ring ** 2 <= leastSquare && ring * pitch < Math.max(grid.width, grid.height); ring++) {
    for (const goal of goals) {
      const lastRow = Math.min(ring, Math.floor((grid.height - 1 - goal.y) / pitch));
      for (let row = Math.max(-ring, -Math.floor(goal.y / pitch)); row <= lastRow; row++) {
        const step = Math.abs(row) === ring ? 1 : 2 * ring;
        for (let column = -ring; column <= ring; column += step) consider(goal, column, row);
      }
    }
  }
  return nearest;
}
