import type { Engine, Outcome, Query } from '../core/engine.js';
import { rowNamed } from '../core/errors.js';
import { Goals } from '../core/goals.js';
import { pathCost } from '../core/path.js';
import type { Point } from '../core/point.js';
import { nearestCells, rimCells } from '../search/approach.js';
import { BestFirst } from '../search/best-first.js';
import { BreadthFirst } from '../search/bfs.js';
import { chooseSolver } from './auto.js';
import { type FindOptions, withSlack } from './options.js';
import { runnableSolvers, type Settings } from './solvers.js';
import type { Terrain } from './terrain.js';

/** Up to this many goals are each looked up in an index; for more, one search is faster. */
const MOST_GOALS_LOOKED_UP = 64;

/** A checked question, in the cells of the grid. */
export interface Errand extends FindOptions {
  readonly start: Point;
  readonly goals: readonly Point[];
  /** Cells from one place to the next: 2 in a thin-wall maze, where routes end only in rooms. */
  readonly pitch: number;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** One go at an errand on the grid as it is: a lookup or a search and, to get as near as can be, perhaps two more. */
export class Attempt {
  /** The solver or the index that gave the answer. */
  algorithm: string;
  visited = 0;
  /** The latest search. There is none if the answer needed none. */
  engine: Engine | undefined;
  outcome: Outcome | undefined;
  private readonly terrain: Terrain;
  private readonly errand: Errand;
  private readonly settings: Settings;
  private readonly query: Query;
  private stage: 'seeking' | 'flooding' | 'settling' = 'seeking';

  constructor(terrain: Terrain, errand: Errand, settings: Settings) {
    const { grid, moves } = terrain;
    const { start, goals, within, nearest, trace, maxCost, pitch } = errand;
    this.terrain = terrain;
    this.errand = errand;
    this.settings = settings;
    const limit = maxCost === undefined ? undefined : withSlack(maxCost * pitch);
    this.query = { grid, moves, start: grid.cellAt(start.x, start.y), goals: new Goals([]), trace, maxCost: limit };
    this.algorithm = this.solverFor(this.query);
    trace?.begin(grid.stride);
    const isAnyGoalOpen = goals.some(({ x, y }) => grid.isOpen(x, y));
    if (!grid.isOpen(start.x, start.y) || !(isAnyGoalOpen || nearest || within)) {
      this.outcome = { status: 'blocked' };
      return;
    }
    const regions = terrain.prepared?.regions;
    const mayReach = (cell: number): boolean => !regions || regions[cell] === regions[this.query.start];
    const targets = this.targets().filter(mayReach);
    this.seek(targets.length === 0 && nearest ? nearestCells(grid, goals, pitch, mayReach) : targets);
  }

  advance(budget: number): void {
    const engine = this.engine as Engine;
    const outcome = engine.advance(budget);
    if (this.stage !== 'flooding') this.visited = engine.visited;
    if (!outcome) return;
    if (this.stage !== 'flooding') {
      this.conclude(outcome);
      return;
    }
    this.stage = 'settling';
    this.errand.trace?.begin(this.query.grid.stride);
    this.seek(
      nearestCells(this.query.grid, this.errand.goals, this.errand.pitch, (cell) => engine.hasVisited?.(cell) === true),
    );
  }

  private isAtGoal(point: Point): boolean {
    const { goals, within = 0, pitch } = this.errand;
    return goals.some((goal) => distanceBetween(point, goal) <= within * pitch + 1e-9);
  }

  /** The open cells at which the errand is done. */
  private targets(): number[] {
    const { grid } = this.query;
    const { start, goals, within, pitch } = this.errand;
    if (!within) return goals.map(({ x, y }) => grid.cellAt(x, y)).filter((cell) => grid.open[cell] === 1);
    return this.isAtGoal(start) ? [this.query.start] : goals.flatMap((goal) => rimCells(grid, goal, within, pitch));
  }

  private solverFor(query: Query): string {
    const { algorithm = 'auto' } = this.errand;
    return algorithm === 'auto' ? chooseSolver(query) : algorithm;
  }

  private seek(cells: readonly number[]): void {
    const { prepared } = this.terrain;
    const { algorithm = 'auto', trace } = this.errand;
    if (cells.length === 0) {
      this.conclude({ status: 'unreachable' });
      return;
    }
    if (prepared?.index && algorithm === 'auto' && !trace && cells.length <= MOST_GOALS_LOOKED_UP) {
      const { grid, start, maxCost = Number.POSITIVE_INFINITY } = this.query;
      const { index } = prepared;
      const paths = cells.map((cell) => index.pathBetween(start, cell));
      const costs = paths.map((path) => pathCost(grid, path));
      const least = Math.min(...costs);
      this.algorithm = index.name;
      this.visited = index.visited;
      this.conclude(
        least > maxCost ? { status: 'unreachable' } : { status: 'found', path: paths[costs.indexOf(least)] },
      );
      return;
    }
    const query = { ...this.query, goals: new Goals(cells) };
    this.algorithm = this.solverFor(query);
    this.engine = rowNamed('algorithm', this.algorithm, runnableSolvers).start(
      query,
      this.settings,
      prepared?.landmarks,
    );
    this.visited = this.engine.visited;
  }

  private conclude(outcome: Outcome): void {
    const { path, status } = outcome;
    if (!this.errand.nearest) this.outcome = outcome;
    else if (status === 'found' && path) {
      const end = this.query.grid.pointAt(path.corners[path.corners.length - 1]);
      this.outcome = { status: this.isAtGoal(end) ? 'found' : 'partial', path };
    } else if (this.stage === 'settling') this.outcome = outcome;
    else {
      const flood = { ...this.query, trace: undefined };
      this.stage = 'flooding';
      this.engine =
        flood.maxCost === undefined ? new BreadthFirst(flood) : new BestFirst(flood, this.settings.workspace);
    }
  }
}
