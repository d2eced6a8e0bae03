import { distanceBetween, type Point, samePoint } from '../../core/point.js';
import { ahead, type Edge, outwardBearing, pointAlong } from '../curves.js';
import type { Doorway, ShapedRooms } from './shaped-rooms.js';

/** A Bézier curve follows an arc if its handles are about this share of its chord, from a slight bend to a right angle. */
const HANDLE = 0.37;
/** Between two doors side by side, the handles are this many passages long, so that the line rounds the post between. */
const U_TURN_HANDLE = 0.55;
const STRAIGHT = 1e-6;

interface Walk {
  /** At least one. */
  readonly rooms: readonly Point[];
  /** Gaps in the outer wall of the first room and of the last. Without one, the line ends in the middle of the room. */
  readonly wayIn?: Doorway;
  readonly wayOut?: Doorway;
}

/**
 * The lines that show a walk from door to door, in passages. They pass each door at a right angle, in its middle, and
 * curve between in so many `pieces`. A line ends where the walk goes out of sight.
 */
export function smoothLines(shape: ShapedRooms, { rooms, wayIn, wayOut }: Walk, pieces: number): Point[][] {
  const lines = [[wayIn ? pointAlong(wayIn.edge, 0.5) : shape.centreOf(rooms[0])]];
  let entry = wayIn;
  for (const [step, room] of rooms.entries()) {
    const next = rooms.at(step + 1);
    const exit = next ? shape.doorBetween(room, next) : wayOut;
    const line = lines[lines.length - 1];
    const passesThrough = entry && exit && !samePoint(entry.to, exit.to);
    if (entry && exit && passesThrough) line.push(...bendBetween(entry.edge, exit.edge, pieces));
    else if (entry) line.push(...towardsCentre(entry.edge, shape.centreOf(room)));
    if (exit && !passesThrough) line.push(...towardsCentre(exit.edge, shape.centreOf(room)).reverse().slice(1));
    if (exit) line.push(shape.vanishingPointOf(room, exit));
    if (!next) break;
    entry = shape.doorBetween(next, room);
    const reappears = entry ? shape.vanishingPointOf(next, entry) : shape.centreOf(next);
    if (distanceBetween(line[line.length - 1], reappears) > STRAIGHT) lines.push([reappears]);
  }
  return lines.filter((line) => line.length > 1);
}

/** A door that lies askew from the centre is first left at a right angle. */
function towardsCentre(door: Edge, centre: Point): Point[] {
  const middle = pointAlong(door, 0.5);
  const inward = outwardBearing(door) + Math.PI;
  const askew = Math.atan2(centre.y - middle.y, centre.x - middle.x) - inward;
  if (Math.cos(askew) > 0.9) return [centre];
  return [ahead(middle, inward, distanceBetween(middle, centre) * Math.cos(askew) * 0.7), centre];
}

/** The points between two doors of one room, without those of the doors themselves. */
function bendBetween(entry: Edge, exit: Edge, pieces: number): Point[] {
  const [from, to] = [pointAlong(entry, 0.5), pointAlong(exit, 0.5)];
  const alignment = Math.cos(outwardBearing(entry) - outwardBearing(exit));
  const handle = Math.max(HANDLE * distanceBetween(from, to), U_TURN_HANDLE * Math.sqrt(Math.max(0, alignment)));
  const [first, second] = [ahead(from, outwardBearing(entry), -handle), ahead(to, outwardBearing(exit), -handle)];
  const isStraight = distanceBetween(from, first) + distanceBetween(first, to) < distanceBetween(from, to) + STRAIGHT;
  if (isStraight && alignment < -1 + STRAIGHT) return [];
  return Array.from({ length: pieces - 1 }, (_, piece) => bezierPoint([from, first, second, to], (piece + 1) / pieces));
}

function bezierPoint([a, b, c, d]: readonly Point[], share: number): Point {
  const rest = 1 - share;
  const blend = (axis: 'x' | 'y'): number =>
    rest ** 3 * a[axis] + 3 * rest * share * (rest * b[axis] + share * c[axis]) + share ** 3 * d[axis];
  return { x: blend('x'), y: blend('y') };
}
