import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { Maze } from '../maze/maze.js';
import { Layout, VECTOR_CELL_SIZE } from './layout.js';
import { ROUTE_WIDTH } from './overlay.js';
import { INK } from './palette.js';
import { composePicture } from './picture.js';
import { routeStyle } from './route-style.js';
import type { Picture, Shape } from './shapes.js';

const UP: Point = { x: 0, y: -1 };
const DOWN: Point = { x: 0, y: 1 };
const LEFT: Point = { x: -1, y: 0 };
const RIGHT: Point = { x: 1, y: 0 };

/** Answers are drawn in this solver's red, whichever found them. */
const ANSWER_STYLE = 'dfs';
/** From the middle of an end to its arrow. */
const ARROW_DISTANCE = 0.75 * VECTOR_CELL_SIZE;
const ARROWS_PER_SIDE = 22;

/** An end on the rim of a maze. */
interface Door {
  readonly cell: Point;
  readonly outward: Point;
  readonly isEntrance: boolean;
}

function doorAt({ geometry }: Maze, cell: Point | undefined, isEntrance: boolean): Door | undefined {
  if (!cell) return undefined;
  const bestFirst = isEntrance ? [UP, LEFT, RIGHT, DOWN] : [DOWN, RIGHT, LEFT, UP];
  const outward = bestFirst.find((move) => geometry.facesOutside(cell, move));
  return outward && { cell, outward, isEntrance };
}

/** A copy of the maze without marks, and with a gap in the wall at each door. */
function withGaps(maze: Maze, doors: readonly Door[]): Maze {
  const grid = maze.grid.clone();
  if (maze.geometry.hasThinWalls) {
    for (const { cell, outward } of doors) grid.setWall(cell.x + outward.x, cell.y + outward.y, false);
  }
  return new Maze(grid, { frame: maze.frame });
}

/** A maze to be solved in pencil: an end on the rim gets a gap and an arrow, and any other a lettered disc. */
export function composePuzzle(maze: Maze, answer?: Route): Picture {
  const entrance = doorAt(maze, maze.start, true);
  const exit = doorAt(maze, maze.goals[0], false);
  const doors = [entrance, exit].filter((door) => door !== undefined);
  const opened = withGaps(maze, doors);
  const options = {
    cellSize: VECTOR_CELL_SIZE,
    ends: { start: entrance ? undefined : maze.startPoint, goals: exit ? [] : maze.goalPoints.slice(0, 1) },
    routes: answer && [{ ...answer, algorithm: ANSWER_STYLE }],
  };
  const { projection } = new Layout(opened, options);
  const picture = composePicture(opened, options);
  const arrowLength = Math.max(VECTOR_CELL_SIZE, Math.max(picture.width, picture.height) / ARROWS_PER_SIDE);

  function* shapes(): Iterable<Shape> {
    yield* picture.shapes;
    for (const door of doors) {
      const centre = projection.centreOf(door.cell);
      yield* arrowShapes(door, centre, arrowLength);
      if (answer) yield answerThrough(door, centre);
    }
  }
  return { ...picture, shapes: shapes(), bleed: arrowLength };
}

/** The x and y that lie `along` out through a door from its centre, and `across` to the side. */
function beyond({ outward }: Door, centre: Point, along: number, across: number = 0): number[] {
  return [centre.x + outward.x * along + outward.y * across, centre.y + outward.y * along + outward.x * across];
}

function* arrowShapes(door: Door, centre: Point, length: number): Iterable<Shape> {
  const at = (along: number, across?: number): number[] => beyond(door, centre, along, across);
  const near = ARROW_DISTANCE;
  const far = ARROW_DISTANCE + length;
  const tip = door.isEntrance ? near : far;
  const barbs = door.isEntrance ? near + length / 3 : far - length / 3;
  const line = { kind: 'line', color: INK, width: length / 9, dash: [] } as const;
  yield { ...line, points: [...at(near), ...at(far)] };
  yield { ...line, points: [...at(barbs, -length / 4), ...at(tip), ...at(barbs, length / 4)] };
}

/** Carries the answer on from the middle of an end to its gap. */
function answerThrough(door: Door, centre: Point): Shape {
  const { color } = routeStyle(ANSWER_STYLE);
  const points = [centre.x, centre.y, ...beyond(door, centre, VECTOR_CELL_SIZE / 2)];
  return { kind: 'line', color, width: VECTOR_CELL_SIZE * ROUTE_WIDTH, dash: [], points };
}
