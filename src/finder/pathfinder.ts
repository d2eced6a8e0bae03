import { runToEnd } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { Moves } from '../core/moves.js';
import { Path } from '../core/path.js';
import { checkPoint, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { routeCost } from '../core/steps.js';
import { finderErrors } from '../messages/en/finder.js';
import type { Role } from '../messages/en/grid.js';
import { hasSight } from '../search/sight.js';
import { isLegOpen } from '../search/smoothing.js';
import { SearchContext } from './context.js';
import { cellsInRange, type Field, type FieldOptions, flowField, type Reachable } from './field.js';
import type { FindOptions, QueryRules, SolveOptions } from './options.js';
import { planQuery } from './planner.js';
import { checkedGoals, checkedMaxCost, makeQuery, makeRoute, type Query } from './query.js';
import { hasRoute } from './reachability.js';
import { Scheduler } from './scheduler.js';
import { type Search, SlicedSearch } from './sliced-search.js';
import { spaceWithRules } from './surcharge.js';

const ORIGIN: Point = { x: 0, y: 0 };

export interface PrepareOptions {
  /** Builds an index that follows edits. On a map that never changes, the usual one is faster. */
  readonly live?: boolean;
}

/** What `prepare` built. */
export interface Preparation {
  /** `regions` alone is built for maps that are too large for an index. */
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
  readonly #scheduler = new Scheduler();

  /** `diagonal` and `unitSize` hold for good. The other options are defaults for each search. */
  constructor(grid: Grid, { diagonal, unitSize, ...defaults }: SolveOptions = {}) {
    this.#context = new SearchContext(grid, { diagonal, unitSize });
    // A trial query shows a bad default now, and not in some later search.
    makeQuery(this.#context, ORIGIN, ORIGIN, { ...defaults, avoid: undefined });
    // An iterator would be used up by the first search.
    this.#defaults =
      defaults.avoid && 'next' in Object(defaults.avoid) ? { ...defaults, avoid: [...defaults.avoid] } : defaults;
  }

  /**
   * Builds the index that suits the map. Unless it is live, it serves until the next edit. Routes cost the same
   * with or without it, but of several that are equally cheap you may get another.
   */
  prepare({ live = false }: PrepareOptions = {}): Preparation {
    const { regions, index, landmarks } = this.#context.prepare(Boolean(live));
    const method = index?.name ?? (landmarks ? 'landmarks' : 'regions');
    return { method, bytes: regions.bytes + ((index ?? landmarks)?.bytes ?? 0) };
  }

  /** False before `prepare`, and after an edit unless the index is live. */
  get isPrepared(): boolean {
    this.#context.catchUp();
    return this.#context.prepared !== undefined;
  }

  /** A route to `goal`, or to one of several. Unless another `algorithm` is asked for, it is a cheapest one. */
  find(start: Point, goal: Point | readonly Point[], options?: FindOptions): Route {
    const query = this.#makeQuery(start, goal, options);
    const plan = planQuery(query, this.#context.prepared);
    const workspace = this.#context.acquireWorkspace();
    const engine = plan.createEngine(workspace);
    const outcome = runToEnd(engine);
    this.#context.releaseWorkspace(workspace, engine.visited);
    return makeRoute(query, plan.algorithm, outcome, engine.visited);
  }

  /** The same search as `find`, to be run in slices. Any number may be under way at once. */
  createSearch(start: Point, goal: Point | readonly Point[], options?: FindOptions): Search {
    return new SlicedSearch(this.#context, this.#makeQuery(start, goal, options));
  }

  /** The same search as `find`, run in slices between which the event loop turns. All of them share one slice a turn. */
  findAsync(start: Point, goal: Point | readonly Point[], options: AsyncOptions = {}): Promise<Route> {
    return new Promise((resolve, reject) => {
      const { signal, sliceMilliseconds = 4, ...rest } = options;
      const search = this.createSearch(start, goal, rest);
      this.#scheduler.add({ search, signal, sliceMilliseconds, resolve, reject });
    });
  }

  /** The cheapest way from every cell to the nearest of the goals, in one search. Goals on walls are left out. */
  field(goal: Point | readonly Point[], options: FieldOptions = {}): Field {
    const { places } = this.#context;
    const { avoid, penalty } = this.#defaults;
    const maxCost = checkedMaxCost(options.maxCost);
    const sinks = checkedGoals(places, goal).map(({ x, y }) => places.cellAt(x, y));
    return flowField(this.#context, sinks, { avoid, penalty, ...options, maxCost });
  }

  /**
   * Whether any route on the grid leads from one cell to another. The first call labels the whole map; later ones only
   * catch up with edits. Where anything is one-way, it searches too.
   */
  isReachable(from: Point, to: Point): boolean {
    return hasRoute(this.#context, this.#cellOf(from, 'start'), this.#cellOf(to, 'goal'), []);
  }

  /** Whether no route would lead from `from` to `to` if there were a wall on `cell`. It edits nothing. */
  wouldBlock(cell: Point, from: Point, to: Point): boolean {
    const walls = this.#context.cellsCovering(cell, 'cell');
    return !hasRoute(this.#context, this.#cellOf(from, 'start'), this.#cellOf(to, 'goal'), walls);
  }

  /** Every cell that costs at most `maxCost` to reach from `start`, cheapest first. */
  range(start: Point, maxCost: number, rules?: QueryRules): Reachable[] {
    const space = spaceWithRules(this.#context, { ...this.#defaults, ...rules });
    const cell = this.#cellOf(start, 'start');
    const limit = checkedMaxCost(maxCost ?? Number.NaN);
    const workspace = this.#context.acquireWorkspace();
    const cells = cellsInRange(space, workspace, cell, limit);
    this.#context.releaseWorkspace(workspace);
    return cells;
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
    const moves = new Moves(space);
    let from: Point | undefined;
    for (const to of path) {
      checkPoint(space.grid, to, 'point');
      if (!space.grid.isOpen(to.x, to.y) || (from && !isLegOpen(space, moves, from, to))) return false;
      from = to;
    }
    // A link that is gone is not replaced by a line of sight between its ends.
    if (path instanceof Path && path.headings) return routeCost(space, path) < Number.POSITIVE_INFINITY;
    return from !== undefined;
  }

  #makeQuery(start: Point, goal: Point | readonly Point[], options: FindOptions | undefined): Query {
    if (typeof options === 'object' && options && ('diagonal' in options || 'unitSize' in options)) {
      throw new MazeError('invalid-option', finderErrors.constructorOption());
    }
    const merged = options ? { ...this.#defaults, ...options } : this.#defaults;
    return makeQuery(this.#context, start, goal, merged);
  }

  #cellOf(point: Point, role: Role): number {
    checkPoint(this.#context.places, point, role);
    return this.#context.places.cellAt(point.x, point.y);
  }
}
