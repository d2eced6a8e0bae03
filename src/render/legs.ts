// Cuts routes into the legs that drawings show: straight stretches, and steps through a link or across a seam.
import { directionOf } from '../core/directions.js';
import { LINK, type Path } from '../core/path.js';
import { type Point, samePoint } from '../core/point.js';
import type { Route } from '../core/route.js';
import { drawnPathOf } from './scene.js';

export interface Leg {
  readonly from: Point;
  readonly to: Point;
  /** As in a path: a direction, with `SEAM` if the leg crosses one, or `LINK`. */
  readonly heading: number;
}

/** Whether a step with this heading goes through a link or across a seam. */
export function isJump(heading: number): boolean {
  return heading >= LINK;
}

function straightLeg(from: Point, to: Point): Leg {
  return { from, to, heading: directionOf(to.x - from.x, to.y - from.y) };
}

/** A leg for each step. */
export function* stepsOf(path: Path): Iterable<Leg> {
  const { headings } = path;
  let from: Point | undefined;
  let step = 0;
  for (const to of path) {
    if (from) yield headings ? { from, to, heading: headings[step++] } : straightLeg(from, to);
    from = to;
  }
}

/** The legs between a route's waypoints, or between its smoothed ones. Each jump is a leg of its own. */
export function* legsOf(route: Route): Iterable<Leg> {
  const path = drawnPathOf(route);
  const corners = route.smoothed ?? path.waypoints();
  if (!path.headings) {
    for (let index = 1; index < corners.length; index++) yield straightLeg(corners[index - 1], corners[index]);
    return;
  }
  // The corners lie on the path, in its order. The legs so far end at `reached`, and `next` is the first corner ahead.
  let reached = corners[0];
  let next = 1;
  for (const step of stepsOf(path)) {
    const isCorner = next < corners.length && samePoint(step.to, corners[next]);
    if (isCorner) next++;
    if (isJump(step.heading)) {
      if (!samePoint(reached, step.from)) yield straightLeg(reached, step.from);
      yield step;
      reached = step.to;
    } else if (isCorner) {
      yield straightLeg(reached, step.to);
      reached = step.to;
    }
  }
}

/** The unbroken strokes of a path, with each step once: dashes drawn twice over would fill each other's gaps. */
export function strokesWithoutRepeats(path: Path): Leg[][] {
  const drawn = new Set<number | string>();
  const strokes: Leg[][] = [];
  let stroke: Leg[] = [];
  for (const step of stepsOf(path)) {
    const name = nameOf(step, path.stride);
    if (drawn.has(name)) {
      stroke = [];
      continue;
    }
    drawn.add(name);
    const last = stroke.at(-1);
    if (!last) strokes.push(stroke);
    if (last?.heading === step.heading && !isJump(step.heading)) stroke[stroke.length - 1] = { ...last, to: step.to };
    else stroke.push(step);
  }
  return strokes;
}

/** A step between neighbours is named by the end from which it runs east, or in one of the three northward directions. */
function nameOf({ from, to, heading }: Leg, stride: number): number | string {
  if (heading === LINK) return `${from.x},${from.y}:${to.x},${to.y}`;
  const base = heading & 4 ? to : from;
  return (base.y * stride + base.x) * 4 + (heading & 3);
}
