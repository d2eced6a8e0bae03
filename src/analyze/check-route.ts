import type { Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';
import { checkedNotation } from '../maze/written-points.js';
import { checkHints, type routeFaults } from '../messages/en/exercises.js';
import type { Message } from '../messages/message.js';
import type { Notation } from '../messages/notation.js';
import { fewestSteps, leastCosts } from './best-routes.js';
import { followRoute, stepsIn } from './follow-route.js';
import { type ExerciseOptions, PlaceGraph } from './place-graph.js';
import { type ReadingOptions, readRoute, type WrittenRoute } from './written-route.js';

export interface CheckOptions extends ExerciseOptions, ReadingOptions {}

export interface RouteCheck {
  /** Whether it leads from the start to a goal by moves that are allowed. It may come to a place twice. */
  readonly legal: boolean;
  readonly readAs: WrittenRoute['form'];
  /** How many steps were written, legal or not. */
  readonly steps: number;
  /** The fewest steps of any route; null if the maze has none. */
  readonly shortest: number | null;
  readonly isShortest: boolean;
  /** Null unless it is legal. */
  readonly cost: number | null;
  /** The least cost of any route; null if the maze has none. */
  readonly cheapest: number | null;
  readonly isCheapest: boolean;
  /** The first bad step, counting from 1. For a route that stops short, it is the step that is missing. */
  readonly faultAt: number | null;
  readonly fault: keyof typeof routeFaults | null;
  /** The fault as a sentence. */
  readonly reason: Message | null;
  /** Another way to read the points, if that makes them a legal route. */
  readonly hint: Message | null;
}

const NOTATIONS: readonly Required<Notation>[] = [
  { coords: 'x,y', base: 0 },
  { coords: 'row,col', base: 0 },
  { coords: 'x,y', base: 1 },
  { coords: 'row,col', base: 1 },
];

/**
 * Checks a route between the ends that `findEnds` chooses. As text, it may be moves, points or a chain code. `coords`
 * and `base` say how points are written in that text; objects are always x and y from 0.
 */
export function checkRoute(maze: Maze, route: string | Iterable<Point>, options: CheckOptions = {}): RouteCheck {
  const notation = checkedNotation(options);
  const graph = new PlaceGraph(maze, options);
  const written = readRoute(graph, route, options);
  const walk = followRoute(graph, written);
  const bySteps = fewestSteps(graph);
  const byCost = bySteps && graph.hasPrices ? leastCosts(graph) : bySteps;
  const steps = stepsIn(written);
  const shortest = bySteps ? graph.inSteps(bySteps.least) : null;
  const cheapest = byCost ? graph.asCost(byCost.least) : null;
  if (walk.reason) {
    const { reason, faultAt } = walk;
    const fault = reason.id.slice(reason.id.indexOf('.') + 1) as RouteCheck['fault'];
    const hint = written.form === 'points' ? otherReading(graph, route, written.points, notation) : null;
    const figures = { steps, shortest, isShortest: false, cost: null, cheapest, isCheapest: false };
    return { legal: false, readAs: written.form, ...figures, faultAt, fault, reason, hint };
  }
  const isCheapest = byCost !== undefined && walk.price <= byCost.least + byCost.slack;
  const figures = {
    steps,
    shortest,
    isShortest: steps === shortest,
    cost: graph.asCost(walk.price),
    cheapest,
    isCheapest,
  };
  return { legal: true, readAs: written.form, ...figures, faultAt: null, fault: null, reason: null, hint: null };
}

function otherReading(
  graph: PlaceGraph,
  route: string | Iterable<Point>,
  points: readonly Point[],
  used: Required<Notation>,
): Message | null {
  const isLegal = (written: WrittenRoute): boolean => written.form === 'points' && !followRoute(graph, written).reason;
  if (isLegal({ form: 'points', points: points.toReversed() })) return checkHints.backwards();
  if (typeof route !== 'string') return null;
  const other = NOTATIONS.find((notation) => isLegal(readRoute(graph, route, notation)));
  if (!other) return null;
  const changed = (['coords', 'base'] as const).filter((name) => other[name] !== used[name]);
  return checkHints.otherNotation({ options: changed.map((name) => [name, other[name]]) });
}
