import type { SearchProblem } from '../core/engine.js';
import type { Grid } from '../core/grid.js';
import { EXPAND, REACH, type Trace } from '../core/trace.js';
import { costProfileOf } from './cost-profile.js';
import type { Estimate } from './heuristic.js';
import { PriorityQueue } from './priority-queue.js';
import type { Workspace } from './workspace.js';

/** A cell's mark: the stamp, this flag, and in the low four bits the heading of the best move into it. */
const EXPANDED = 16;
export const HEADING_BITS = 15;

/** Sums that should be equal differ in their last bits. A cost is lower only if it is below this share of another. */
export const CLEARLY_LOWER = 1 - 1e-13;
/** For the same reason keys are rounded, to about a billionth of the least cost, by adding this many and taking them off. */
const ROUNDING = 2 ** 22;
const MOST_ROUNDED_OFF = 2 ** -50;
const BUCKETS_PER_MOVE = 8;

/** What every best-first search keeps: the cheapest known way to each cell, and the queue of cells to expand. */
export class SearchTree {
  visited = 0;
  /** Marks below this were left by earlier searches. */
  readonly stamp: number;
  readonly marks: Uint16Array;
  /** For each visited cell, the cost from a root. */
  readonly costs: Float64Array;
  readonly heuristic: Estimate | undefined;
  /** The cost of a cell with this mark or a higher one can fall no more. After a repair, that is true of none. */
  leastFinalMark: number;
  /** No cell is reached or expanded whose route must cost more. */
  maxCost: number;
  private readonly queue: PriorityQueue;
  private readonly trace: Trace | undefined;
  private readonly isGreedy: boolean;
  private readonly grid: Grid;
  private readonly bucketWidth: number;
  /** Only a repair can come back to a cell for no better reason than the last bits of a sum. */
  private lowerShare = 1;
  private rounding = ROUNDING;

  /** A greedy search orders cells by the heuristic alone, which gives up the promise of a cheapest route. */
  constructor(problem: SearchProblem, workspace: Workspace, heuristic?: Estimate, isGreedy: boolean = false) {
    this.stamp = workspace.begin();
    this.leastFinalMark = this.stamp + (isGreedy ? 0 : EXPANDED);
    this.marks = workspace.marks;
    workspace.costs ??= workspace.allocate(Float64Array);
    workspace.queue ??= new PriorityQueue();
    this.costs = workspace.costs;
    this.heuristic = heuristic;
    this.queue = workspace.queue;
    this.trace = problem.trace;
    this.maxCost = problem.maxCost ?? Number.POSITIVE_INFINITY;
    this.isGreedy = isGreedy;
    this.grid = problem.space.grid;
    const firstCost = Math.min(Math.max(this.grid.costs?.[problem.start] ?? 1, 1 / ROUNDING), ROUNDING);
    this.bucketWidth = 2 ** Math.floor(Math.log2(firstCost)) / BUCKETS_PER_MOVE;
    this.clearQueue();
  }

  has(cell: number): boolean {
    return this.marks[cell] >= this.stamp;
  }

  /** Takes note of a way to a cell if it is the cheapest so far, and says whether it was. */
  relax(cell: number, heading: number, cost: number): boolean {
    const { marks, costs, stamp } = this;
    if (cost > this.maxCost) return false;
    if (marks[cell] < stamp) this.visited++;
    else if (cost >= costs[cell] * this.lowerShare || this.isGreedy) return false;
    marks[cell] = stamp + heading;
    costs[cell] = cost;
    this.enqueue(cell);
    this.trace?.record(REACH, cell, cost);
    return true;
  }

  private clearQueue(): void {
    this.queue.clear(this.bucketWidth);
    this.rounding = ROUNDING * Math.min(1, costProfileOf(this.grid)?.rows.leastCost ?? 1);
  }

  private enqueue(cell: number): void {
    const { heuristic } = this;
    let key = this.costs[cell];
    if (heuristic !== undefined) {
      const { rounding } = this;
      key = (this.isGreedy ? 0 : key) + heuristic.at(cell) + rounding - rounding;
    }
    this.queue.push(cell, key);
  }

  /** Marks the cell with the least key as expanded and returns it; -1 if none is left within the cost limit. */
  expandNext(): number {
    const { marks, queue } = this;
    while (!queue.isEmpty) {
      const cell = queue.pop();
      // A cell that was reached again more cheaply has left an older entry behind.
      if ((marks[cell] & EXPANDED) !== 0) continue;
      if (queue.key > this.maxCost + this.rounding * MOST_ROUNDED_OFF) break;
      marks[cell] |= EXPANDED;
      this.trace?.record(EXPAND, cell, this.costs[cell]);
      return cell;
    }
    return -1;
  }

  forget(cell: number): void {
    this.marks[cell] = 0;
    this.visited--;
  }

  /** Gives each cell in the queue its key afresh, and has the visited ones among `reopened` expanded again. */
  requeue(reopened?: readonly number[]): void {
    const { marks, queue } = this;
    const cells = new Set(reopened);
    if (reopened) {
      this.leastFinalMark = 2 ** 16;
      this.lowerShare = CLEARLY_LOWER;
    }
    while (!queue.isEmpty) {
      const cell = queue.pop();
      if ((marks[cell] & EXPANDED) === 0) cells.add(cell);
    }
    this.clearQueue();
    for (const cell of cells) {
      if (!this.has(cell)) continue;
      marks[cell] &= ~EXPANDED;
      this.enqueue(cell);
    }
  }
}
