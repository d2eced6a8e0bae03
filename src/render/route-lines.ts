import { turn } from '../core/directions.js';
import type { Path } from '../core/path.js';
import { LINK, SEAM } from '../core/path.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { arcOf } from './arcs.js';
import type { Layout } from './layout.js';
import { isJump, type Leg, legsOf, stepsOf, strokesWithoutRepeats } from './legs.js';
import { offsetArc, offsetCurve, offsetLine } from './offset-lines.js';
import { drawnPathOf } from './scene.js';

export interface RouteLine {
  readonly isLink: boolean;
  /** x and y in turn. */
  readonly points: readonly number[];
}

/** The lines in a picture for a route, moved sideways by `offset`. Dashes need each step of a walk drawn only once. */
export function* linesOfRoute(
  route: Route,
  layout: Layout,
  offset: number = 0,
  isDashed: boolean = false,
): Iterable<RouteLine> {
  const path = drawnPathOf(route);
  if (layout.projection.linesThrough) yield* curvedLines(path, layout, offset);
  else if (isDashed) for (const legs of strokesWithoutRepeats(path)) yield* straightLines(legs, layout, offset);
  else yield* straightLines(legsOf(route), layout, offset);
}

function* curvedLines(path: Path, layout: Layout, offset: number): Iterable<RouteLine> {
  const lines = layout.projection.linesThrough?.(path.toArray().map((room) => layout.cellOf(room))) ?? [];
  for (const line of lines) yield { isLink: false, points: offsetCurve(line, offset) };
  for (const { from, to, heading } of stepsOf(path)) {
    if (heading === LINK) yield arcLine(from, to, layout, offset);
  }
}

function arcLine(from: Point, to: Point, layout: Layout, offset: number): RouteLine {
  return { isLink: true, points: offsetArc(arcOf(layout, layout.cellOf(from), layout.cellOf(to)), offset) };
}

/**
 * The lines in a picture for legs that follow each other, moved sideways by `offset`. A line ends where it meets a link
 * or leaves the grid at a seam. The arcs of links come last, to lie on top.
 */
function* straightLines(legs: Iterable<Leg>, layout: Layout, offset: number): Iterable<RouteLine> {
  const arcs: RouteLine[] = [];
  let corners: Point[] = [];
  function* endLine(): Iterable<RouteLine> {
    if (corners.length > 1) yield { isLink: false, points: offsetLine(corners, offset) };
    corners = [];
  }

  for (const { from, to, heading } of legs) {
    if (corners.length === 0) corners.push(layout.centreOf(from));
    if (heading === LINK) {
      arcs.push(arcLine(from, to, layout, offset));
      yield* endLine();
    } else if (isJump(heading)) {
      const direction = heading - SEAM;
      corners.push(layout.sideOf(from, direction));
      yield* endLine();
      corners.push(layout.sideOf(to, turn(direction, 4)));
    }
    corners.push(layout.centreOf(to));
  }
  yield* endLine();
  yield* arcs;
}
