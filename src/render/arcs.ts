import { distanceBetween, type Point, samePoint } from '../core/point.js';
import type { Box } from '../shapes/projection.js';
import type { Layout } from './layout.js';

/** How far the middle of an arc lies from the straight line between its ends, as a share of that line. */
const BULGE = 0.18;
/** The least bulge, as a share of a passage, so that a link between neighbours is no straight line either. */
const LEAST_BULGE = 0.35;
/** An arc that would leave the picture bends the other way, by this share. So it never lies on the arc of the way back. */
const REBOUND = -0.6;
const SEGMENTS = 24;

/** The points of the arc for a step through a link, between two cells. A two-way link has one arc, in one direction. */
export function arcOf(layout: Layout, from: Point, to: Point): Point[] {
  const { grid, projection, margin, markerSize } = layout;
  const links = grid.passages?.linksAt(grid.cellAt(from.x, from.y)) ?? [];
  const isWayBack = links.some(({ link }) => !link.oneWay && samePoint(link.from, to));
  const [start, end] = (isWayBack ? [to, from] : [from, to]).map((cell) => projection.centreOf(cell));
  let bulge = Math.max(BULGE * distanceBetween(start, end), LEAST_BULGE * markerSize);
  // The straight line fits, so some flat enough arc does.
  for (; Math.abs(bulge) > 0.5; bulge *= REBOUND) {
    const arc = parabola(start, end, bulge);
    if (arc.every((point) => isWithin(projection.bounds, margin / 4, point))) return arc;
  }
  return [start, end];
}

/** It bulges to the left of the way from `start` to `end`. */
function parabola(start: Point, end: Point, bulge: number): Point[] {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const height = bulge / Math.hypot(dx, dy);
  return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const along = index / SEGMENTS;
    const aside = 4 * along * (1 - along) * height;
    return { x: start.x + along * dx + aside * dy, y: start.y + along * dy - aside * dx };
  });
}

function isWithin([left, top, width, height]: Box, slack: number, { x, y }: Point): boolean {
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

/** The point of an arc that lies `distance` before its end, measured along it; its start if it is shorter. */
export function pointBeforeEnd(arc: readonly Point[], distance: number): Point {
  let left = distance;
  for (let index = arc.length - 1; index > 0; index--) {
    const [near, far] = [arc[index], arc[index - 1]];
    const share = left / distanceBetween(near, far);
    if (share <= 1) return { x: near.x + share * (far.x - near.x), y: near.y + share * (far.y - near.y) };
    left -= distanceBetween(near, far);
  }
  return arc[0];
}
