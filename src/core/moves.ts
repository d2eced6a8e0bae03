import { DX, DY, isDiagonal } from './directions.js';
import { oneOf } from './errors.js';
import type { Grid } from './grid.js';

/** When a diagonal move is allowed, from the strictest rule to the freest. */
export const diagonalRules = ['never', 'no-corners', 'one-corner', 'always'] as const;

export type Diagonal = (typeof diagonalRules)[number];

/** The moves that one diagonal rule allows on one grid. Every move is allowed backwards too. */
export class Moves {
  readonly rule: Diagonal;
  /** What a move in each direction adds to a cell's index. */
  readonly offsets: Int32Array;
  private readonly open: Uint8Array;
  /** How many of the two cells beside a diagonal move must be open; 3 rules it out. */
  private readonly sidesNeeded: number;

  constructor(grid: Grid, rule: Diagonal = 'never') {
    this.rule = oneOf('diagonal rule', rule, diagonalRules);
    this.offsets = new Int32Array(8);
    for (let direction = 0; direction < 8; direction++) {
      this.offsets[direction] = DY[direction] * grid.stride + DX[direction];
    }
    this.open = grid.open;
    this.sidesNeeded = 3 - diagonalRules.indexOf(rule);
  }

  allows(cell: number, direction: number): boolean {
    const { open, offsets } = this;
    if (open[cell + offsets[direction]] === 0) return false;
    if (!isDiagonal(direction)) return true;
    return open[cell + offsets[direction - 1]] + open[cell + offsets[(direction + 1) & 7]] >= this.sidesNeeded;
  }

  /** Those of `directions` that this rule can ever take, in the same order. */
  among(directions: readonly number[]): Uint8Array {
    return Uint8Array.from(this.rule === 'never' ? directions.filter((each) => !isDiagonal(each)) : directions);
  }
}
