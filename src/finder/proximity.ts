// Which places are near a goal. Distances are counted in places, and pass through walls and seams.
import { distanceOn, periodOf, wrapped } from '../core/layout.js';
import type { Places } from '../core/places.js';
import { isInside, type Point } from '../core/point.js';

const TOLERANCE = 1e-9;
/** No move but a link goes as far. */
const LONGEST_MOVE = 1.5;

/** Goals, and the unit that approaches them. A large unit is as near as the nearest of its cells. */
export interface Approach {
  readonly places: Places;
  readonly to: readonly Point[];
  readonly unitSize: number;
}

/** How far a unit whose top-left cell is at x,y is from a goal. */
export function distanceToGoal({ places, unitSize }: Approach, x: number, y: number, goal: Point): number {
  if (places.hex || places.wrap) return distanceOn(places, { x, y }, goal);
  const dx = Math.max(x - goal.x, goal.x - (x + unitSize - 1), 0);
  const dy = Math.max(y - goal.y, goal.y - (y + unitSize - 1), 0);
  return Math.sqrt(dx * dx + dy * dy);
}

export function distanceToGoals(approach: Approach, { x, y }: Point): number {
  let least = Number.POSITIVE_INFINITY;
  for (const goal of approach.to) least = Math.min(least, distanceToGoal(approach, x, y, goal));
  return least;
}

export function isWithin(approach: Approach, place: Point, radius: number): boolean {
  return distanceToGoals(approach, place) <= radius + TOLERANCE;
}

/** The places at which a route from outside can first come within `radius` of a goal, unless it takes a link. */
export function placesOnRim({ places, to, unitSize }: Approach, radius: number): Point[] {
  if (places.hex || places.wrap) return to.flatMap((goal) => rimByTrial(places, goal, radius));
  const reach = Math.min(radius, places.width + places.height) + TOLERANCE;
  const halfWidth = (gap: number): number => (gap > reach ? -unitSize : Math.floor(Math.sqrt(reach ** 2 - gap ** 2)));
  const rim: Point[] = [];
  for (const goal of to) {
    // The unit covers the goal from `left` to `goal.x`, and from `top` to `goal.y`.
    const left = goal.x - unitSize + 1;
    const top = goal.y - unitSize + 1;
    for (let y = Math.max(0, Math.ceil(top - reach)); y <= goal.y + reach && y < places.height; y++) {
      const gap = Math.max(top - y, y - goal.y);
      const outer = halfWidth(Math.max(0, gap));
      // A place is inside the rim if the row farther out reaches past it.
      const inner = halfWidth(Math.max(0, gap + 1));
      for (let x = left - outer; x <= goal.x + outer; x++) {
        if (x > left - inner && x < goal.x + inner) x = goal.x + inner;
        if (isInside(places, x, y)) rim.push({ x, y });
      }
    }
  }
  return rim;
}

function rimByTrial(places: Places, goal: Point, radius: number): Point[] {
  const reach = Math.floor(radius + TOLERANCE);
  const reachX = Math.min(reach, periodOf(places, 'x') / 2 || places.width);
  const reachY = Math.min(reach, periodOf(places, 'y') / 2 || places.height);
  const rim: Point[] = [];
  for (let y = Math.ceil(goal.y - reachY); y <= goal.y + reachY; y++) {
    for (let x = Math.ceil(goal.x - reachX); x <= goal.x + reachX; x++) {
      const place = wrapped(places, { x, y });
      const distance = distanceOn(places, place, goal);
      const isOnRim = distance <= radius + TOLERANCE && distance > radius - LONGEST_MOVE;
      if (isOnRim && isInside(places, place.x, place.y)) rim.push(place);
    }
  }
  return rim;
}

/**
 * Of the places whose cells `accepts` takes, finds all that are the nearest to a goal. It looks through ever larger
 * boxes round the goals, and after each row yields how many cells and goals it has looked at.
 */
export function* scanForNearest(approach: Approach, accepts: (cell: number) => boolean): Generator<number, number[]> {
  const { places, to, unitSize } = approach;
  const [left, right] = spanOf(to.map(({ x }) => x));
  const [top, bottom] = spanOf(to.map(({ y }) => y));
  let least = Number.POSITIVE_INFINITY;
  // Across a seam, any place may be the nearest.
  for (let margin = places.wrap ? places.width + places.height : 2; ; margin *= 2) {
    let nearest: number[] = [];
    const lastX = Math.min(places.width - 1, right + margin);
    const lastY = Math.min(places.height - 1, bottom + margin);
    for (let y = Math.max(0, top - unitSize - margin); y <= lastY; y++) {
      let work = 0;
      for (let x = Math.max(0, left - unitSize - margin); x <= lastX; x++, work++) {
        if (!accepts(places.cellAt(x, y))) continue;
        const distance = distanceToGoals(approach, { x, y });
        work += to.length;
        if (distance < least) nearest = [];
        least = Math.min(least, distance);
        if (distance === least) nearest.push(places.cellAt(x, y));
        // A step brings the unit nearer by 1 at most, so the next few places cannot be the nearest.
        else x += Math.floor(Math.max(0, distance - least - TOLERANCE));
      }
      yield work;
    }
    if (least <= margin || margin > Math.max(places.width, places.height)) return nearest;
  }
}

function spanOf(numbers: readonly number[]): [least: number, greatest: number] {
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}
