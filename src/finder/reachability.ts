import { runToEnd } from '../core/engine.js';
import { Goals } from '../core/goals.js';
import { BestFirst } from '../search/best-first.js';
import { Heuristic } from '../search/heuristic.js';
import type { SearchContext } from './context.js';

/** Whether any route would lead from one cell to another if some more were walls. */
export function hasRoute(context: SearchContext, start: number, goal: number, walls: readonly number[]): boolean {
  const regions = context.currentRegions();
  const areApart = walls.length > 0 ? regions.wouldSeparate(walls, start, goal) : !regions.areConnected(start, goal);
  if (areApart || !context.space.grid.isDirected) return !areApart;
  // Regions take no notice of what is one-way, so only a search can tell.
  let { space } = context;
  if (walls.length > 0) space = space.with({ open: space.open.slice() });
  for (const wall of walls) space.open[wall] = 0;
  const problem = { space, start, goals: new Goals([goal]) };
  const workspace = context.acquireWorkspace();
  const { status } = runToEnd(new BestFirst(problem, workspace, { heuristic: new Heuristic(problem), isGreedy: true }));
  context.releaseWorkspace(workspace);
  return status === 'found';
}
