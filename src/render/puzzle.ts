import type { Route } from '../core/route.js';
import type { Maze } from '../maze/maze.js';
import type { Gate } from '../shapes/geometry.js';
import { beyondGate, gatesOf, linesToGates } from './gates.js';
import { Layout, VECTOR_CELL_SIZE } from './layout.js';
import type { Look } from './look.js';
import { ROUTE_WIDTH } from './overlay.js';
import { composePicture } from './picture.js';
import { routeStyle } from './route-style.js';
import type { Picture, Shape } from './shapes.js';

/** Answers are drawn in this solver's red, whichever found them. */
export const ANSWER_STYLE = 'dfs';
/** From a gate to its arrow. */
const ARROW_GAP = 0.25 * VECTOR_CELL_SIZE;
const ARROWS_PER_SIDE = 22;
const WEAVE_ANSWER_WALL = '#a3abb8';

/** A maze to be solved in pencil: an end on the rim gets a gap and an arrow, and any other a lettered disc. */
export function composePuzzle(maze: Maze, answer?: Route, look: Look = {}): Picture {
  const { entrance, exits, gates } = gatesOf(maze, maze.start, maze.goals.slice(0, 1));
  const options = {
    ...look,
    gates,
    cellSize: VECTOR_CELL_SIZE,
    ends: { start: entrance ? undefined : maze.startPoint, goals: exits.length > 0 ? [] : maze.goalPoints.slice(0, 1) },
    routes: answer && [{ ...answer, algorithm: ANSWER_STYLE }],
  };
  const layout = new Layout(maze, options);
  // A weave has twice the walls of other mazes. Printed in grey, its answer shows only if they are pale.
  const hasPaleWalls = answer && maze.geometry.hasGround && !look.wallColor && !look.background;
  const picture = composePicture(maze, hasPaleWalls ? { ...options, wallColor: WEAVE_ANSWER_WALL } : options);
  const arrowLength = Math.max(VECTOR_CELL_SIZE, Math.max(picture.width, picture.height) / ARROWS_PER_SIDE);

  function* shapes(): Iterable<Shape> {
    yield* picture.shapes;
    for (const gate of gates) yield* arrowShapes(layout, gate, gate === entrance, arrowLength);
    if (answer?.status === 'found') yield* answerThrough(layout, gates);
  }
  return { ...picture, shapes: shapes(), bleed: arrowLength };
}

function* arrowShapes(
  { projection, look, ink }: Layout,
  gate: Gate,
  pointsIn: boolean,
  length: number,
): Iterable<Shape> {
  const at = (along: number, across?: number): number[] => beyondGate(projection, gate, along, across);
  const near = ARROW_GAP;
  const far = ARROW_GAP + length;
  const tip = pointsIn ? near : far;
  const barbs = pointsIn ? near + length / 3 : far - length / 3;
  const line = { kind: 'line', color: look.wallColor ?? ink, width: length / 9, dash: [] } as const;
  yield { ...line, points: [...at(near), ...at(far)] };
  yield { ...line, points: [...at(barbs, -length / 4), ...at(tip), ...at(barbs, length / 4)] };
}

function answerThrough({ projection, look }: Layout, gates: readonly Gate[]): Shape[] {
  const color = look.routeColor ?? routeStyle(ANSWER_STYLE).color;
  const width = VECTOR_CELL_SIZE * ROUTE_WIDTH;
  return linesToGates(projection, gates).map((points) => ({ kind: 'line', color, width, dash: [], points }));
}
