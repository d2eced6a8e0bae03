import { canResume, type Engine, LARGEST_BUDGET, type Outcome } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import type { Route } from '../core/route.js';
import type { Landmarks } from '../indexes/landmarks.js';
import { finderErrors } from '../messages/en/finder.js';
import { quote } from '../messages/values.js';
import type { Workspace } from '../search/workspace.js';
import type { SearchContext } from './context.js';
import { type Plan, planQuery } from './planner.js';
import { makeRoute, type Query, refreshQuery } from './query.js';

/**
 * A search that can be run a slice at a time. The grid may be edited between slices: the route fits it as it is at
 * the end. If edits keep undoing more work than a flood of the whole map takes, slices grow beyond their budget, so that
 * it does end.
 */
export interface Search {
  /** Works through about `budget` cells or moves, and returns the route once it is known. */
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

/** A search that has begun, and what it relies on. */
interface Progress {
  readonly plan: Plan;
  readonly engine: Engine;
  readonly workspace: Workspace;
  /** Other searches may change these, by repairing or refreshing them. */
  readonly landmarks: Landmarks | undefined;
  landmarksVersion: number | undefined;
}

/** @internal */
export class SlicedSearch implements Search {
  visited = 0;
  bytes = 0;
  private readonly context: SearchContext;
  private readonly convert: RouteConverter | undefined;
  private query: Query;
  /** The revision of the grid that the query, the progress and the route hold for. */
  private revision: number;
  /** Memory is held only from the first slice until the route is known. */
  private progress: Progress | undefined;
  private route: Route | undefined;
  private mostVisited = 0;
  /** From the first edit on, the budget of the slices that got no farther than an earlier one. */
  private wastedWork: number | undefined;

  /** The query must be of the grid as it is now. */
  constructor(context: SearchContext, query: Query, convert?: RouteConverter) {
    this.context = context;
    this.query = query;
    this.convert = convert;
    this.revision = query.space.grid.revision;
    // What no plan can answer is refused now, and not in some later slice.
    planQuery(query, context.prepared);
  }

  run(): Route;
  run(budget: number): Route | undefined;
  run(budget: number = Number.POSITIVE_INFINITY): Route | undefined {
    if (!(budget >= 1)) throw new MazeError('invalid-option', finderErrors.badBudget({ value: quote(budget) }));
    return this.work(Math.floor(budget * this.sliceMultiplier));
  }

  runFor(milliseconds: number): Route | undefined {
    if (!(milliseconds >= 0)) {
      throw new MazeError('invalid-option', finderErrors.badTimeBudget({ value: quote(milliseconds) }));
    }
    const deadline = performance.now() + milliseconds * this.sliceMultiplier;
    let route = this.work(TIMED_SLICE);
    while (!route && performance.now() < deadline) route = this.work(TIMED_SLICE);
    return route;
  }

  /** Edits can undo work faster than the slices do it. The slices then grow, until the search gets ahead. */
  private get sliceMultiplier(): number {
    return Math.max(1, (this.wastedWork ?? 0) / this.query.space.open.length);
  }

  private work(budget: number): Route | undefined {
    this.catchUp();
    if (this.route) return this.route;
    this.progress ??= this.begin();
    const { engine, workspace, landmarks } = this.progress;
    let outcome: Outcome | undefined;
    try {
      for (let left = budget; left > 0 && !outcome; left -= LARGEST_BUDGET) {
        outcome = engine.advance(Math.min(left, LARGEST_BUDGET) | 0);
      }
    } catch (error) {
      // A penalty that throws leaves a cell half expanded, so the search must begin again.
      if (this.query.space.options.surcharge) this.progress = undefined;
      throw error;
    }
    this.visited = engine.visited;
    this.bytes = workspace.bytes + (engine.bytes ?? 0);
    if (this.visited > this.mostVisited) this.mostVisited = this.visited;
    else if (this.wastedWork !== undefined) this.wastedWork += budget;
    this.progress.landmarksVersion = landmarks?.version;
    if (outcome) this.finish(this.progress, outcome);
    return this.route;
  }

  private begin(): Progress {
    const { context, query } = this;
    const plan = planQuery(query, context.prepared);
    const workspace = context.acquireWorkspace();
    const engine = plan.createEngine(workspace);
    const landmarks = context.prepared?.landmarks;
    return { plan, engine, workspace, landmarks, landmarksVersion: undefined };
  }

  /** Takes account of all that has happened since the last slice. */
  private catchUp(): void {
    const { context, progress } = this;
    const { grid } = context.catchUp();
    const isEdited = grid.revision !== this.revision;
    if (!isEdited && progress?.landmarksVersion === progress?.landmarks?.version) return;
    const query = refreshQuery(this.query);
    if (progress && isEdited) this.wastedWork ??= 0;
    const mustRestart = progress && !this.adapt(progress, query);
    if (mustRestart) {
      if (query.onMove) throw new MazeError('unsupported', finderErrors.editedWhileWalking());
      context.releaseWorkspace(progress.workspace);
      this.progress = undefined;
    }
    const canRepair = query.algorithm === 'auto' || query.algorithm === 'astar';
    this.query = canRepair && mustRestart ? { ...query, wasInterrupted: true } : query;
    this.revision = grid.revision;
    this.route = undefined;
  }

  /** Says whether the search can carry on. */
  private adapt({ plan, engine }: Progress, query: Query): boolean {
    const { grid, open } = query.space;
    const edits = grid.editsSince(this.revision);
    const { goals } = planQuery(query, this.context.prepared);
    const isAnswerKnown = open[query.start] === 0 || (goals.cells.length === 0 && !query.nearest);
    return !!edits && !isAnswerKnown && canResume(engine, { ...query, goals: plan.goals }, edits, goals);
  }

  private finish({ plan, engine, workspace }: Progress, outcome: Outcome): void {
    const route = makeRoute(this.query, plan.algorithm, outcome, engine.visited);
    this.route = this.convert ? this.convert(route, engine) : route;
    this.context.releaseWorkspace(workspace, engine.visited);
    this.progress = this.wastedWork = undefined;
  }
}
