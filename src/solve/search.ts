import { directionNamed } from '../core/directions.js';
import { LARGEST_BUDGET, type Outcome } from '../core/engine.js';
import { MazeError, quote } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { NO_PATH, pathCost } from '../core/path.js';
import { checkPoint, type Point, pointList } from '../core/point.js';
import { resolveSeed } from '../core/random.js';
import type { Route } from '../core/route.js';
import { smoothPath } from '../search/sight.js';
import { Attempt, distanceBetween, type Errand } from './attempt.js';
import { checkFindOptions, type FindOptions, type SolveOptions } from './options.js';
import type { Settings } from './solvers.js';
import { Terrain } from './terrain.js';

/** A search that can be run a slice at a time. If the grid was edited since the last slice, it starts again. */
export interface Search {
  /** Works through at most `budget` cells or moves, and returns the route once it is known. */
  run(budget: number): Route | undefined;
  /** Works to the end. */
  run(): Route;
  /** Works for about this long, and returns the route once it is known. */
  runFor(milliseconds: number): Route | undefined;
  /** Grid cells reached so far. */
  readonly visited: number;
  /** Working memory in bytes, not counting the grid, the route or the trace. */
  readonly bytes: number;
}

/** The work between two looks at the clock. */
const TIMED_SLICE = 128;

export function checkedGoals(grid: Grid, goal: Point | readonly Point[]): Point[] {
  const goals = pointList(goal);
  if (goals.length === 0) throw new MazeError('invalid-point', 'the list of goals is empty');
  for (const each of goals) checkPoint(grid, each, 'goal');
  return goals.map(({ x, y }) => ({ x, y }));
}

export class GridSearch implements Search {
  attempt!: Attempt;
  private readonly terrain: Terrain;
  private readonly errand: Errand;
  private readonly seed: number;
  private readonly heading: number | undefined;
  /** Its workspace is on loan until the route is known. */
  private settings!: Settings;
  private revision = -1;
  private route: Route | undefined;

  constructor(terrain: Terrain, start: Point, goal: Point | readonly Point[], options: FindOptions, pitch: number = 1) {
    checkPoint(terrain.grid, start, 'start');
    const goals = checkedGoals(terrain.grid, goal);
    checkFindOptions(options);
    this.terrain = terrain;
    this.errand = { ...options, start: { x: start.x, y: start.y }, goals, pitch };
    this.seed = resolveSeed(options.seed);
    this.heading = options.heading === undefined ? undefined : directionNamed('heading', options.heading);
    terrain.catchUp();
    this.begin();
  }

  get visited(): number {
    return this.attempt.visited;
  }

  get bytes(): number {
    return this.attempt.engine?.bytes ?? 0;
  }

  run(): Route;
  run(budget: number): Route | undefined;
  run(budget: number = Number.POSITIVE_INFINITY): Route | undefined {
    if (!(budget >= 1)) {
      throw new MazeError('invalid-option', `a budget is a number of cells from 1 up, not ${quote(budget)}`);
    }
    this.terrain.catchUp();
    if (this.revision !== this.terrain.grid.revision) this.restart();
    const { attempt } = this;
    for (let left = Math.floor(budget); left > 0 && !attempt.outcome; left -= LARGEST_BUDGET) {
      attempt.advance(Math.min(left, LARGEST_BUDGET) | 0);
    }
    if (attempt.outcome && !this.route) {
      this.route = this.routeOf(attempt.outcome);
      this.terrain.takeBack(this.settings.workspace);
    }
    return this.route;
  }

  runFor(milliseconds: number): Route | undefined {
    if (!(milliseconds >= 0)) {
      throw new MazeError('invalid-option', `a time budget is milliseconds from 0 up, not ${quote(milliseconds)}`);
    }
    const deadline = performance.now() + milliseconds;
    let route = this.run(TIMED_SLICE);
    while (!route && performance.now() < deadline) route = this.run(TIMED_SLICE);
    return route;
  }

  private restart(): void {
    if (this.errand.onMove && this.visited > 1) {
      const mend = 'start a new search from where the walker stands';
      throw new MazeError('unsupported', `the grid was edited after moves were handed out; ${mend}`);
    }
    this.begin();
  }

  private begin(): void {
    const { terrain, errand, seed, heading } = this;
    const workspace = this.settings && !this.route ? this.settings.workspace : terrain.lend();
    this.settings = { seed, heading, onMove: errand.onMove, pitch: errand.pitch, workspace };
    this.route = undefined;
    this.attempt = new Attempt(terrain, errand, this.settings);
    this.revision = terrain.grid.revision;
  }

  private routeOf({ status, path, totals }: Outcome): Route {
    const { grid } = this.terrain;
    const { start, goals, smooth } = this.errand;
    const { algorithm, visited } = this.attempt;
    const seed = algorithm === 'random-dfs' ? { seed: this.seed } : undefined;
    if (status !== 'found' && status !== 'partial') {
      const walk = path && { walk: path };
      return {
        status,
        algorithm,
        start,
        goal: goals[0],
        path: NO_PATH,
        steps: null,
        cost: null,
        visited,
        ...walk,
        ...seed,
      };
    }
    const end = grid.pointAt(path ? path.corners[path.corners.length - 1] : (totals?.end ?? 0));
    const goal = goals.reduce((best, each) => (distanceBetween(each, end) < distanceBetween(best, end) ? each : best));
    if (!path)
      return {
        status,
        algorithm,
        start,
        goal,
        path: NO_PATH,
        steps: totals?.steps ?? 0,
        cost: totals?.cost ?? 0,
        visited,
      };
    const route = { status, algorithm, start, goal, path, steps: path.length - 1, cost: pathCost(grid, path), visited };
    return smooth || seed ? { ...route, ...seed, ...(smooth && { smoothed: smoothPath(grid, path) }) } : route;
  }
}

/** Sets up a search on a grid, to be run in slices. It takes what `solve` takes. */
export function createSearch(
  grid: Grid,
  start: Point,
  goal: Point | readonly Point[],
  options: SolveOptions = {},
): Search {
  return new GridSearch(new Terrain(grid, options), start, goal, options);
}

/** Finds a route from `start` to `goal`, or to any of several goals. The grid is left as it was. */
export function solve(grid: Grid, start: Point, goal: Point | readonly Point[], options: SolveOptions = {}): Route {
  return createSearch(grid, start, goal, options).run();
}
