import type { Grid } from '../core/grid.js';
import type { Diagonal } from '../core/moves.js';
import type { Algorithm } from './solvers.js';

/** The solver behind `auto`. Every choice gives a cheapest route. */
export function chooseSolver(grid: Grid, diagonal: Diagonal): Algorithm {
  // When all moves cost the same, the fewest steps are the cheapest route, and no heap is needed.
  return diagonal === 'never' && !grid.weighted ? 'bfs' : 'astar';
}
