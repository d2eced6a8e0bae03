import { isDiagonal, turn } from '../core/directions.js';
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import { type Path, PathBuilder } from '../core/path.js';
import { EXPAND, REACH } from '../core/trace.js';
import { BUCKET_COUNT } from './bucket-queue.js';
import { type Heuristic, TIE_ROUNDING } from './heuristic.js';
import type { PriorityQueue } from './priority-queue.js';
import type { Workspace } from './workspace.js';

/** A cell's mark: the stamp, this flag, and in the low three bits the direction of the best move into it. */
const EXPANDED = 8;

export interface BestFirstOptions {
  /** Turns Dijkstra's algorithm into A*. */
  readonly heuristic?: Heuristic;
  /** Orders cells by the heuristic alone, which gives up the promise of a cheapest route. */
  readonly isGreedy?: boolean;
  /** Spreads from these cells instead of the start, with the costs of moving towards them. */
  readonly sinks?: readonly number[];
  /** Hears of each cell as its cost becomes final, with the direction of the move that reached it. */
  readonly onExpand?: (cell: number, cost: number, direction: number) => void;
}

/** Dijkstra's algorithm, A* and greedy search. They differ only in the key that orders the frontier. */
export class BestFirst implements Engine {
  visited = 0;
  private readonly problem: SearchProblem;
  private readonly options: BestFirstOptions;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  private readonly frontier: PriorityQueue;

  constructor(problem: SearchProblem, workspace: Workspace, options: BestFirstOptions = {}) {
    this.problem = problem;
    this.options = options;
    this.stamp = workspace.begin();
    this.marks = workspace.marks;
    const { costQuantum, highestCost, leastCost } = problem.space.grid;
    const firstKey = options.heuristic ? options.heuristic.at(problem.start) + leastCost * TIE_ROUNDING : 0;
    // A straight move raises a key by at most the costs of the two cells.
    const fitsBuckets =
      !problem.space.hasDiagonals && !options.isGreedy && 2 * highestCost < BUCKET_COUNT * costQuantum;
    this.frontier = fitsBuckets ? workspace.buckets.reset(costQuantum, firstKey) : workspace.heap;
    for (const cell of options.sinks ?? [problem.start]) {
      if (this.hasVisited(cell)) continue;
      this.marks[cell] = this.stamp;
      this.frontier.add(cell, firstKey, 0);
      this.visited++;
      problem.trace?.record(REACH, cell, 0);
    }
  }

  get bytes(): number {
    return this.marks.byteLength + this.frontier.bytes;
  }

  hasVisited(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  advance(budget: number): Outcome | undefined {
    const { marks, frontier, stamp } = this;
    const { space, goals, trace, maxCost = Number.POSITIVE_INFINITY } = this.problem;
    const { heuristic, isGreedy, sinks, onExpand } = this.options;
    const { grid, open, offsets, lengths } = space;
    const { costs } = grid;
    const rounding = grid.leastCost * TIE_ROUNDING;
    const directionStep = space.hasDiagonals ? 1 : 2;
    // An expanded cell's cost is final: no key in the frontier is below its own, and keys only grow.
    for (let left = budget; left > 0; left--) {
      if (frontier.size === 0) return { status: 'unreachable' };
      const cell = frontier.bestCell;
      const costSoFar = frontier.costOf(cell);
      frontier.removeBest();
      marks[cell] |= EXPANDED;
      trace?.record(EXPAND, cell, costSoFar);
      onExpand?.(cell, costSoFar, marks[cell] & 7);
      if (goals.has(cell)) return { status: 'found', path: this.readBack(cell) };

      for (let direction = 0; direction < 8; direction += directionStep) {
        const neighbour = (cell + offsets[direction]) | 0;
        const mark = marks[neighbour];
        if (mark >= stamp + EXPANDED || open[neighbour] === 0) continue;
        if (isDiagonal(direction) && !space.allows(cell, direction)) continue;
        const length = lengths[direction];
        const cost = costSoFar + (costs === undefined ? length : length * costs[sinks ? cell : neighbour]);
        if (mark >= stamp && (isGreedy || cost >= frontier.costOf(neighbour))) continue;
        const remaining = heuristic === undefined ? 0 : heuristic.at(neighbour);
        if (cost + remaining > maxCost) continue;
        const key = heuristic === undefined ? cost : isGreedy ? remaining : cost + remaining + rounding;
        if (mark >= stamp) frontier.decreaseKey(neighbour, key, cost);
        else {
          frontier.add(neighbour, key, cost);
          this.visited++;
        }
        marks[neighbour] = stamp + direction;
        trace?.record(REACH, neighbour, cost);
      }
    }
    return undefined;
  }

  private readBack(goal: number): Path {
    const builder = new PathBuilder(goal, this.problem.space.stride);
    while (builder.last !== this.problem.start) builder.move(turn(this.marks[builder.last] & 7, 4));
    return builder.buildReversed();
  }
}
