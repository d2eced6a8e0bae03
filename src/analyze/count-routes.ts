import { MazeError } from '../core/errors.js';
import type { Maze } from '../maze/maze.js';
import { exerciseErrors } from '../messages/en/exercises.js';
import { countBestRoutes, fewestSteps, leastCosts } from './best-routes.js';
import { countByFrontier } from './frontier.js';
import { junctionsOf } from './junctions.js';
import { checkedLimit, type ExerciseOptions, PlaceGraph } from './place-graph.js';

export interface CountOptions extends ExerciseOptions {
  /** How many partial routes may be looked at to count `routes`; 1,000,000 unless given. */
  readonly limit?: number;
}

/** A route is a list of places. It repeats none, and ends at the first goal that it reaches. */
export interface RouteCounts {
  /** How many routes there are; null if counting them takes more work than the limit allows. */
  readonly routes: bigint | null;
  /** How many have the fewest steps. */
  readonly shortest: bigint;
  /** How many steps that is; null without a route. */
  readonly steps: number | null;
  /** How many cost the least; null only if links that cost nothing can be combined in too many ways. */
  readonly cheapest: bigint | null;
  /** How much that is; null without a route. */
  readonly cost: number | null;
}

const USUAL_LIMIT = 1_000_000;

/** Counts the routes between the ends that `findEnds` chooses. Every count is exact. */
export function countRoutes(maze: Maze, options: CountOptions = {}): RouteCounts {
  const limit = checkedLimit(options.limit ?? USUAL_LIMIT);
  const graph = new PlaceGraph(maze, options);
  if (maze.picture) throw new MazeError('unsupported', exerciseErrors.countsPixels());
  const bySteps = fewestSteps(graph);
  if (!bySteps) return { routes: 0n, shortest: 0n, steps: null, cheapest: 0n, cost: null };
  // Every step counts for something, so this count is never given up.
  const shortest = countBestRoutes(graph, bySteps) as bigint;
  const byCost = graph.hasPrices ? leastCosts(graph) : undefined;
  const cheapest = byCost ? countBestRoutes(graph, byCost) : shortest;
  return {
    routes: bySteps.least === 0 ? 1n : countAllRoutes(graph, limit),
    shortest,
    steps: graph.inSteps(bySteps.least),
    cheapest,
    cost: graph.asCost((byCost ?? bySteps).least),
  };
}

function countAllRoutes(graph: PlaceGraph, limit: number): bigint | null {
  const junctions = junctionsOf(graph);
  return junctions ? countByFrontier(junctions, limit) : null;
}
