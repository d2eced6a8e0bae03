import { turn } from '../core/directions.js';
import { LINK, SEAM } from '../core/path.js';
import type { Point } from '../core/point.js';
import { arcOf } from './arcs.js';
import type { Layout } from './layout.js';
import { isJump, type Leg } from './legs.js';
import { offsetArc, offsetLine } from './offset-lines.js';

export interface RouteLine {
  readonly isLink: boolean;
  /** x and y in turn. */
  readonly points: readonly number[];
}

/**
 * The lines in a picture for legs that follow each other, moved sideways by `offset`. A line ends where it meets a link
 * or leaves the grid at a seam. The arcs of links come last, to lie on top.
 */
export function* routeLines(legs: Iterable<Leg>, layout: Layout, offset: number): Iterable<RouteLine> {
  const arcs: RouteLine[] = [];
  let corners: Point[] = [];
  function* endLine(): Iterable<RouteLine> {
    if (corners.length > 1) yield { isLink: false, points: offsetLine(corners, offset) };
    corners = [];
  }

  for (const { from, to, heading } of legs) {
    if (corners.length === 0) corners.push(layout.centreOf(from));
    if (heading === LINK) {
      const arc = arcOf(layout, layout.cellOf(from), layout.cellOf(to));
      arcs.push({ isLink: true, points: offsetArc(arc, offset) });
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
