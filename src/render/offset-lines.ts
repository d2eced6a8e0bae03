import { distanceBetween, type Point, samePoint } from '../core/point.js';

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

/** The same for an arc, which is moved as a whole. */
export function offsetArc(arc: readonly Point[], offset: number): number[] {
  const side = normalOf(arc[0], arc[arc.length - 1]);
  return arc.flatMap(({ x, y }) => [x + offset * side.x, y + offset * side.y]);
}

/** The same for a smooth line, which keeps to one hand all the way, since a change of sides would show as a kink. */
export function offsetCurve(points: readonly Point[], offset: number): number[] {
  return points.flatMap((point, index) => {
    const [before, after] = [points[Math.max(0, index - 1)], points[Math.min(points.length - 1, index + 1)]];
    const besideChord = (from: Point, to: Point): number[] => {
      const share = offset / (distanceBetween(from, to) || Number.POSITIVE_INFINITY);
      return [point.x + share * (from.y - to.y), point.y + share * (to.x - from.x)];
    };
    const turnsBack = offset !== 0 && samePoint(before, after);
    return turnsBack ? [...besideChord(before, point), ...besideChord(point, after)] : besideChord(before, after);
  });
}
