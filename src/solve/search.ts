import { type Direction, directionNamed } from '../core/directions.js';
import { type Engine, LARGEST_BUDGET, type Outcome } from '../core/engine.js';
import { MazeError, quote, rowNamed } from '../core/errors.js';
import { Goals } from '../core/goals.js';
import type { Grid } from '../core/grid.js';
import { checkGrid } from '../core/maze.js';
import { type Diagonal, Moves } from '../core/moves.js';
import { NO_PATH, pathCost } from '../core/path.js';
import { checkPoint, type Point, pointList } from '../core/point.js';
import { resolveSeed } from '../core/random.js';
import type { Route } from '../core/route.js';
import type { Trace } from '../core/trace.js';
import { chooseSolver } from './auto.js';
import { type Algorithm, type RunnableSolver, runnableSolvers, type Settings, solvers } from './solvers.js';

export interface SolveOptions {
  /** `auto` unless given. */
  readonly algorithm?: Algorithm;
  /** `never` unless given. */
  readonly diagonal?: Diagonal;
  /** For `random-dfs`. If it is left out, one is chosen, and the route reports it. */
  readonly seed?: number;
  /** For tracking: the direction in which the start was entered. */
  readonly heading?: Direction;
  /** Records each thing that the solver does. */
  readonly trace?: Trace;
  /** For solvers that only feel their neighbours: takes each move, so that the walk is not kept. */
  readonly onMove?: (to: Point, direction: Direction) => void;
}

/** A search that can be run a slice at a time. */
export interface Search {
  /**
   * Works through at most `budget` cells or moves, and returns the route once it is known.
   * If the grid was edited since the last slice, the search starts again.
   */
  run(budget: number): Route | undefined;
  /** Works to the end. */
  run(): Route;
  /** Grid cells reached so far. */
  readonly visited: number;
  /** Working memory in bytes, not counting the grid, the route or the trace. */
  readonly bytes: number;
}

export class GridSearch implements Search {
  private readonly grid: Grid;
  private readonly start: Point;
  private readonly goals: readonly Point[];
  private readonly algorithm: Algorithm;
  private readonly moves: Moves;
  private readonly trace: Trace | undefined;
  private readonly settings: Settings;
  private solver!: RunnableSolver;
  private revision = -1;
  private route: Route | undefined;
  /** Absent when an end is on a wall. */
  engine: Engine | undefined;

  constructor(grid: Grid, start: Point, goal: Point | readonly Point[], options: SolveOptions) {
    const { algorithm = 'auto', heading, onMove } = options;
    checkGrid(grid);
    checkPoint(grid, start, 'start');
    const goals = pointList(goal);
    if (goals.length === 0) throw new MazeError('invalid-point', 'the list of goals is empty');
    for (const each of goals) checkPoint(grid, each, 'goal');
    if (rowNamed('algorithm', algorithm, solvers).sees === 'map' && onMove) {
      const walkers = solvers.filter(({ sees }) => sees === 'neighbours').map(({ name }) => name);
      throw new MazeError('invalid-option', `onMove needs a solver that walks: ${walkers.join(', ')}`);
    }
    this.grid = grid;
    this.start = { x: start.x, y: start.y };
    this.goals = goals.map(({ x, y }) => ({ x, y }));
    this.algorithm = algorithm;
    this.moves = new Moves(grid, options.diagonal);
    this.trace = options.trace;
    this.settings = {
      seed: resolveSeed(options.seed),
      heading: heading === undefined ? undefined : directionNamed('heading', heading),
      onMove,
    };
    this.begin();
  }

  get visited(): number {
    return this.engine?.visited ?? 0;
  }

  get bytes(): number {
    return this.engine?.bytes ?? 0;
  }

  run(): Route;
  run(budget: number): Route | undefined;
  run(budget: number = Number.POSITIVE_INFINITY): Route | undefined {
    if (!(budget >= 1)) {
      throw new MazeError('invalid-option', `a budget is a number of cells from 1 up, not ${quote(budget)}`);
    }
    if (this.revision !== this.grid.revision) this.restart();
    for (let left = Math.floor(budget); left > 0 && !this.route; left -= LARGEST_BUDGET) {
      const outcome = this.engine?.advance(Math.min(left, LARGEST_BUDGET) | 0);
      if (outcome) this.route = this.routeOf(outcome);
    }
    return this.route;
  }

  private restart(): void {
    if (this.settings.onMove && this.visited > 1) {
      const mend = 'start a new search from where the walker stands';
      throw new MazeError('unsupported', `the grid was edited after moves were handed out; ${mend}`);
    }
    this.begin();
  }

  private begin(): void {
    const { grid, moves, trace } = this;
    const name = this.algorithm === 'auto' ? chooseSolver(grid, moves.rule) : this.algorithm;
    this.solver = rowNamed('algorithm', name, runnableSolvers);
    this.revision = grid.revision;
    trace?.begin(grid.stride);
    const start = grid.cellAt(this.start.x, this.start.y);
    const goals = this.goals.map(({ x, y }) => grid.cellAt(x, y)).filter((cell) => grid.open[cell] === 1);
    const isBlocked = grid.open[start] === 0 || goals.length === 0;
    this.engine = isBlocked
      ? undefined
      : this.solver.start({ grid, moves, start, goals: new Goals(goals), trace }, this.settings);
    this.route = isBlocked ? this.routeOf({ status: 'blocked' }) : undefined;
  }

  private routeOf({ status, path, totals }: Outcome): Route {
    const { grid, start, visited } = this;
    const { name: algorithm, isRandom } = this.solver;
    const seed = isRandom ? { seed: this.settings.seed } : undefined;
    if (status === 'found' && path) {
      const goal = grid.pointAt(path.corners[path.corners.length - 1]);
      const cost = pathCost(grid, path);
      return { status, algorithm, start, goal, path, steps: path.length - 1, cost, visited, ...seed };
    }
    if (status === 'found' && totals) {
      const { end, steps, cost } = totals;
      return { status, algorithm, start, goal: grid.pointAt(end), path: NO_PATH, steps, cost, visited };
    }
    const walk = path && { walk: path };
    const goal = this.goals[0];
    return { status, algorithm, start, goal, path: NO_PATH, steps: null, cost: null, visited, ...walk, ...seed };
  }
}

/** Sets up a search on a grid, to be run in slices. It takes what `solve` takes. */
export function createSearch(
  grid: Grid,
  start: Point,
  goal: Point | readonly Point[],
  options: SolveOptions = {},
): Search {
  return new GridSearch(grid, start, goal, options);
}

/** Finds a route from `start` to `goal`, or to any of several goals. The grid is left as it was. */
export function solve(grid: Grid, start: Point, goal: Point | readonly Point[], options: SolveOptions = {}): Route {
  return new GridSearch(grid, start, goal, options).run();
}
