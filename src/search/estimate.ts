import type { Query } from '../core/engine.js';

/** Up to this many goals are measured one by one; more are replaced by the box round them. */
const MOST_SEPARATE_GOALS = 8;

/**
 * The length of the shortest way to a goal on a grid with no walls. It never overshoots, and it changes
 * by no more than a move's length over a move, so A* never has to reopen a cell.
 */
export class Estimate {
  private readonly stride: number;
  /** How much shorter a diagonal move is than the two straight moves that it replaces. */
  private readonly diagonalSaving: number;
  /** Left, top, right and bottom of each target, in stored columns and rows. */
  private readonly boxes: number[] = [];

  constructor({ grid, goals, moves }: Query) {
    const { boxes } = this;
    this.stride = grid.stride;
    this.diagonalSaving = moves.rule === 'never' ? 0 : 2 - Math.SQRT2;
    for (const goal of goals.cells) {
      const y = (goal / grid.stride) | 0;
      const x = goal - y * grid.stride;
      if (boxes.length === 0 || goals.cells.length <= MOST_SEPARATE_GOALS) boxes.push(x, y, x, y);
      else {
        boxes[0] = Math.min(boxes[0], x);
        boxes[1] = Math.min(boxes[1], y);
        boxes[2] = Math.max(boxes[2], x);
        boxes[3] = Math.max(boxes[3], y);
      }
    }
  }

  from(cell: number): number {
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
    return least;
  }
}
