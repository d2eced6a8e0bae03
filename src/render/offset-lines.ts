import { directionOf } from '../core/directions.js';
import type { Path } from '../core/path.js';
import type { Point } from '../core/point.js';

/** The side to which a stretch is moved. It is the same in both directions, so routes keep their lanes. */
function sideOf(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const forwards = to.x > from.x || (to.x === from.x && to.y > from.y) ? 1 : -1;
  return { x: (forwards * (from.y - to.y)) / length, y: (forwards * (to.x - from.x)) / length };
}

/** A line moved sideways by `offset`, as x and y in turn, so that routes on the same cells all show. */
export function inLane(points: readonly Point[], offset: number): number[] {
  const moved: number[] = [];
  for (const [index, point] of points.entries()) {
    if (offset === 0 || points.length === 1) {
      moved.push(point.x, point.y);
      continue;
    }
    const before = index > 0 ? sideOf(points[index - 1], point) : sideOf(point, points[1]);
    const after = index < points.length - 1 ? sideOf(point, points[index + 1]) : before;
    const agreement = 1 + before.x * after.x + before.y * after.y;
    if (agreement > 0.9) {
      // The two moved stretches meet near the corner.
      const reach = offset / agreement;
      moved.push(point.x + reach * (before.x + after.x), point.y + reach * (before.y + after.y));
    } else {
      for (const side of [before, after]) moved.push(point.x + offset * side.x, point.y + offset * side.y);
    }
  }
  return moved;
}

/** The corners of a path's strokes, with each link once: dashes drawn twice over would fill each other's gaps. */
export function strokesWithoutRepeats(path: Path): Point[][] {
  const drawn = new Set<number>();
  const strokes: Point[][] = [];
  let stroke: Point[] = [];
  let from: Point | undefined;
  let heading = -1;
  for (const to of path) {
    if (from) {
      const direction = directionOf(to.x - from.x, to.y - from.y);
      // A link is named by the end from which it runs east, or in one of the three northward directions.
      const base = direction < 4 ? from : to;
      const link = (base.y * path.stride + base.x) * 4 + (direction & 3);
      if (drawn.has(link)) stroke = [];
      else if (stroke.length === 0) {
        stroke = [from, to];
        strokes.push(stroke);
      } else stroke[stroke.length - Number(direction === heading)] = to;
      drawn.add(link);
      heading = direction;
    }
    from = to;
  }
  return strokes;
}
