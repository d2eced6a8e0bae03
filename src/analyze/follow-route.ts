// Walks a written route, and says what is wrong with the first step that cannot be taken.
import { directionNames, isDiagonal } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { hasSide, pointBeside, wrapped } from '../core/layout.js';
import { LINK } from '../core/path.js';
import { isInside, type Point } from '../core/point.js';
import { ALL_DIRECTIONS } from '../core/space.js';
import { exerciseErrors, routeFaults } from '../messages/en/exercises.js';
import type { Message } from '../messages/message.js';
import { placeOfPoint } from '../shapes/frame.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import type { PlaceGraph, Step } from './place-graph.js';
import type { WrittenRoute } from './written-route.js';

export type Walk =
  { readonly reason?: undefined; readonly price: number } | { readonly reason: Message; readonly faultAt: number };

/** Where a walk stands, and the number of the step that it is about to take. */
interface Position {
  readonly cell: number;
  readonly step: number;
}

export function stepsIn(route: WrittenRoute): number {
  return route.form === 'points' ? Math.max(0, route.points.length - 1) : route.headings.length;
}

/** A route that stops short has its fault at the step that is missing. */
export function followRoute(graph: PlaceGraph, route: WrittenRoute): Walk {
  const start = graph.pointOf(graph.start);
  if (!graph.isOpen(graph.start)) return { reason: routeFaults.startOnWall({ start }), faultAt: 1 };
  const [first] = route.form === 'points' ? route.points : [];
  if (first && cellAt(graph, first) !== graph.start) {
    return { reason: routeFaults.wrongStart({ point: first, start }), faultAt: 1 };
  }
  const steps = stepsIn(route);
  let cell = graph.start;
  let price = 0;
  for (let step = 1; step <= steps; step++) {
    const here = { cell, step };
    const taken =
      route.form === 'points'
        ? stepTo(graph, here, route.points[step])
        : stepAlong(graph, here, route.headings[step - 1]);
    if (!('cell' in taken)) return { reason: taken, faultAt: step };
    cell = taken.cell;
    price += taken.price;
  }
  if (graph.goals.has(cell)) return { price };
  return { reason: routeFaults.unfinished({ step: steps + 1, from: graph.pointOf(cell) }), faultAt: steps + 1 };
}

/** Undefined for a point that is no place of the maze. */
function cellAt({ maze }: PlaceGraph, point: Point): number | undefined {
  const { x, y } = placeOfPoint(maze.frame, maze, point);
  return isInside(maze, x, y) ? maze.geometry.cellAt(x, y) : undefined;
}

function sidesOf({ maze: { geometry } }: PlaceGraph, cell: number): number[] {
  if (geometry instanceof ShapedRooms)
    return geometry.sidesOf(geometry.placeAt(cell)).map(({ direction }) => direction);
  return ALL_DIRECTIONS.filter((direction) => hasSide(geometry.hex, direction));
}

/** The place across a side, whether or not a step leads there; undefined beyond the edge. */
function cellBeside({ maze: { geometry } }: PlaceGraph, cell: number, direction: number): number | undefined {
  const place = geometry.placeAt(cell);
  const side =
    geometry instanceof ShapedRooms ? geometry.sidesOf(place).find((each) => each.direction === direction) : undefined;
  const { x, y } = side?.to ?? wrapped(geometry, pointBeside(geometry.hex, place, direction));
  return isInside(geometry, x, y) ? geometry.cellAt(x, y) : undefined;
}

function stepAlong(graph: PlaceGraph, here: Position, heading: number): Step | Message {
  const [taken, another] = graph.steps(here.cell).filter((step) => step.heading === heading);
  if (taken && !another) return taken;
  if (heading !== LINK) return obstacle(graph, here, heading);
  const place = { step: here.step, from: graph.pointOf(here.cell) };
  if (another) throw new MazeError('bad-syntax', exerciseErrors.severalLinks(place));
  return routeFaults.noLink(place);
}

function stepTo(graph: PlaceGraph, here: Position, to: Point): Step | Message {
  const target = cellAt(graph, to);
  const taken = graph.neighbours(here.cell).find(({ cell }) => cell === target);
  if (taken) return taken;
  const leap = { step: here.step, from: graph.pointOf(here.cell), to };
  if (target === undefined) return routeFaults.notAPlace(leap);
  if (target === here.cell) return routeFaults.staysPut(leap);
  const sides = sidesOf(graph, here.cell);
  const straightFirst = sides.sort((a, b) => Number(isDiagonal(a)) - Number(isDiagonal(b)));
  const side = straightFirst.find((direction) => cellBeside(graph, here.cell, direction) === target);
  return side === undefined ? routeFaults.jumps(leap) : obstacle(graph, here, side);
}

/** Why no step leads this way. */
function obstacle(graph: PlaceGraph, { cell, step }: Position, direction: number): Message {
  const { space } = graph;
  const { grid } = space;
  const move = { step, from: graph.pointOf(cell), direction: directionNames[direction] };
  const isAcrossCorner = isDiagonal(direction) && !grid.hex;
  if (!sidesOf(graph, cell).includes(direction)) return routeFaults.noSide(move);
  if (graph.maze.geometry instanceof ShapedRooms) return routeFaults.crossesWall(move);
  if (isAcrossCorner && !space.hasDiagonals) return routeFaults.diagonal(move);
  const hasWallBetween = graph.maze.geometry.movesPerStep > 1 && !graph.isOpen(space.cellBeside(cell, direction));
  if (hasWallBetween) return routeFaults.crossesWall(move);
  const target = cellBeside(graph, cell, direction);
  if (target === undefined) return routeFaults.leavesMaze(move);
  if (target === cell) return routeFaults.staysPut(move);
  if (!graph.isOpen(target)) return routeFaults.entersWall({ ...move, to: graph.pointOf(target) });
  const { x, y } = grid.pointAt(cell);
  const hasExit = grid.getExits(x, y)?.includes(move.direction) ?? true;
  return hasExit && isAcrossCorner
    ? routeFaults.cutsCorner({ ...move, rule: space.diagonal })
    : routeFaults.noExit(move);
}
