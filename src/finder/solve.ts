import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import type { SolveOptions } from './options.js';
import { Pathfinder } from './pathfinder.js';
import type { Search } from './sliced-search.js';

/** Finds a route from `start` to `goal`, or to any of several goals. The grid is left as it was. */
export function solve(grid: Grid, start: Point, goal: Point | readonly Point[], options: SolveOptions = {}): Route {
  return new Pathfinder(grid, options).find(start, goal);
}

/** Sets up a search on a grid, to be run in slices. It takes what `solve` takes. */
export function createSearch(
  grid: Grid,
  start: Point,
  goal: Point | readonly Point[],
  options: SolveOptions = {},
): Search {
  return new Pathfinder(grid, options).createSearch(start, goal);
}
