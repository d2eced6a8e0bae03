import type { Engine, Outcome } from '../core/engine.js';
import { Goals, NO_GOALS } from '../core/goals.js';
import { BestFirst } from '../search/best-first.js';
import { BreadthFirst } from '../search/bfs.js';
import type { Workspace } from '../search/workspace.js';
import type { Plan } from './plan.js';
import { isWithin, nearestCells } from './proximity.js';
import type { Query } from './query.js';

/** Of the open places that `accepts` takes, those that are nearest to a goal of the query. */
export function goalsNearestIn({ space, places, to }: Query, accepts: (cell: number) => boolean): Goals {
  return new Goals(nearestCells(places, to, (cell) => space.open[cell] === 1 && accepts(cell)));
}

/**
 * The option `nearest`. It searches for the goals. If that fails, it floods all that can be reached, and searches
 * again for the flooded places that are nearest to a goal.
 */
export class NearestSearch implements Engine {
  visited: number;
  private readonly query: Query;
  private readonly workspace: Workspace;
  private readonly planFor: (goals: Goals) => Plan;
  private plan: Plan;
  private engine: Engine;
  private stage: 'first search' | 'flood' | 'second search' = 'first search';

  constructor(query: Query, workspace: Workspace, first: Plan, planFor: (goals: Goals) => Plan) {
    this.query = query;
    this.workspace = workspace;
    this.planFor = planFor;
    this.plan = first;
    this.engine = first.start(workspace);
    this.visited = this.engine.visited;
  }

  get bytes(): number {
    return this.engine.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.engine.hasVisited?.(cell) === true;
  }

  advance(budget: number): Outcome | undefined {
    const outcome = this.engine.advance(budget);
    if (this.stage === 'flood') {
      if (outcome) this.beginSecondSearch();
      return undefined;
    }
    this.visited = this.engine.visited;
    if (!outcome) return undefined;
    const { algorithm } = this.plan;
    if (outcome.path) {
      const { places, to, within } = this.query;
      const hasArrived = isWithin(places.placeAt(outcome.path.end), to, within);
      return { ...outcome, status: hasArrived ? 'found' : 'partial', algorithm };
    }
    if (this.stage === 'second search') return { ...outcome, algorithm };
    this.beginFlood();
    return undefined;
  }

  private beginFlood(): void {
    const { space, start, maxCost } = this.query;
    const problem = { space, start, goals: NO_GOALS, maxCost };
    this.engine = maxCost === undefined ? new BreadthFirst(problem) : new BestFirst(problem, this.workspace);
    this.stage = 'flood';
  }

  private beginSecondSearch(): void {
    this.plan = this.planFor(goalsNearestIn(this.query, (cell) => this.hasVisited(cell)));
    this.engine = this.plan.start(this.workspace);
    this.visited = this.engine.visited;
    this.stage = 'second search';
  }
}
