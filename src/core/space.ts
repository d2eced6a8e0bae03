import { DX, DY, isDiagonal } from './directions.js';
import { oneOf } from './errors.js';
import type { Grid } from './grid.js';

/** When a diagonal move is allowed, from the strictest rule to the freest. */
export const diagonalRules = ['never', 'no-corners', 'one-corner', 'always'] as const;

export type Diagonal = (typeof diagonalRules)[number];

/**
 * What a search sees: which cells are open, what they cost, and the moves between them. It shares the arrays of its
 * grid, and so follows edits. Every move is allowed backwards too.
 */
export class Space {
  /** It has the costs and the journal of edits. */
  readonly grid: Grid;
  /** For each cell, 1 if it is open. */
  readonly open: Uint8Array;
  /** Cells per stored row. */
  readonly stride: number;
  readonly diagonal: Diagonal;
  readonly hasDiagonals: boolean;
  /** For each direction: what a move adds to a cell's index. */
  readonly offsets: Int32Array;
  /** How many of the two cells beside a diagonal move must be open; 3 rules it out. */
  private readonly sidesNeeded: number;

  constructor(grid: Grid, diagonal: Diagonal = 'never') {
    this.grid = grid;
    this.open = grid.open;
    this.stride = grid.stride;
    this.diagonal = oneOf('diagonalRule', diagonal, diagonalRules);
    this.hasDiagonals = diagonal !== 'never';
    this.offsets = new Int32Array(8);
    for (let direction = 0; direction < 8; direction++) {
      this.offsets[direction] = DY[direction] * grid.stride + DX[direction];
    }
    this.sidesNeeded = 3 - diagonalRules.indexOf(diagonal);
  }

  allows(cell: number, direction: number): boolean {
    const { open, offsets } = this;
    if (open[cell + offsets[direction]] === 0) return false;
    if (!isDiagonal(direction)) return true;
    return open[cell + offsets[direction - 1]] + open[cell + offsets[(direction + 1) & 7]] >= this.sidesNeeded;
  }

  /** A cell and its neighbours: all whose moves an edit of that cell can change. */
  around(cell: number): number[] {
    const cells = [cell];
    for (let direction = 0; direction < 8; direction++) cells.push(cell + this.offsets[direction]);
    return cells;
  }

  /** Those of `directions` that a move can ever take, in the same order. */
  movesAmong(directions: readonly number[]): Uint8Array {
    return Uint8Array.from(this.hasDiagonals ? directions : directions.filter((each) => !isDiagonal(each)));
  }
}
