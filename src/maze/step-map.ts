import { runToEnd } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import { isInside, type Point } from '../core/point.js';
import type { StepMap } from '../core/route.js';
import type { Diagonal } from '../core/space.js';
import { breadthFirst } from '../search/bfs.js';
import { countsUpward, placeOfPoint } from '../shapes/frame.js';
import { findEnds } from './ends.js';
import { type Maze, spaceOf } from './maze.js';

export interface StepMapOptions {
  /** The start, in the maze's coordinates. By default, the one that `findEnds` chooses. */
  readonly from?: Point;
  readonly diagonal?: Diagonal;
}

/** Floods a maze breadth-first from its start, and numbers everything that can be reached. */
export function stepMap(maze: Maze, { from, diagonal }: StepMapOptions = {}): StepMap {
  const start = findEnds(maze, { from, to: from }).start;
  const { grid, geometry, width, height } = maze;
  const space = spaceOf(maze, diagonal);
  const steps = new Int32Array(grid.open.length).fill(-1);
  const { x, y } = maze.toCell(start);
  if (grid.isOpen(x, y)) {
    runToEnd(breadthFirst({ space, start: grid.cellAt(x, y), goals: NO_GOALS }, steps));
  }
  const most = steps.reduce((highest, each) => Math.max(highest, each), 0);
  const atPlace = (place: Point): number | null => {
    if (!isInside(maze, place.x, place.y)) return null;
    const found = steps[geometry.cellAt(place.x, place.y)];
    return found < 0 ? null : found / geometry.movesPerStep;
  };
  return {
    width,
    height,
    farthest: Math.floor(most / geometry.movesPerStep),
    at: (x, y) => atPlace(placeOfPoint(maze.frame, maze, { x, y })),
    *rows(): Iterable<(number | null)[]> {
      for (let row = 0; row < height; row++) {
        const y = countsUpward(maze.frame) ? height - 1 - row : row;
        yield Array.from({ length: width }, (_, x) => atPlace({ x, y }));
      }
    },
  };
}
