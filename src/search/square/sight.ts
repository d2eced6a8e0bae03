import { directionOf } from '../../core/directions.js';
import type { Grid } from '../../core/grid.js';
import type { Path } from '../../core/path.js';
import type { Point } from '../../core/point.js';
import type { Space } from '../../core/space.js';

/**
 * Whether the line between the middles of two cells touches only open cells, even at their corners,
 * and after the first enters none that costs more than `maxCellCost`.
 */
export function hasSight(grid: Grid, from: Point, to: Point, maxCellCost: number = Number.POSITIVE_INFINITY): boolean {
  const { open, costs, stride } = grid;
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const across = Math.sign(to.x - from.x);
  const down = Math.sign(to.y - from.y) * stride;
  const end = grid.cellAt(to.x, to.y);
  let cell = grid.cellAt(from.x, from.y);
  if (open[cell] === 0) return false;
  // `lead` is above 0 if the line leaves the cell through a side, below 0 through the top or bottom, and 0 at a corner.
  for (let lead = width - height; cell !== end; ) {
    if (lead === 0 && (open[cell + across] === 0 || open[cell + down] === 0)) return false;
    const goesAcross = lead >= 0;
    const goesDown = lead <= 0;
    cell += (goesAcross ? across : 0) + (goesDown ? down : 0);
    lead += (goesDown ? 2 * width : 0) - (goesAcross ? 2 * height : 0);
    if (open[cell] === 0 || (costs !== undefined && costs[cell] > maxCellCost)) return false;
  }
  return true;
}

/** Drops each waypoint that a straight line can pass by, over no ground more expensive than the stretch that it replaces. */
export function smoothPath(grid: Grid, path: Path): Point[] {
  const points = path.waypoints();
  const kept = points.slice(0, 1);
  let cheapest = Number.POSITIVE_INFINITY;
  for (let index = 1; index < points.length; index++) {
    const onLeg = cheapestOnLeg(grid, points[index - 1], points[index]);
    cheapest = Math.min(cheapest, onLeg);
    if (index === 1 || hasSight(grid, kept[kept.length - 1], points[index], cheapest)) continue;
    kept.push(points[index - 1]);
    cheapest = onLeg;
  }
  return points.length > 1 ? [...kept, points[points.length - 1]] : kept;
}

function cheapestOnLeg(grid: Grid, from: Point, to: Point): number {
  const { costs } = grid;
  const offset = Math.sign(to.x - from.x) + Math.sign(to.y - from.y) * grid.stride;
  let cheapest = Number.POSITIVE_INFINITY;
  for (let cell = grid.cellAt(to.x, to.y); costs && cell !== grid.cellAt(from.x, from.y); cell -= offset) {
    cheapest = Math.min(cheapest, costs[cell]);
  }
  return cheapest;
}

/** Whether one can go straight from a cell to another: by moves if they lie in a line of moves, else by sight. */
export function isLegOpen(space: Space, from: Point, to: Point): boolean {
  const { grid } = space;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const isLineOfMoves = space.hasDiagonals && dx !== 0 && Math.abs(dx) === Math.abs(dy);
  if (!isLineOfMoves) return hasSight(grid, from, to);
  const direction = directionOf(dx, dy);
  let cell = grid.cellAt(from.x, from.y);
  for (let left = Math.abs(dx); left > 0; left--, cell += space.offsets[direction]) {
    if (!space.allows(cell, direction)) return false;
  }
  return true;
}
