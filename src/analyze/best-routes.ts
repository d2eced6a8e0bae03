// The routes with the fewest steps, or the least cost: a search measures the way to each place, and counting goes back.
import { runToEnd } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import { BestFirst } from '../search/best-first.js';
import { breadthFirst } from '../search/bfs.js';
import { BinaryHeap } from '../search/binary-heap.js';
import { Workspace } from '../search/workspace.js';
import type { PlaceGraph, Step } from './place-graph.js';

/** The least total from the start to each place, as far out as the nearest goals. Totals are those of the grid. */
export interface Measure {
  /** The total at the nearest goals. */
  readonly least: number;
  /** Totals that differ by no more than this are equal but for rounding. */
  readonly slack: number;
  /** NaN for a place that was not reached. */
  totalAt(cell: number): number;
  lengthOf(step: Step): number;
}

/** The search goes this much beyond the first goal, which is more than any slack. */
const OVERSHOOT = 1 + 1e-6;
const MOST_FREE_CHAINS = 1_000_000;

/** Undefined if there is no route. */
export function fewestSteps(graph: PlaceGraph): Measure | undefined {
  if (!graph.isOpen(graph.start)) return undefined;
  const moves = new Int32Array(graph.space.open.length).fill(-1);
  const { path } = runToEnd(breadthFirst(graph, moves));
  if (!path) return undefined;
  return {
    least: moves[path.end],
    slack: 0,
    totalAt: (cell) => (moves[cell] < 0 ? Number.NaN : moves[cell]),
    lengthOf: () => graph.maze.geometry.movesPerStep,
  };
}

/** Undefined if there is no route. */
export function leastCosts({ space, start, goals }: PlaceGraph): Measure | undefined {
  let nearest: number | undefined;
  function onExpand(cell: number, cost: number): void {
    if (nearest !== undefined || !goals.has(cell)) return;
    nearest = cell;
    search.tree.maxCost = cost * OVERSHOOT;
  }
  const search = new BestFirst({ space, start, goals: NO_GOALS }, new Workspace(space), { onExpand });
  runToEnd(search);
  if (nearest === undefined) return undefined;
  const { tree } = search;
  const least = tree.costs[nearest];
  return {
    least,
    // Each move of a route can round its sum once.
    slack: least * Number.EPSILON * (search.pathTo(nearest).length + 4),
    totalAt: (cell) => (tree.has(cell) ? tree.costs[cell] : Number.NaN),
    lengthOf: ({ price }) => price,
  };
}

/**
 * Counts the routes whose total is the least. It visits only the places on them, and holds a number only for those
 * that it has reached and not yet left. Null if free links can be chained in too many ways.
 */
export function countBestRoutes(graph: PlaceGraph, { least, slack, totalAt, lengthOf }: Measure): bigint | null {
  const { start, goals } = graph;
  /** For each place in the queue, the best ways on to a goal that do not begin with a free step. */
  const waysOn = new Map<number, bigint>();
  const farthestFirst = new BinaryHeap();
  let count = 0n;
  let freeChains = 0;

  function add(cell: number, ways: bigint): void {
    const earlier = waysOn.get(cell);
    if (earlier === undefined) farthestFirst.push(cell, -totalAt(cell));
    waysOn.set(cell, earlier === undefined ? ways : earlier + ways);
  }

  /** Hands the ways of a place to those before it on a best route, and returns those that lead to it for free. */
  function handBack(cell: number, ways: bigint): number[] {
    const free: number[] = [];
    if (cell === start) {
      count += ways;
      return free;
    }
    const total = totalAt(cell);
    for (const step of graph.neighbours(cell, true)) {
      const before = totalAt(step.cell);
      const isOnBestRoute = before + lengthOf(step) <= total + slack && !goals.has(step.cell);
      if (!isOnBestRoute) continue;
      if (lengthOf(step) > slack && before < total) add(step.cell, ways);
      else free.push(step.cell);
    }
    return free;
  }

  /** Free steps can form loops, so each chain of them that repeats no place is followed, depth-first. */
  function followFreeSteps(last: number, first: number[], ways: bigint): void {
    const stack = [{ cell: last, untried: first }];
    const onChain = new Set([last]);
    while (stack.length > 0 && freeChains <= MOST_FREE_CHAINS) {
      const top = stack[stack.length - 1];
      const cell = top.untried.pop();
      if (cell === undefined) {
        onChain.delete(top.cell);
        stack.pop();
      } else if (!onChain.has(cell)) {
        freeChains++;
        onChain.add(cell);
        stack.push({ cell, untried: handBack(cell, ways) });
      }
    }
  }

  for (const goal of goals.cells) if (totalAt(goal) <= least + slack) add(goal, 1n);
  // Every place that is farther from the start has handed its ways back, so the farthest in the queue has all of its own.
  while (farthestFirst.size > 0) {
    const cell = farthestFirst.pop();
    const ways = waysOn.get(cell) as bigint;
    waysOn.delete(cell);
    const free = handBack(cell, ways);
    if (free.length > 0) followFreeSteps(cell, free, ways);
    if (freeChains > MOST_FREE_CHAINS) return null;
  }
  return count;
}
