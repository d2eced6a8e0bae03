import { runToEnd } from '../core/engine.js';
import { countsUpward, placeOfPoint } from '../core/frame.js';
import { Goals } from '../core/goals.js';
import { type Maze, movesIn } from '../core/maze.js';
import type { Diagonal } from '../core/moves.js';
import { isInside, type Point } from '../core/point.js';
import type { StepMap } from '../core/route.js';
import { BreadthFirst } from './bfs.js';
import { findEnds } from './ends.js';

export interface StepMapOptions {
  /** The start, in the maze's coordinates. By default, the one that `findEnds` chooses. */
  readonly from?: Point;
  readonly diagonal?: Diagonal;
}

/** Floods a maze breadth-first from its start, and numbers everything that can be reached. */
export function stepMap(maze: Maze, { from, diagonal }: StepMapOptions = {}): StepMap {
  const start = findEnds(maze, { from, to: from }).start;
  const { grid, width, height } = maze;
  const moves = movesIn(maze, diagonal);
  const steps = new Int32Array(grid.open.length).fill(-1);
  const { x, y } = maze.toCell(start);
  if (grid.isOpen(x, y)) {
    const query = { grid, moves, start: grid.cellAt(x, y), goals: new Goals([]) };
    runToEnd(new BreadthFirst(query, steps));
  }
  const cellsPerStep = maze.frame.kind === 'rooms' ? 2 : 1;
  const most = steps.reduce((highest, each) => Math.max(highest, each), 0);
  const atPlace = (place: Point): number | null => {
    if (!isInside(maze, place.x, place.y)) return null;
    const cell = maze.cellOfPlace(place);
    const found = steps[grid.cellAt(cell.x, cell.y)];
    return found < 0 ? null : found / cellsPerStep;
  };
  return {
    width,
    height,
    farthest: Math.floor(most / cellsPerStep),
    at: (x, y) => atPlace(placeOfPoint(maze.frame, maze, { x, y })),
    *rows(): Iterable<(number | null)[]> {
      for (let row = 0; row < height; row++) {
        const y = countsUpward(maze.frame) ? height - 1 - row : row;
        yield Array.from({ length: width }, (_, x) => atPlace({ x, y }));
      }
    },
  };
}
