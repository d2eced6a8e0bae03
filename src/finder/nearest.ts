import { canResume, type Engine, type Outcome } from '../core/engine.js';
import { Goals, NO_GOALS } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import type { Path } from '../core/path.js';
import { isPlace } from '../core/places.js';
import { pathOfSteps, pricesOfSteps, stepsOfPath } from '../core/steps.js';
import { BestFirst } from '../search/best-first.js';
import { BinaryHeap } from '../search/binary-heap.js';
import { Heuristic } from '../search/heuristic.js';
import type { Workspace } from '../search/workspace.js';
import type { Plan } from './planner.js';
import { distanceToGoals, isWithin, scanForNearest } from './proximity.js';
import type { Query } from './query.js';

/** Looking at this many cells or goals in a scan takes about as long as expanding one cell. */
const LOOKS_PER_CELL = 16;

/** Work that pauses whenever its budget is spent. */
type Task<Result> = Generator<void, Result>;

/**
 * The option `nearest`. If a goal can be reached, the route heads for it as far as the cost limit allows. Otherwise it
 * ends at the place that is nearest to a goal, of those that can be reached within the limit.
 */
export class NearestSearch implements Engine {
  private readonly query: Query;
  private readonly workspace: Workspace;
  private readonly planSearch: (query: Query) => Plan;
  private readonly mayReach: (cell: number) => boolean;
  private readonly task: Task<Outcome>;
  private budget = 0;
  private engine: Engine | undefined;
  /** Whether `engine` has the goals of the query, and so can be asked to take account of edits. */
  private seeksGoals = false;

  /** `mayReach` is false for cells that are known to be out of reach. */
  constructor(
    query: Query,
    workspace: Workspace,
    planSearch: (query: Query) => Plan,
    mayReach: (cell: number) => boolean,
  ) {
    this.query = query;
    this.workspace = workspace;
    this.planSearch = planSearch;
    this.mayReach = mayReach;
    this.task = query.wasInterrupted && !query.fewestTurns ? this.searchInOneTree() : this.searchInStages();
  }

  get visited(): number {
    return this.engine?.visited ?? 0;
  }

  get bytes(): number | undefined {
    return this.engine?.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.engine?.hasVisited?.(cell) === true;
  }

  advance(budget: number): Outcome | undefined {
    this.budget = budget;
    const outcome = this.task.next().value as Outcome | undefined;
    if (!outcome?.path) return outcome;
    const { query } = this;
    const path = affordablePart(query, outcome.path);
    const end = query.places.placeAt(path.end);
    const isAtGoal = query.to.some(({ x, y }) => x === end.x && y === end.y);
    const hasArrived = query.within > 0 ? isWithin(query, end, query.within) : isAtGoal;
    return { status: hasArrived ? 'found' : 'partial', path, algorithm: outcome.algorithm };
  }

  adapt(edits: readonly Edit[], goals: Goals): boolean {
    return this.seeksGoals && canResume(this.engine as Engine, this.query, edits, goals);
  }

  /** Tries what is quickest first: the goals or else the open places beside them, and only then a flood. */
  private *searchInStages(): Task<Outcome> {
    const { query } = this;
    this.seeksGoals = query.goals.cells.length > 0;
    const first = yield* this.search(
      this.seeksGoals ? { ...query, maxCost: undefined } : { ...query, goals: yield* this.scan() },
    );
    if (first.path) return first;
    this.seeksGoals = false;
    const { cells } = yield* this.flood({ ...query, goals: NO_GOALS, trace: undefined });
    return yield* this.search({ ...query, goals: new Goals(cells) });
  }

  /** Slower, but it can be repaired at any stage. */
  private *searchInOneTree(): Task<Outcome> {
    const query = { ...this.query, maxCost: undefined };
    this.seeksGoals = true;
    query.trace?.begin(query.space.stride);
    const { engine, cells } = yield* this.flood(query);
    const { costs } = engine.tree;
    const cheapest = cells.reduce((best, cell) => (costs[cell] < costs[best] ? cell : best));
    return { status: 'found', path: engine.pathTo(cheapest), algorithm: 'astar' };
  }

  private *search(query: Query): Task<Outcome> {
    const plan = this.planSearch(query);
    const outcome = yield* this.run(plan.createEngine(this.workspace), 1);
    return { ...outcome, algorithm: plan.algorithm };
  }

  private *scan(): Task<Goals> {
    const { open } = this.query.space;
    const rows = scanForNearest(this.query, (cell) => open[cell] === 1 && this.mayReach(cell));
    for (let row = rows.next(); ; row = rows.next()) {
      if (row.done) return new Goals(row.value);
      this.budget -= row.value / LOOKS_PER_CELL;
      if (this.budget < 1) yield;
    }
  }

  /** Spreads until it meets a goal or can go no farther. `cells` are that goal, or else the nearest places. */
  private *flood(query: Query): Task<{ engine: BestFirst; cells: number[] }> {
    const { places, to } = query;
    const { maxCost = Number.POSITIVE_INFINITY } = this.query;
    const byDistance = new BinaryHeap();
    const onExpand = (cell: number): void => {
      if (isPlace(places, cell)) byDistance.push(cell, distanceToGoals(query, places.placeAt(cell)));
    };
    const engine = new BestFirst(query, this.workspace, { heuristic: new Heuristic(query), onExpand });
    const { path } = yield* this.run(engine, 1 + to.length / LOOKS_PER_CELL);
    if (path) return { engine, cells: [path.end] };
    const cells: number[] = [];
    let least = Number.POSITIVE_INFINITY;
    while (byDistance.size > 0 && byDistance.leastKey <= least) {
      const distance = byDistance.leastKey;
      const cell = byDistance.pop();
      // An edit may have put a cell out of reach since it was flooded.
      if (!engine.hasVisited(cell) || engine.tree.costs[cell] > maxCost) continue;
      cells.push(cell);
      least = distance;
    }
    return { engine, cells };
  }

  /** Each unit of the engine's work takes `price` of the budget. */
  private *run(engine: Engine, price: number): Task<Outcome> {
    this.engine = engine;
    for (;;) {
      const outcome = engine.advance(Math.ceil(this.budget / price) | 0);
      if (outcome) return outcome;
      yield;
    }
  }
}

/** The beginning of a path, up to the last place that is within the cost limit. */
function affordablePart({ space, places, maxCost }: Query, path: Path): Path {
  if (maxCost === undefined) return path;
  const steps = stepsOfPath(space, path);
  let cost = 0;
  let kept = 0;
  for (const [step, price] of pricesOfSteps(space, steps).entries()) {
    cost += price;
    if (cost > maxCost) break;
    if (isPlace(places, steps.cells[step + 1])) kept = step + 1;
  }
  return pathOfSteps(space, { cells: steps.cells.slice(0, kept + 1), headings: steps.headings.slice(0, kept) });
}
