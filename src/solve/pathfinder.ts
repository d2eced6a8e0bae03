import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { pathCost } from '../core/path.js';
import { checkPoint, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { cellsInRange, type Field, flowField, type Reachable } from '../search/field.js';
import { prepareGrid } from '../search/prepared/prepare.js';
import { hasSight, isLegOpen } from '../search/sight.js';
import type { Workspace } from '../search/workspace.js';
import { checkAmount, checkFindOptions, type FindOptions, type SolveOptions, withSlack } from './options.js';
import { checkedGoals, GridSearch, type Search } from './search.js';
import { Terrain } from './terrain.js';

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
  readonly #terrain: Terrain;
  readonly #defaults: FindOptions | undefined;

  /** `diagonal` and `unitSize` hold for good. The other options are defaults for each search. */
  constructor(grid: Grid, { diagonal, unitSize, ...defaults }: SolveOptions = {}) {
    checkFindOptions(defaults);
    this.#terrain = new Terrain(grid, { diagonal, unitSize });
    this.#defaults = Object.values(defaults).some((value) => value !== undefined) ? defaults : undefined;
  }

  /** Builds the index that suits the map. It serves until the next edit; answers are right with or without it. */
  prepare(): Preparation {
    const terrain = this.#current();
    terrain.prepared ??= prepareGrid(terrain.grid, terrain.moves);
    const { regions, index, landmarks } = terrain.prepared;
    const method = index?.name ?? (landmarks ? 'landmarks' : 'regions');
    return { method, bytes: regions.byteLength + ((index ?? landmarks)?.bytes ?? 0) };
  }

  /** False before `prepare`, and after an edit. */
  get isPrepared(): boolean {
    return this.#current().prepared !== undefined;
  }

  /** A cheapest route to `goal`, or to the cheapest of several. */
  find(start: Point, goal: Point | readonly Point[], options?: FindOptions): Route {
    const isPlain = options === undefined && this.#defaults === undefined && !Array.isArray(goal);
    return (isPlain ? this.#lookUp(start, goal as Point) : undefined) ?? this.createSearch(start, goal, options).run();
  }

  /** The commonest question, answered from the index without the cost of setting up a search. */
  #lookUp(start: Point, goal: Point): Route | undefined {
    const { grid, prepared } = this.#current();
    if (!prepared?.index || !grid.isOpen(start?.x, start?.y) || !grid.isOpen(goal?.x, goal?.y)) return undefined;
    const { regions, index } = prepared;
    const from = grid.cellAt(start.x, start.y);
    const to = grid.cellAt(goal.x, goal.y);
    if (regions[from] !== regions[to]) return undefined;
    const path = index.pathBetween(from, to);
    const steps = path.length - 1;
    const isStepsOnly = !grid.weighted && (index.name === 'tree' || this.#terrain.moves.rule === 'never');
    return {
      status: 'found',
      algorithm: index.name,
      start: { x: start.x, y: start.y },
      goal: { x: goal.x, y: goal.y },
      path,
      steps,
      cost: isStepsOnly ? steps : pathCost(grid, path),
      visited: index.visited,
    };
  }

  /** The same search as `find`, to be run in slices. Any number may be under way at once. */
  createSearch(start: Point, goal: Point | readonly Point[], options: FindOptions = {}): Search {
    if ('diagonal' in options || 'unitSize' in options) {
      throw new MazeError('invalid-option', 'diagonal and unitSize belong to new Pathfinder(grid, options)');
    }
    return new GridSearch(this.#terrain, start, goal, this.#defaults ? { ...this.#defaults, ...options } : options);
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
    const { grid, moves } = this.#current();
    checkAmount('a cost limit', maxCost);
    const sinks = checkedGoals(grid, goal)
      .filter(({ x, y }) => grid.isOpen(x, y))
      .map(({ x, y }) => grid.cellAt(x, y));
    return this.#withWorkspace((workspace) => flowField(grid, moves, workspace, sinks, maxCost && withSlack(maxCost)));
  }

  /** Every cell that costs at most `maxCost` to reach from `start`, cheapest first. */
  range(start: Point, maxCost: number): Reachable[] {
    const { grid, moves } = this.#current();
    checkPoint(grid, start, 'start');
    checkAmount('a cost limit', maxCost ?? Number.NaN);
    if (!grid.isOpen(start.x, start.y)) return [];
    const cell = grid.cellAt(start.x, start.y);
    return this.#withWorkspace((workspace) => cellsInRange(grid, moves, workspace, cell, withSlack(maxCost)));
  }

  /** Whether the straight line between the middles of two cells touches no wall, not even at a corner. */
  canSee(from: Point, to: Point): boolean {
    const { grid } = this.#current();
    for (const point of [from, to]) checkPoint(grid, point, 'point');
    return hasSight(grid, from, to);
  }

  /** Whether a path, its waypoints or its smoothed form, or any part of one, can still be walked. */
  isPathOpen(path: Iterable<Point>): boolean {
    const { grid, moves } = this.#current();
    let from: Point | undefined;
    for (const to of path) {
      checkPoint(grid, to, 'point');
      if (!grid.isOpen(to.x, to.y) || (from && !isLegOpen(grid, moves, from, to))) return false;
      from = to;
    }
    return from !== undefined;
  }

  #current(): Terrain {
    this.#terrain.catchUp();
    return this.#terrain;
  }

  #withWorkspace<Result>(work: (workspace: Workspace) => Result): Result {
    const workspace = this.#terrain.lend();
    const result = work(workspace);
    this.#terrain.takeBack(workspace);
    return result;
  }
}
