// Which places are near a goal. Distances are straight lines, counted in places, and pass through walls.
import type { Places } from '../core/places.js';
import { distanceBetween, isInside, type Point } from '../core/point.js';

const TOLERANCE = 1e-9;

export function isWithin(point: Point, goals: readonly Point[], radius: number): boolean {
  return goals.some((goal) => distanceBetween(point, goal) <= radius + TOLERANCE);
}

/** The places at which a route from outside can first come within `radius` of a goal. */
export function placesOnRim(places: Places, goal: Point, radius: number): Point[] {
  const reach = Math.min(radius, places.width + places.height);
  const halfWidth = (row: number): number =>
    Math.abs(row) > reach ? -1 : Math.floor(Math.sqrt(reach ** 2 - row ** 2) + TOLERANCE);
  const rim: Point[] = [];
  for (let row = -Math.floor(reach); row <= reach; row++) {
    const y = goal.y + row;
    if (y < 0 || y >= places.height) continue;
    // A place is on the rim if it ends its row, or if the row farther out ends before or beside it.
    const inner = Math.max(0, halfWidth(Math.abs(row) + 1));
    for (let column = inner; column <= halfWidth(row); column++) {
      for (const x of new Set([goal.x - column, goal.x + column])) {
        if (isInside(places, x, y)) rim.push({ x, y });
      }
    }
  }
  return rim;
}

/** Of the places whose cells `accepts` takes, all that are the nearest to a goal. */
export function nearestCells(places: Places, goals: readonly Point[], accepts: (cell: number) => boolean): number[] {
  let nearest: number[] = [];
  let leastSquare = Number.POSITIVE_INFINITY;
  const consider = (goal: Point, column: number, row: number): void => {
    const x = goal.x + column;
    const y = goal.y + row;
    const square = column ** 2 + row ** 2;
    if (square > leastSquare || !isInside(places, x, y) || !accepts(places.cellAt(x, y))) return;
    if (square < leastSquare) nearest = [];
    leastSquare = square;
    nearest.push(places.cellAt(x, y));
  };
  // Everything outside a square ring is farther than its half side.
  for (let ring = 0; ring ** 2 <= leastSquare && ring < Math.max(places.width, places.height); ring++) {
    for (const goal of goals) {
      const lastRow = Math.min(ring, places.height - 1 - goal.y);
      for (let row = Math.max(-ring, -goal.y); row <= lastRow; row++) {
        const step = Math.abs(row) === ring ? 1 : 2 * ring;
        for (let column = -ring; column <= ring; column += step) consider(goal, column, row);
      }
    }
  }
  return nearest;
}
