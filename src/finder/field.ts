import { runToEnd } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import { NO_PATH, type Path } from '../core/path.js';
import { isInside, type Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { BestFirst } from '../search/best-first.js';
import { Workspace } from '../search/workspace.js';
import type { SearchContext } from './context.js';
import type { QueryRules } from './options.js';
import { spaceWithRules } from './surcharge.js';

export interface FieldOptions extends QueryRules {
  /** Cells that cost more than this are left out. */
  readonly maxCost?: number;
  /** Follows edits of the grid, and repairs only the part that they change. */
  readonly live?: boolean;
}

/** The cheapest way from every cell to its nearest goal. Unless it is live, it holds for the grid as it was. */
export interface Field {
  /** Null on a wall, outside the grid, and where no goal can be reached. */
  costAt(x: number, y: number): number | null;
  /** The cell to move to; null at a goal, and where there is no cost. */
  next(x: number, y: number): Point | null;
  /** The whole way; empty where there is no cost. */
  pathFrom(x: number, y: number): Path;
}

/** `sinks` are the cells of the goals, of which those on walls count once they are opened. */
export function flowField(context: SearchContext, sinks: readonly number[], options: FieldOptions): Field {
  const { maxCost, live } = options;
  const space = spaceWithRules(context, options);
  const { grid } = space;
  const workspace = new Workspace(space);
  const begin = (): BestFirst =>
    new BestFirst({ space, start: sinks[0], goals: NO_GOALS, maxCost }, workspace, { sinks });
  let search = begin();
  let { revision } = grid;
  runToEnd(search);

  function repair(): void {
    const edits = grid.editsSince(revision);
    const isRepaired = edits && search.adapt(edits, NO_GOALS);
    if (!isRepaired) search = begin();
    revision = grid.revision;
    runToEnd(search);
  }

  function costAt(x: number, y: number): number | null {
    if (live && context.catchUp().grid.revision !== revision) repair();
    const cell = grid.cellAt(x, y);
    return isInside(grid, x, y) && search.tree.has(cell) ? search.tree.costs[cell] : null;
  }

  return {
    costAt,
    next(x: number, y: number): Point | null {
      const next = costAt(x, y) === null ? undefined : search.parentOf(grid.cellAt(x, y));
      return next === undefined ? null : grid.pointAt(next);
    },
    pathFrom: (x: number, y: number): Path => (costAt(x, y) === null ? NO_PATH : search.pathFrom(grid.cellAt(x, y))),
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
