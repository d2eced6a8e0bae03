import { type Query, runToEnd } from '../../core/engine.js';
import { Goals } from '../../core/goals.js';
import type { Grid } from '../../core/grid.js';
import type { Moves } from '../../core/moves.js';
import { BestFirst } from '../best-first.js';
import { type Bound, Estimate } from '../estimate.js';
import { largestRegion, type RegionLabels } from '../regions.js';
import { Workspace } from '../workspace.js';

const COUNT = 10;
/** Of them, a search uses those that promise most between its ends. */
const USED = 4;

/**
 * The cost from a few far-apart cells to every cell of the largest region. Reaching a goal from a landmark can cost
 * no more than going by way of some cell, which bounds the cost from that cell far better than a straight line.
 */
export class Landmarks {
  /** `COUNT` costs for each cell; all 0 in the other regions. */
  private readonly costs: Float64Array;

  constructor(grid: Grid, moves: Moves, { labels, sizes }: RegionLabels) {
    const costs = new Float64Array(COUNT * grid.open.length);
    const workspace = new Workspace(grid, moves);
    const largest = largestRegion(sizes);
    let next = labels.indexOf(largest + 1);
    // Each landmark is the cell farthest from all before it. The first flood only finds the first landmark.
    for (let round = 0; round <= COUNT; round++) {
      const landmark = Math.max(0, round - 1);
      const start = next;
      let farthest = -1;
      const onExpand = (cell: number, cost: number): void => {
        costs[COUNT * cell + landmark] = cost;
        let nearest = cost;
        for (let earlier = 0; earlier < landmark; earlier++) nearest = Math.min(nearest, costs[COUNT * cell + earlier]);
        if (nearest <= farthest) return;
        farthest = nearest;
        next = cell;
      };
      runToEnd(new BestFirst({ grid, moves, start, goals: new Goals([]) }, workspace, { onExpand }));
    }
    this.costs = costs;
  }

  get bytes(): number {
    return this.costs.byteLength;
  }

  /** The goals must all be in the start's region. */
  boundFor(query: Query): Bound {
    const { costs } = this;
    const choices = Array.from({ length: COUNT }, (_, landmark) => {
      const atGoal = query.goals.cells.reduce(
        (least, goal) => Math.min(least, costs[COUNT * goal + landmark]),
        Number.MAX_VALUE,
      );
      return { landmark, atGoal, promise: atGoal - costs[COUNT * query.start + landmark] };
    });
    const used = choices.sort((a, b) => b.promise - a.promise).slice(0, USED);
    return new LandmarkBound(
      costs,
      new Estimate(query),
      Float64Array.from(used.flatMap(({ landmark, atGoal }) => [landmark, atGoal])),
    );
  }
}

class LandmarkBound implements Bound {
  private readonly costs: Float64Array;
  private readonly estimate: Estimate;
  /** For each landmark in use: its number, and its cost to the goal. */
  private readonly used: Float64Array;

  constructor(costs: Float64Array, estimate: Estimate, used: Float64Array) {
    this.costs = costs;
    this.estimate = estimate;
    this.used = used;
  }

  from(cell: number): number {
    const { costs, used } = this;
    let best = this.estimate.from(cell);
    for (let at = 0; at < used.length; at += 2) {
      const bound = used[at + 1] - costs[COUNT * cell + (used[at] | 0)];
      if (bound > best) best = bound;
    }
    return best;
  }
}
