import type { Query } from '../core/engine.js';

import type { Algorithm } from './solvers.js';

/** Beyond this, breadth-first search is chosen for its two bits a cell. */
const MOST_CELLS_FOR_SPEED = 100_000_000;

/** The solver behind `auto`, where no index answers. Every choice gives a cheapest route. */
export function chooseSolver({ grid, moves, goals, maxCost }: Query): Algorithm {
  if (grid.weighted) return 'astar';
  if (moves.rule !== 'never') return 'jps';
  // All moves cost the same, so the fewest steps are the cheapest route.
  const spreadsAnyway = goals.cells.length > 1 || grid.open.length > MOST_CELLS_FOR_SPEED;
  return spreadsAnyway && maxCost === undefined ? 'bfs' : 'astar';
}
