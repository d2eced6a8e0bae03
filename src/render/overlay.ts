// What lies on top of the walls and the floor: borders, links, routes, exits, step numbers and ends.
import type { Route, StepMap } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import type { Layout } from './layout.js';
import { GOAL_COLOR, INK, PAPER, START_COLOR, tint } from './palette.js';
import { dashedLine, exitShapes, linkShapes, oneWayShapes, seamShapes } from './passage-shapes.js';
import { linesOfRoute } from './route-lines.js';
import { routeStyle } from './route-style.js';
import { endsOf, type Scene } from './scene.js';
import { CHARACTER_WIDTH, type Shape } from './shapes.js';
import { borderShapes } from './walls.js';

/** The width of a lone route, as a share of a passage. */
export const ROUTE_WIDTH = 0.26;
/** The share of a passage that several routes may fill together. */
const ALL_ROUTES_WIDTH = 0.84;
/** The width of a route under step numbers, as a share of a passage. */
const BAND_WIDTH = 0.7;
const BAND_PALENESS = 0.68;
/** A smooth line cuts corners, and so has only this share of the room that a straight one has. */
const ROOM_IN_BENDS = 0.6;
/** Routes closer together than this many pixels are too thin for their dashes to show. */
const LEAST_SPACING_FOR_DASHES = 2;
const LEAST_RADIUS_FOR_TEXT = 6;
/** A link that a lone route takes is drawn this many times as wide as the others. */
const TAKEN_LINK_BOLDNESS = 2;

/** Until a run is finished, its routes and numbers are left out. */
export function* overlayShapes(maze: Maze, layout: Layout, scene: Scene, isFinished: boolean = true): Iterable<Shape> {
  const { routes = [], numbers } = scene;
  yield* borderShapes(layout, routes.length);
  yield* seamShapes(layout);
  yield* linkShapes(layout);
  if (isFinished && routes.length === 1) yield* loneRouteShapes(routes[0], layout, numbers !== undefined);
  else if (isFinished) yield* parallelRouteShapes(routes, layout);
  yield* oneWayShapes(layout);
  yield* exitShapes(maze, layout, numbers !== undefined);
  if (isFinished && numbers) yield* numberShapes(numbers, layout, scene.heat ? INK : layout.ink);
  yield* endShapes(maze, layout, isFinished ? scene : { ends: endsOf(maze, scene) });
}

/** A line in the colour and dashes of a route's solver. */
export function styledLine({ algorithm }: Route, width: number, points: readonly number[]): Shape {
  const { color, dash } = routeStyle(algorithm);
  return { kind: 'line', color, width, dash: dash.map((length) => length * width), points };
}

function roomForRoutes({ markerSize, projection }: Layout): number {
  return projection.linesThrough ? markerSize * ROOM_IN_BENDS : markerSize;
}

function* loneRouteShapes(route: Route, layout: Layout, isUnderNumbers: boolean): Iterable<Shape> {
  const { markerSize } = layout;
  const color = layout.look.routeColor ?? routeStyle(route.algorithm).color;
  const pen = isUnderNumbers
    ? { color: tint(color, BAND_PALENESS, layout.background), width: roomForRoutes(layout) * BAND_WIDTH }
    : { color, width: Math.max(Math.min(markerSize, 2), markerSize * ROUTE_WIDTH) };
  for (const { isLink, points } of linesOfRoute(route, layout)) {
    if (isLink) yield dashedLine(layout, pen.color, points, TAKEN_LINK_BOLDNESS);
    else yield { kind: 'line', dash: [], points, ...pen };
  }
}

/** Each route is moved sideways by its own amount, so that all show where they share a passage. */
function* parallelRouteShapes(routes: readonly Route[], layout: Layout): Iterable<Shape> {
  const spacing = Math.min(layout.markerSize / 4, (roomForRoutes(layout) * ALL_ROUTES_WIDTH) / routes.length);
  const width = Math.max(1, spacing * 0.7);
  const showsDashes = spacing >= LEAST_SPACING_FOR_DASHES;
  for (const [index, route] of routes.entries()) {
    const offset = (index - (routes.length - 1) / 2) * spacing;
    for (const { points } of linesOfRoute(route, layout, offset, showsDashes)) yield styledLine(route, width, points);
  }
}

function* numberShapes(numbers: StepMap, layout: Layout, color: string): Iterable<Shape> {
  const digits = String(numbers.farthest).length;
  const size = Math.min(layout.passage * 0.42, (layout.passage * 0.8) / (digits * CHARACTER_WIDTH));
  for (let y = 0; y < numbers.height; y++) {
    for (let x = 0; x < numbers.width; x++) {
      const steps = numbers.at(x, y);
      if (steps === null) continue;
      yield { kind: 'text', color, text: String(steps), ...layout.centreOf({ x, y }), size, anchor: 'middle' };
    }
  }
}

function* endShapes(maze: Maze, layout: Layout, scene: Scene): Iterable<Shape> {
  const { start, goals } = endsOf(maze, scene);
  const ends = goals.map((point) => ({ point, letter: 'G', color: GOAL_COLOR }));
  if (start) ends.push({ point: start, letter: 'S', color: START_COLOR });
  const radius = Math.max(4, layout.markerSize * 0.42);
  for (const { point, letter, color } of ends) {
    const centre = layout.centreOf(point);
    const text = String(scene.numbers?.at(point.x, point.y) ?? letter);
    const size = Math.min(radius * 1.25, (radius * 1.6) / (text.length * CHARACTER_WIDTH));
    yield { kind: 'disc', color, ...centre, radius };
    if (radius >= LEAST_RADIUS_FOR_TEXT) yield { kind: 'text', color: PAPER, text, ...centre, size, anchor: 'middle' };
  }
}
