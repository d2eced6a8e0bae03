import { directionOf } from '../core/directions.js';
import type { Path } from '../core/path.js';
import type { Point } from '../core/point.js';

/** The side to which a segment is moved. It is the same in both directions, so routes keep their order. */
function normalOf(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const forwards = to.x > from.x || (to.x === from.x && to.y > from.y) ? 1 : -1;
  return { x: (forwards * (from.y - to.y)) / length, y: (forwards * (to.x - from.x)) / length };
}

/** A line moved sideways by `offset`, as x and y in turn, so that routes on the same cells all show. */
export function offsetLine(points: readonly Point[], offset: number): number[] {
  const moved: number[] = [];
  for (const [index, point] of points.entries()) {
    if (offset === 0 || points.length === 1) {
      moved.push(point.x, point.y);
      continue;
    }
    const before = index > 0 ? normalOf(points[index - 1], point) : normalOf(point, points[1]);
    const after = index < points.length - 1 ? normalOf(point, points[index + 1]) : before;
    const onePlusCosine = 1 + before.x * after.x + before.y * after.y;
    if (onePlusCosine > 0.9) {
      // The two moved segments meet near the corner.
      const mitre = offset / onePlusCosine;
      moved.push(point.x + mitre * (before.x + after.x), point.y + mitre * (before.y + after.y));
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
      if (drawn.has(link)) {
        stroke = [];
      } else if (stroke.length === 0) {
        stroke = [from, to];
        strokes.push(stroke);
      } else {
        if (direction === heading) stroke.pop();
        stroke.push(to);
      }
      drawn.add(link);
      heading = direction;
    }
    from = to;
  }
  return strokes;
}
