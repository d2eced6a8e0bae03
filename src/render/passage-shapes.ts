// Shows the moves that walls do not tell of: links, exits and wrapping.
import { periodOf } from '../core/layout.js';
import { distanceBetween, type Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import type { Corners } from '../shapes/projection.js';
import { arcOf, pointBeforeEnd } from './arcs.js';
import { type CellExits, cellsWithExits } from './exits.js';
import type { Layout } from './layout.js';
import { offsetArc } from './offset-lines.js';
import { EXIT_COLOR, LINK_COLOR, RING_FILL } from './palette.js';
import type { Shape } from './shapes.js';

// These are shares of a passage.
const LINE_WIDTH = 0.07;
const RING_RADIUS = 0.34;
/** From the middle of a cell to the tip of an arrow that points at it, which the disc of an end must not hide. */
const ARROW_GAP = 0.46;
const LINK_BARB = 0.3;
const EXIT_BARB = 0.15;
const CROSS_REACH = 0.22;
const SMALL_CROSS_REACH = 0.07;
const SMALL_CROSS_RISE = 0.34;

/** A share of the way from the middle of a cell to its side. */
const EXIT_REACH = 0.8;

/** In pixels. */
const LEAST_RING_RADIUS = 2;
const LEAST_LINK_BARB = 4;

/** Stroke and gap, in line widths. */
const DASH = [2.5, 4];

function lineWidthOf({ markerSize }: Layout): number {
  return Math.max(1, markerSize * LINE_WIDTH);
}

function ringRadiusOf({ markerSize }: Layout): number {
  return Math.max(LEAST_RING_RADIUS, markerSize * RING_RADIUS);
}

/** The dashes of a link. A wider line in the same dashes covers it. */
export function dashedLine(layout: Layout, color: string, points: Corners, boldness: number = 1): Shape {
  const width = lineWidthOf(layout);
  return { kind: 'line', color, width: width * boldness, dash: DASH.map((length) => length * width), points };
}

/** A dashed line beside each edge that is joined to the opposite one. */
export function* seamShapes(layout: Layout): Iterable<Shape> {
  const { grid, margin, projection } = layout;
  const [left, top, width, height] = projection.bounds;
  const [right, bottom] = [left + width, top + height];
  const gap = margin / 2;
  const lines: Corners[] = [];
  if (periodOf(grid, 'x')) lines.push(...[left - gap, right + gap].map((x) => [x, top, x, bottom]));
  if (periodOf(grid, 'y')) lines.push(...[top - gap, bottom + gap].map((y) => [left, y, right, y]));
  for (const line of lines) yield dashedLine(layout, LINK_COLOR, line);
}

/** A dashed arc for each link, with a ring on both ends. */
export function* linkShapes(layout: Layout): Iterable<Shape> {
  const { geometry, projection } = layout;
  const links = geometry.portals;
  for (const { from, to } of links) yield dashedLine(layout, LINK_COLOR, offsetArc(arcOf(layout, from, to), 0));
  const radius = ringRadiusOf(layout);
  for (const end of links.flatMap(({ from, to }) => [from, to])) {
    const centre = projection.centreOf(end);
    yield { kind: 'disc', color: LINK_COLOR, ...centre, radius };
    yield { kind: 'disc', color: RING_FILL, ...centre, radius: radius - lineWidthOf(layout) };
  }
}

/** An arrowhead on the arc of each one-way link. */
export function* oneWayShapes(layout: Layout): Iterable<Shape> {
  const { geometry, markerSize } = layout;
  const gap = Math.max(ringRadiusOf(layout), markerSize * ARROW_GAP);
  const length = Math.max(LEAST_LINK_BARB, markerSize * LINK_BARB);
  for (const { from, to } of geometry.portals.filter(({ oneWay }) => oneWay)) {
    const arc = arcOf(layout, from, to);
    const points = arrowhead(pointBeforeEnd(arc, gap + length), pointBeforeEnd(arc, gap));
    yield { kind: 'line', color: LINK_COLOR, width: 1.3 * lineWidthOf(layout), dash: [], points };
  }
}

/** A small arrow for each way out of a cell that has only some, and a cross in one that has none. */
export function* exitShapes(maze: Maze, layout: Layout, hasNumbers: boolean): Iterable<Shape> {
  if (!maze.grid.isDirected) return;
  function* lines(): Iterable<Corners> {
    for (const exits of cellsWithExits(maze)) yield* exitLines(exits, layout, hasNumbers);
  }
  yield { kind: 'lines', color: EXIT_COLOR, width: 0.8 * lineWidthOf(layout), lines: lines() };
}

function* exitLines({ cell, directions }: CellExits, layout: Layout, hasNumber: boolean): Iterable<Corners> {
  const { projection, markerSize } = layout;
  const centre = projection.centreOf(cell);
  if (directions.length === 0) {
    const aboveNumber = { x: centre.x, y: centre.y - markerSize * SMALL_CROSS_RISE };
    yield* hasNumber ? cross(aboveNumber, markerSize * SMALL_CROSS_REACH) : cross(centre, markerSize * CROSS_REACH);
  }
  // A shaft would run through a number, or through the other arrows.
  const hasShaft = directions.length === 1 && !hasNumber;
  for (const direction of directions) {
    const side = projection.sideOf(cell, direction);
    // An arrow in a thin door stays on it, and one to the corner of a square reaches farther than one to a side.
    const reach = Math.max(markerSize * EXIT_BARB, distanceBetween(centre, side) * EXIT_REACH);
    const [tip, base, tail] = [reach, reach - markerSize * EXIT_BARB, -reach / 2].map((along) =>
      towards(centre, side, along),
    );
    yield arrowhead(base, tip);
    if (hasShaft) yield [tail.x, tail.y, tip.x, tip.y];
  }
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / distanceBetween(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Two barbs that meet at `tip`, and reach back as far as `base`. */
function arrowhead(base: Point, tip: Point): Corners {
  const asideX = 0.75 * (tip.y - base.y);
  const asideY = 0.75 * (base.x - tip.x);
  return [base.x + asideX, base.y + asideY, tip.x, tip.y, base.x - asideX, base.y - asideY];
}

function cross({ x, y }: Point, reach: number): Corners[] {
  return [reach, -reach].map((rise) => [x - reach, y - rise, x + reach, y + rise]);
}
