import { type Engine, LARGEST_BUDGET, type Outcome } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { Route } from '../core/route.js';
import { finderErrors } from '../messages/en/finder.js';
import { quote } from '../messages/values.js';
import type { Workspace } from '../search/workspace.js';
import type { SearchContext } from './context.js';
import type { Plan } from './plan.js';
import { planQuery } from './planner.js';
import { makeRoute, type Query, refreshQuery } from './query.js';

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

/** Restates a route in other terms. It is called while the engine still knows where it has been. */
export type RouteConverter = (route: Route, engine: Engine) => Route;

/** The work between two looks at the clock. */
const TIMED_SLICE = 128;

export class SlicedSearch implements Search {
  private readonly context: SearchContext;
  private readonly convert: RouteConverter | undefined;
  private query: Query;
  private plan!: Plan;
  private engine!: Engine;
  /** It is held until the route is known. */
  private workspace: Workspace | undefined;
  /** The revision of the grid that the plan was made for. */
  private revision = -1;
  private route: Route | undefined;

  /** The query must be of the grid as it is now. */
  constructor(context: SearchContext, query: Query, convert?: RouteConverter) {
    this.context = context;
    this.query = query;
    this.convert = convert;
    this.begin();
  }

  get visited(): number {
    return this.engine.visited;
  }

  get bytes(): number {
    return this.engine.bytes;
  }

  run(): Route;
  run(budget: number): Route | undefined;
  run(budget: number = Number.POSITIVE_INFINITY): Route | undefined {
    if (!(budget >= 1)) throw new MazeError('invalid-option', finderErrors.badBudget({ value: quote(budget) }));
    if (this.context.catchUp().grid.revision !== this.revision) this.restart();
    for (let left = Math.floor(budget); left > 0 && !this.route; left -= LARGEST_BUDGET) {
      const outcome = this.engine.advance(Math.min(left, LARGEST_BUDGET) | 0);
      if (outcome) this.finish(outcome);
    }
    return this.route;
  }

  runFor(milliseconds: number): Route | undefined {
    if (!(milliseconds >= 0)) {
      throw new MazeError('invalid-option', finderErrors.badTimeBudget({ value: quote(milliseconds) }));
    }
    const deadline = performance.now() + milliseconds;
    let route = this.run(TIMED_SLICE);
    while (!route && performance.now() < deadline) route = this.run(TIMED_SLICE);
    return route;
  }

  private begin(): void {
    const { context, query } = this;
    this.workspace ??= context.acquireWorkspace();
    this.plan = planQuery(query, context.prepared);
    this.engine = this.plan.start(this.workspace);
    this.revision = context.space.grid.revision;
    this.route = undefined;
  }

  private restart(): void {
    if (this.query.onMove && this.visited > 1) throw new MazeError('unsupported', finderErrors.editedWhileWalking());
    this.query = refreshQuery(this.query);
    this.begin();
  }

  private finish(outcome: Outcome): void {
    const route = makeRoute(this.query, this.plan.algorithm, outcome, this.engine.visited);
    this.route = this.convert ? this.convert(route, this.engine) : route;
    this.context.releaseWorkspace(this.workspace as Workspace);
    this.workspace = undefined;
  }
}
