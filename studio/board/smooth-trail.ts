import { PASSAGE } from '../geometry/room-layout.js';
import type { MazeDocument } from '../model/document.js';
import { portalsOf } from '../model/doors.js';
import { indexOf } from '../model/grid.js';
import type { PlanProjection } from './plan-projection.js';
import { pathsOf } from './room-paths.js';
import { Trail, type TrailPaths } from './trail.js';

/**
 * Cuts a walk wherever it turns back. Its line runs to the centre of such a room anyway, so the legs meet cleanly, and
 * those of a walk that grows stay the same from frame to frame.
 */
function legsOf(rooms: ArrayLike<number>): number[][] {
  const legs: number[][] = [[]];
  for (let index = 0; index < rooms.length; index++) {
    legs[legs.length - 1].push(rooms[index]);
    if (index > 0 && rooms[index - 1] === rooms[index + 1]) legs.push([rooms[index]]);
  }
  return legs;
}

function arcsOfPortals(
  doc: MazeDocument,
  projection: PlanProjection,
  rooms: ArrayLike<number>,
  offset: number,
): Path2D {
  const trail = new Trail(doc, projection, offset);
  const pairs = portalsOf(doc).map(({ from, to }) => [indexOf(doc, from), indexOf(doc, to)]);
  const steps = new Set(pairs.flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`]));
  for (let index = 1; index < rooms.length && steps.size > 0; index++) {
    if (steps.has(`${rooms[index - 1]} ${rooms[index]}`)) trail.addStep(rooms[index - 1], rooms[index]);
  }
  return trail.arcs;
}

/** A walk through shaped rooms, which curves from door to door. `offset` is in passages. */
export function smoothTrail(
  doc: MazeDocument,
  projection: PlanProjection,
  rooms: ArrayLike<number>,
  offset: number,
): TrailPaths {
  const paths = pathsOf(doc);
  const visible = new Set(projection.visibleRooms());
  const { transform } = projection;
  const line = new Path2D();
  for (const leg of legsOf(rooms)) {
    if (leg.some((room) => visible.has(room))) line.addPath(paths.lineThrough(leg, offset * PASSAGE), transform);
  }
  return { line, arcs: arcsOfPortals(doc, projection, rooms, offset) };
}
