import { DX, DY, turn } from '../core/directions.js';
import { runToEnd } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import { NO_PATH, type Path, PathBuilder } from '../core/path.js';
import { isInside, type Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { BestFirst } from '../search/best-first.js';
import type { Workspace } from '../search/workspace.js';

/** The cheapest way from every cell to its nearest goal, on the grid as it was when the field was made. */
export interface Field {
  /** Null on a wall, outside the grid, and where no goal can be reached. */
  costAt(x: number, y: number): number | null;
  /** The cell to move to; null at a goal, and where there is no cost. */
  next(x: number, y: number): Point | null;
  /** The whole way; empty where there is no cost. */
  pathFrom(x: number, y: number): Path;
}

export function flowField(space: Space, workspace: Workspace, sinks: readonly number[], maxCost?: number): Field {
  const { grid } = space;
  const costs = new Float64Array(grid.open.length).fill(-1);
  const directions = new Uint8Array(grid.open.length);
  const onExpand = (cell: number, cost: number, direction: number): void => {
    costs[cell] = cost;
    directions[cell] = turn(direction, 4);
  };
  runToEnd(new BestFirst({ space, start: -1, goals: NO_GOALS, maxCost }, workspace, { sinks, onExpand }));
  const costAt = (x: number, y: number): number | null =>
    isInside(grid, x, y) && costs[grid.cellAt(x, y)] >= 0 ? costs[grid.cellAt(x, y)] : null;
  return {
    costAt,
    next(x: number, y: number): Point | null {
      const direction = directions[grid.cellAt(x, y)];
      return costAt(x, y) ? { x: x + DX[direction], y: y + DY[direction] } : null;
    },
    pathFrom(x: number, y: number): Path {
      if (costAt(x, y) === null) return NO_PATH;
      const builder = new PathBuilder(grid.cellAt(x, y), grid.stride);
      while (costs[builder.last] > 0) builder.move(directions[builder.last]);
      return builder.build();
    },
  };
}

export interface Reachable extends Point {
  readonly cost: number;
}

/** The cells that cost at most `maxCost` to reach, cheapest first. */
export function cellsInRange(space: Space, workspace: Workspace, start: number, maxCost?: number): Reachable[] {
  const cells: Reachable[] = [];
  const onExpand = (cell: number, cost: number): void => {
    const { x, y } = space.grid.pointAt(cell);
    cells.push({ x, y, cost });
  };
  runToEnd(new BestFirst({ space, start, goals: NO_GOALS, maxCost }, workspace, { onExpand }));
  return cells;
}
