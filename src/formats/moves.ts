// Gives a maze that was just read the hexagons, wrapping and links that the read options ask for.
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { type GridOptions, periodOf } from '../core/layout.js';
import { type Point, samePoint } from '../core/point.js';
import { snapToPlace } from '../maze/given-points.js';
import { isOpenAt, Maze } from '../maze/maze.js';
import { moveErrors, moveWarnings } from '../messages/en/formats/moves.js';
import { gridErrors } from '../messages/en/grid.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import { unitLength } from '../shapes/frame.js';
import { exitsIn, sidesOf } from './exits.js';
import type { GivenLink, MoveOptions } from './options.js';
import { withNotes } from './source.js';

/** It may edit the grid of `read`, which nothing else must hold. */
export function withMoves(read: Maze, { hex, wrap, links = [] }: MoveOptions): Maze {
  if (!Array.isArray(links)) throw new MazeError('invalid-option', moveErrors.badLinks({ value: quote(links) }));
  const maze = laidOut(read, { hex: hex ?? read.grid.hex, wrap: wrap ?? read.grid.wrap });
  const linkWarnings = links.flatMap((link) => addLink(maze, link));
  return withNotes(maze, [...layoutWarnings(read.grid, maze.grid), ...linkWarnings]);
}

function laidOut(maze: Maze, layout: GridOptions): Maze {
  if (layout.hex === maze.grid.hex && layout.wrap === maze.grid.wrap) return maze;
  const isMadeOfPixels = maze.picture !== undefined || maze.frame.kind === 'metres';
  if (layout.hex && isMadeOfPixels) throw new MazeError('unsupported', moveErrors.pixelsAreSquare());
  const relaid = new Maze(maze.grid.laidOutAs(layout), maze);
  checkExits(relaid);
  return relaid;
}

/** Hexagons have only six of the eight sides. */
function checkExits(maze: Maze): void {
  const sides = sidesOf(maze.grid);
  for (const cell of exitsIn(maze.grid)) {
    const direction = cell.directions.find((each) => !sides.includes(each));
    if (direction === undefined) continue;
    throw new MazeError('invalid-option', moveErrors.noSuchSide({ point: maze.toPoint(cell), direction, sides }));
  }
}

function* layoutWarnings(before: Grid, after: Grid): Iterable<Message> {
  for (const option of ['hex', 'wrap'] as const) {
    const [stored, given] = [before[option], after[option]];
    if (stored && given && stored !== given) yield moveWarnings.overridden({ option, stored, given });
  }
  if (after.wrap === before.wrap) return;
  for (const axis of ['x', 'y'] as const) {
    if (periodOf(after, axis) && hasClosedEdge(after, axis)) yield moveWarnings.closedSeam({ axis });
  }
}

/** Whether the first or the last line of cells along an axis is all wall. */
function hasClosedEdge(grid: Grid, axis: 'x' | 'y'): boolean {
  const [length, last] = axis === 'x' ? [grid.height, grid.width - 1] : [grid.width, grid.height - 1];
  function isClosed(edge: number): boolean {
    for (let along = 0; along < length; along++) {
      if (axis === 'x' ? grid.isOpen(edge, along) : grid.isOpen(along, edge)) return false;
    }
    return true;
  }
  return isClosed(0) || isClosed(last);
}

/** Returns a warning for each end that is a wall. */
function addLink(maze: Maze, link: GivenLink): Message[] {
  const ends = [checkedEnd(maze, link?.from), checkedEnd(maze, link.to)];
  const [from, to] = ends.map((end) => maze.toCell(end));
  if (samePoint(from, to)) throw new MazeError('invalid-point', moveErrors.linkToItself({ point: ends[0] }));
  maze.grid.addLink(from, to, { cost: costOnGrid(maze, link.cost), oneWay: link.oneWay });
  return ends.filter((end) => !isOpenAt(maze, end)).map((point) => moveWarnings.linkOnWall({ point }));
}

function checkedEnd(maze: Maze, point: Point): Point {
  try {
    return snapToPlace(maze, point, 'point');
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    throw new MazeError(error.code, moveErrors.inLink({ cause: error.detail }));
  }
}

/** A link's cost is given as a route's is, in the maze's own units. Without one, it costs as much as a step. */
function costOnGrid({ frame }: Maze, cost: number | undefined): number {
  if (cost === undefined) return 1;
  if (Number.isFinite(cost) && cost >= 0) return cost / unitLength(frame);
  throw new MazeError('invalid-cost', gridErrors.badLinkCost({ value: quote(cost) }));
}
