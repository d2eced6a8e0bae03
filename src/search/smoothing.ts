// Walking in straight lines that need not follow the moves of the grid.
import { directionBetween } from '../core/layout.js';
import type { Moves } from '../core/moves.js';
import { LINK, type Path } from '../core/path.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { hasSight } from './sight.js';

/** Drops each waypoint that a straight line can pass by, over no ground more expensive than the stretch that it replaces. */
export function smoothPath(space: Space, path: Path): Point[] {
  const points = path.waypoints();
  const kept = points.slice(0, 1);
  const leastCosts = leastCostsOfLegs(space, path);
  let cheapest = Number.POSITIVE_INFINITY;
  for (let index = 1; index < points.length; index++) {
    cheapest = Math.min(cheapest, leastCosts[index - 1]);
    if (index === 1 || canWalkStraight(space, kept[kept.length - 1], points[index], cheapest)) continue;
    kept.push(points[index - 1]);
    cheapest = leastCosts[index - 1];
  }
  return points.length > 1 ? [...kept, points[points.length - 1]] : kept;
}

/** The least cost of a cell on the way to each waypoint. For a link or a seam it is 0, which no line can match. */
function leastCostsOfLegs({ grid, offsets }: Space, path: Path): number[] {
  const { corners, headings } = path;
  const leastCosts: number[] = [];
  let least = Number.POSITIVE_INFINITY;
  let corner = 0;
  for (const [direction, steps] of path.legs()) {
    if (headings && headings[corner] >= LINK) least = 0;
    corner++;
    least = Math.min(least, grid.weightOf(corners[corner]));
    for (let back = 1; grid.costs && back < steps; back++) {
      least = Math.min(least, grid.costs[corners[corner] - back * offsets[direction]]);
    }
    if (!path.isWaypoint(corner)) continue;
    leastCosts.push(least);
    least = Number.POSITIVE_INFINITY;
  }
  return leastCosts;
}

/** A free line leaves no cell that has exits, and enters none that costs more than a limit or has a surcharge. */
function canWalkStraight(space: Space, from: Point, to: Point, maxCellCost: number): boolean {
  const { grid } = space;
  if (space.isRegular && !grid.costs) return hasSight(grid, from, to);
  const end = grid.cellAt(to.x, to.y);
  const mayLeave = (cell: number): boolean => grid.closedSidesOf(cell) === 0;
  const mayEnter = (cell: number): boolean =>
    grid.weightOf(cell) <= maxCellCost && (cell === end || (mayLeave(cell) && space.surchargeOf(cell) === 0));
  return mayLeave(grid.cellAt(from.x, from.y)) && hasSight(grid, from, to, mayEnter);
}

/** Whether one can go straight from an open cell to another: by one move, by a line of moves, or by a free line. */
export function isLegOpen(space: Space, moves: Moves, from: Point, to: Point): boolean {
  const { grid } = space;
  const end = grid.cellAt(to.x, to.y);
  let cell = grid.cellAt(from.x, from.y);
  for (let move = moves.list(cell) - 1; move >= 0; move--) if (moves.cells[move] === end) return true;
  const direction = directionBetween(grid.hex, from, to);
  for (let left = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)); left > 0; left--) {
    const next = space.cellBeside(cell, direction);
    if (moves.priceBetween(cell, next, direction) === Number.POSITIVE_INFINITY) break;
    cell = next;
  }
  return cell === end || canWalkStraight(space, from, to, Number.POSITIVE_INFINITY);
}
