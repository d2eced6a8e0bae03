import type { SearchProblem } from '../core/engine.js';

/** A consistent heuristic: a lower bound on the cost to the nearest goal, which falls by no more than a move costs. */
export interface Heuristic {
  at(cell: number): number;
}

/**
 * Sums of √2 that should tie differ in their last bits. Adding this many of the least cost to a key rounds
 * those bits off, to a billionth of that cost, so that ties are broken towards the goal.
 */
export const TIE_ROUNDING = 2 ** 22;

/** Up to this many goals are measured one by one; more are replaced by the box round them. */
const MOST_SEPARATE_GOALS = 8;

/**
 * The cost of the way to a goal if there were no walls and every cell had the least cost. It changes by
 * no more than a move costs, so A* never has to reopen a cell.
 */
export class DistanceHeuristic implements Heuristic {
  private readonly stride: number;
  private readonly leastCost: number;
  /** How much shorter a diagonal move is than the two straight moves that it replaces. */
  private readonly diagonalSaving: number;
  /** Left, top, right and bottom of each target, in stored columns and rows. */
  private readonly boxes: number[] = [];

  constructor({ space, goals }: SearchProblem) {
    const { boxes } = this;
    this.stride = space.stride;
    this.leastCost = space.grid.leastCost;
    this.diagonalSaving = space.hasDiagonals ? 2 - Math.SQRT2 : 0;
    for (const goal of goals.cells) {
      const y = (goal / space.stride) | 0;
      const x = goal - y * space.stride;
      if (boxes.length === 0 || goals.cells.length <= MOST_SEPARATE_GOALS) boxes.push(x, y, x, y);
      else {
        boxes[0] = Math.min(boxes[0], x);
        boxes[1] = Math.min(boxes[1], y);
        boxes[2] = Math.max(boxes[2], x);
        boxes[3] = Math.max(boxes[3], y);
      }
    }
  }

  at(cell: number): number {
    const { boxes, stride } = this;
    const y = (cell / stride) | 0;
    const x = cell - y * stride;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < boxes.length; at += 4) {
      const dx = Math.max(boxes[at] - x, x - boxes[at + 2], 0);
      const dy = Math.max(boxes[at + 1] - y, y - boxes[at + 3], 0);
      const length = dx + dy - this.diagonalSaving * Math.min(dx, dy);
      if (length < least) least = length;
    }
    return least * this.leastCost;
  }
}
