import { runToEnd, type SearchProblem } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import type { Space } from '../core/space.js';
import { BestFirst } from '../search/best-first.js';
import { DistanceHeuristic, type Heuristic } from '../search/heuristic.js';
import { largestRegion, type RegionLabels } from '../search/regions.js';
import { Workspace } from '../search/workspace.js';

const COUNT = 10;
/** Of them, a search uses those that give the highest bound at its start. */
const USED = 4;

/**
 * The cost from a few far-apart cells to every cell of the largest region. Reaching a goal from a landmark can cost
 * no more than going by way of some cell, which bounds the cost from that cell far better than a straight line.
 */
export class Landmarks {
  /** `COUNT` costs for each cell; all 0 in the other regions. */
  private readonly costs: Float64Array;

  constructor(space: Space, { labels, sizes }: RegionLabels) {
    const costs = new Float64Array(COUNT * space.open.length);
    const workspace = new Workspace(space);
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
      runToEnd(new BestFirst({ space, start, goals: NO_GOALS }, workspace, { onExpand }));
    }
    this.costs = costs;
  }

  get bytes(): number {
    return this.costs.byteLength;
  }

  /** The goals must all be in the start's region. */
  heuristicFor(problem: SearchProblem): Heuristic {
    const { costs } = this;
    const choices = Array.from({ length: COUNT }, (_, landmark) => {
      const atGoal = problem.goals.cells.reduce(
        (least, goal) => Math.min(least, costs[COUNT * goal + landmark]),
        Number.MAX_VALUE,
      );
      return { landmark, atGoal, atStart: atGoal - costs[COUNT * problem.start + landmark] };
    });
    const used = choices.sort((a, b) => b.atStart - a.atStart).slice(0, USED);
    return new LandmarkHeuristic(
      costs,
      new DistanceHeuristic(problem),
      Float64Array.from(used.flatMap(({ landmark, atGoal }) => [landmark, atGoal])),
    );
  }
}

class LandmarkHeuristic implements Heuristic {
  private readonly costs: Float64Array;
  private readonly distance: DistanceHeuristic;
  /** For each landmark in use: its number, and its cost to the goal. */
  private readonly used: Float64Array;

  constructor(costs: Float64Array, distance: DistanceHeuristic, used: Float64Array) {
    this.costs = costs;
    this.distance = distance;
    this.used = used;
  }

  at(cell: number): number {
    const { costs, used } = this;
    let best = this.distance.at(cell);
    for (let at = 0; at < used.length; at += 2) {
      const bound = used[at + 1] - costs[COUNT * cell + (used[at] | 0)];
      if (bound > best) best = bound;
    }
    return best;
  }
}
