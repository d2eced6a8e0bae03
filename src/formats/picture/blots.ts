// Finds dots in the walls' own colour that touch a wall, by their being much thicker than it.
import { distancesTo } from '../../core/clearance.js';
import { distanceBetween, type Point } from '../../core/point.js';
import { type Blob, extentOf, findBlobs } from './blobs.js';
import { boxAround, contains, forEachIn, isSet, middleOf, pointsIn, wholeOf, withMargin } from './boxes.js';
import { above, type Plane } from './planes.js';

/** More thick spots than this are the joints of the walls. */
const MOST_BLOTS = 2;
/** Walls touch no more than this share of a dot's rim. */
const MOST_CONTACT = 0.35;
/** In corridors. */
const LEAST_RADIUS = 0.2;
const MOST_RADIUS = 0.65;

/** Takes the dots out of `walls`, and gives their middles. */
export function cutOutBlots(walls: Plane, corridor: number, thickness: number): Point[] {
  const leastRadius = Math.max(1.1 * thickness + 1.5, LEAST_RADIUS * corridor);
  if (leastRadius > MOST_RADIUS * corridor || !hasThickSpot(walls, Math.floor(0.7 * leastRadius))) return [];
  const depths = distancesTo(
    walls.values.map((isWall) => isWall ^ 1),
    walls.width,
  );
  const { list } = findBlobs(above(walls, depths, leastRadius), 8);
  const radiusOf = (core: Blob): number => depths[middleOf(core).y * walls.width + middleOf(core).x];
  const isDot = (core: Blob): boolean =>
    radiusOf(core) < MOST_RADIUS * corridor && extentOf(core) < 2.4 * (radiusOf(core) - leastRadius) + 4;
  const rimRadiusOf = (core: Blob): number => 1.1 * radiusOf(core) + 1.5;
  const standsFree = (core: Blob): boolean =>
    stumpsRound(walls, middleOf(core), rimRadiusOf(core)).length < MOST_CONTACT * 2 * Math.PI * rimRadiusOf(core);
  const dots = list.filter((core) => isDot(core) && standsFree(core));
  if (dots.length > MOST_BLOTS) return [];
  for (const core of dots) cutOut(walls, middleOf(core), rimRadiusOf(core));
  return dots.map(middleOf);
}

/** A quick test for a square of wall: it looks at the middle, the corners and the sides. */
function hasThickSpot({ width, values }: Plane, reach: number): boolean {
  const offsets = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => reach * (dy * width + dx)));
  for (let at = 0; at < values.length; at++) {
    if (values[at] === 1 && values[at + offsets[0]] === 1 && offsets.every((offset) => values[at + offset] === 1))
      return true;
  }
  return false;
}

/** The pixels of wall just beyond the rim of a disc. */
function stumpsRound(walls: Plane, centre: Point, radius: number): Point[] {
  const isOnRim = (point: Point): boolean => Math.abs(distanceBetween(point, centre) - radius - 1) < 0.5;
  return pointsIn(
    withMargin(boxAround([centre]), Math.ceil(radius) + 2),
    (point) => isSet(walls, point) && isOnRim(point),
  );
}

/** Erases a disc, and draws again the walls that touch it, straight from where they enter to where they leave. */
function cutOut(walls: Plane, centre: Point, radius: number): void {
  const set = ({ x, y }: Point, value: number): void => {
    if (contains(wholeOf(walls), { x, y })) walls.values[y * walls.width + x] = value;
  };
  const stumps = stumpsRound(walls, centre, radius);
  forEachIn(
    withMargin(boxAround([centre]), Math.ceil(radius)),
    (point) => distanceBetween(point, centre) <= radius && set(point, 0),
  );
  for (const a of stumps) {
    for (const b of stumps) {
      const at = (share: number): Point => ({
        x: Math.round(a.x + (b.x - a.x) * share),
        y: Math.round(a.y + (b.y - a.y) * share),
      });
      if (distanceBetween(at(0.5), centre) < 0.68 * radius) continue;
      const steps = Math.ceil(distanceBetween(a, b));
      for (let step = 1; step < steps; step++) set(at(step / steps), 1);
    }
  }
}
