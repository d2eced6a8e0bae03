import { runToEnd } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { checkPoint, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { finderErrors } from '../messages/en/finder.js';
import { hasSight, isLegOpen } from '../search/square/sight.js';
import type { Workspace } from '../search/workspace.js';
import { SearchContext } from './context.js';
import { cellsInRange, type Field, flowField, type Reachable } from './field.js';
import type { FindOptions, SolveOptions } from './options.js';
import { planQuery } from './planner.js';
import { checkedGoals, checkedMaxCost, checkedSolver, makeQuery, makeRoute, openCells, type Query } from './query.js';
import { type Search, SlicedSearch } from './sliced-search.js';

/** What `prepare` built. */
export interface Preparation {
  /** `regions` alone is built for maps on which no index would pay. */
  readonly method: 'tree' | 'hub-labels' | 'landmarks' | 'regions';
  readonly bytes: number;
}

export interface AsyncOptions extends FindOptions {
  /** Ends the search, and rejects the promise with the signal's reason. */
  readonly signal?: { throwIfAborted(): void };
  /** How long to work between turns of the event loop; 4 unless given. */
  readonly sliceMilliseconds?: number;
}

/** Answers many questions about one grid, reusing its memory. It follows edits of the grid by itself. */
export class Pathfinder {
  readonly #context: SearchContext;
  readonly #defaults: FindOptions;

  /** `diagonal` and `unitSize` hold for good. The other options are defaults for each search. */
  constructor(grid: Grid, { diagonal, unitSize, ...defaults }: SolveOptions = {}) {
    this.#context = new SearchContext(grid, { diagonal, unitSize });
    checkedSolver(defaults);
    checkedMaxCost(defaults.maxCost);
    this.#defaults = defaults;
  }

  /**
   * Builds the index that suits the map. It serves until the next edit. Routes cost the same with or without it, but
   * of several that are equally cheap you may get another.
   */
  prepare(): Preparation {
    const { regions, index, landmarks } = this.#context.prepare();
    const method = index?.name ?? (landmarks ? 'landmarks' : 'regions');
    return { method, bytes: regions.byteLength + ((index ?? landmarks)?.bytes ?? 0) };
  }

  /** False before `prepare`, and after an edit. */
  get isPrepared(): boolean {
    this.#context.catchUp();
    return this.#context.prepared !== undefined;
  }

  /** A cheapest route to `goal`, or to the cheapest of several. */
  find(start: Point, goal: Point | readonly Point[], options?: FindOptions): Route {
    const query = this.#makeQuery(start, goal, options);
    const plan = planQuery(query, this.#context.prepared);
    const workspace = this.#context.acquireWorkspace();
    const engine = plan.start(workspace);
    const outcome = runToEnd(engine);
    this.#context.releaseWorkspace(workspace);
    return makeRoute(query, plan.algorithm, outcome, engine.visited);
  }

  /** The same search as `find`, to be run in slices. Any number may be under way at once. */
  createSearch(start: Point, goal: Point | readonly Point[], options?: FindOptions): Search {
    return new SlicedSearch(this.#context, this.#makeQuery(start, goal, options));
  }

  /** The same search as `find`, run in slices between which the event loop turns. */
  async findAsync(start: Point, goal: Point | readonly Point[], options: AsyncOptions = {}): Promise<Route> {
    const { signal, sliceMilliseconds = 4, ...rest } = options;
    const search = this.createSearch(start, goal, rest);
    for (;;) {
      signal?.throwIfAborted();
      const route = search.runFor(sliceMilliseconds);
      if (route) return route;
      await new Promise((wake) => setTimeout(wake));
    }
  }

  /** The cheapest way from every cell to the nearest of the goals, in one search. Goals on walls are left out. */
  field(goal: Point | readonly Point[], { maxCost }: Pick<FindOptions, 'maxCost'> = {}): Field {
    const space = this.#context.catchUp();
    const { places } = this.#context;
    const limit = checkedMaxCost(maxCost);
    const goals = openCells(space, places, checkedGoals(places, goal));
    return this.#withWorkspace((workspace) => flowField(space, workspace, goals, limit));
  }

  /** Every cell that costs at most `maxCost` to reach from `start`, cheapest first. */
  range(start: Point, maxCost: number): Reachable[] {
    const space = this.#context.catchUp();
    const { grid } = space;
    checkPoint(grid, start, 'start');
    const limit = checkedMaxCost(maxCost ?? Number.NaN);
    if (!grid.isOpen(start.x, start.y)) return [];
    return this.#withWorkspace((workspace) => cellsInRange(space, workspace, grid.cellAt(start.x, start.y), limit));
  }

  /** Whether the straight line between the middles of two cells touches no wall, not even at a corner. */
  canSee(from: Point, to: Point): boolean {
    const { grid } = this.#context.catchUp();
    for (const point of [from, to]) checkPoint(grid, point, 'point');
    return hasSight(grid, from, to);
  }

  /** Whether a path, its waypoints or its smoothed form, or any part of one, can still be walked. */
  isPathOpen(path: Iterable<Point>): boolean {
    const space = this.#context.catchUp();
    let from: Point | undefined;
    for (const to of path) {
      checkPoint(space.grid, to, 'point');
      if (!space.grid.isOpen(to.x, to.y) || (from && !isLegOpen(space, from, to))) return false;
      from = to;
    }
    return from !== undefined;
  }

  #makeQuery(start: Point, goal: Point | readonly Point[], options: FindOptions | undefined): Query {
    if (options && ('diagonal' in options || 'unitSize' in options)) {
      throw new MazeError('invalid-option', finderErrors.constructorOption());
    }
    const merged = options ? { ...this.#defaults, ...options } : this.#defaults;
    return makeQuery(this.#context.catchUp(), this.#context.places, start, goal, merged);
  }

  #withWorkspace<Result>(work: (workspace: Workspace) => Result): Result {
    const workspace = this.#context.acquireWorkspace();
    const result = work(workspace);
    this.#context.releaseWorkspace(workspace);
    return result;
  }
}
