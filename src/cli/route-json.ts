import {
  type Direction,
  type Ends,
  formatMoves,
  type Maze,
  type Path,
  type Point,
  type Route,
  type SearchTable,
  type StepMap,
} from '../index.js';
import { print } from './terminal.js';

const CHUNK_LENGTH = 1 << 16;

export interface RouteExtras {
  readonly chainZero?: Direction;
  readonly distances?: StepMap;
  readonly milliseconds?: number;
  readonly directions?: readonly string[];
  readonly waypoints?: readonly Point[];
  readonly table?: SearchTable;
}

/** The JSON text of a route, in pieces, so that a path of millions of cells is never held as objects. */
export function* routeJson(
  maze: Maze,
  ends: Ends,
  route: Route,
  { chainZero, distances, milliseconds, waypoints, directions, table }: RouteExtras,
): Iterable<string> {
  const { status, algorithm, start, goal, steps, cost, visited, seed, path, walk } = route;
  const { width, height } = maze.picture?.pixels ?? maze;
  const { startSource, goalSource } = ends;
  const head = {
    status,
    algorithm,
    width,
    height,
    start,
    goal,
    startSource,
    goalSource,
    steps,
    cost,
    visited,
    seed,
    milliseconds,
    waypoints,
    directions,
  };
  const unclosedHead = JSON.stringify(head).slice(0, -1);
  yield `${unclosedHead},"path":`;
  yield* pathJson(path);
  const chainCode = steps === null ? null : path.chainCode(chainZero);
  yield `,"chainCode":${JSON.stringify(chainCode)}`;
  if (chainCode !== null && hasOnlyStraightMoves(path)) yield `,"moves":"${formatMoves(path)}"`;
  if (table) yield* tableJson(table);
  if (walk) {
    yield ',"walk":';
    yield* pathJson(walk);
  }
  if (distances) {
    yield ',"distances":[';
    let separator = '';
    for (const row of distances.rows()) {
      yield separator + JSON.stringify(row);
      separator = ',';
    }
    yield ']';
  }
  yield '}';
}

function hasOnlyStraightMoves(path: Path): boolean {
  return !/[^0246]/.test(path.chainCode());
}

function* tableJson({ structure, truncated, rows }: SearchTable): Iterable<string> {
  yield `,"table":{"structure":"${structure}","truncated":${truncated},"rows":[`;
  for (const [index, row] of rows.entries()) yield `${index === 0 ? '' : ','}${JSON.stringify(row)}`;
  yield ']}';
}

function* pathJson(path: Path): Iterable<string> {
  let separator = '';
  yield '[';
  for (const { x, y } of path) {
    yield `${separator}{"x":${x},"y":${y}}`;
    separator = ',';
  }
  yield ']';
}

/** Prints pieces of text as one line. */
export async function printLine(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    await print(chunk);
    chunk = '';
  }
  await print(`${chunk}\n`);
}
