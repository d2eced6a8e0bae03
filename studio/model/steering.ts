// Which side of a shaped room a key or a gesture means. Angles are in radians, counter-clockwise from east.
import { layoutOf, type Side } from '../geometry/room-layout.js';
import type { MazeDocument } from './document.js';
import { angleBetween, angleOfDirection } from './grid.js';

const DEGREE = Math.PI / 180;

/** Less than the 45° from one button to the next, so that none takes a door that is plainly another's. */
export const BUTTON_TOLERANCE = 40 * DEGREE;
/** Less than the 60° from one side of a hexagon to the next. */
export const POINTER_TOLERANCE = 50 * DEGREE;
/** Half the angle from one arrow key to the next. */
const ARROW_SECTOR = 45 * DEGREE;
/** With nothing in its own sector, an arrow key reaches the slanting sides of hexagons and triangles. */
const ARROW_TOLERANCE = 65 * DEGREE;
/** Settles a tie between two sides, which rounding would otherwise do. */
const BIAS = 1e-6;

/** The way from the centre of a room to the middle of one of its sides. */
function angleOfSide(doc: MazeDocument, room: number, { middle }: Side): number {
  return angleBetween(layoutOf(doc).centreOf(room), middle);
}

/** Those of some sides that lie within `tolerance` of an angle, the nearest first. */
export function sidesTowards<T extends Side>(
  doc: MazeDocument,
  room: number,
  sides: readonly T[],
  angle: number,
  tolerance: number,
): T[] {
  const likeness = (side: T): number => Math.cos(angleOfSide(doc, room, side) - angle - BIAS);
  const near = sides.filter((side) => likeness(side) > Math.cos(tolerance));
  return near.sort((a, b) => likeness(b) - likeness(a));
}

/** The sides that an arrow key may mean. Every side belongs to one of the four keys, and no key has more than two. */
export function sidesOfArrow<T extends Side>(doc: MazeDocument, room: number, sides: readonly T[], arrow: number): T[] {
  const angle = angleOfDirection(arrow);
  const own = sidesTowards(doc, room, sides, angle, ARROW_SECTOR);
  return own.length > 0 ? own : sidesTowards(doc, room, sides, angle, ARROW_TOLERANCE);
}

/** Of the sides that one arrow key may mean, that which lies farthest the way of a second. */
export function sideOfSecondArrow<T extends Side>(
  doc: MazeDocument,
  room: number,
  fork: readonly T[],
  arrow: number,
): T {
  return sidesTowards(doc, room, fork, angleOfDirection(arrow), Math.PI)[0];
}
