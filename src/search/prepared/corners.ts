import { grown } from '../../core/arrays.js';
import { turn } from '../../core/directions.js';
import type { Grid } from '../../core/grid.js';
import type { Moves } from '../../core/moves.js';
import { Canonical } from '../canonical.js';
import { JumpTable, LONGEST_JUMP } from './jump-table.js';

/**
 * Lengths are whole numbers, so that ties are exact. 47321/33461 is a best approximation of √2: it orders any two
 * routes rightly unless they differ by 33,461 diagonal moves, which routes below `LONGEST_LENGTH` cannot.
 */
const STRAIGHT = 33_461;
const DIAGONAL = 47_321;
export const LONGEST_LENGTH = 2 ** 29;

/** The links from each corner are `targets` and `lengths`, from `firstLink[corner]` to `firstLink[corner + 1]`. */
export interface CornerGraph {
  readonly firstLink: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
}

/**
 * The cells at which a wall can force a canonical route to turn. Between any two cells there is a shortest route
 * that is a chain of links, each a spine and a rib, with a corner at every joint.
 */
export class Corners {
  readonly count: number;
  readonly canonical: Canonical;
  /** For each cell, its number as a corner, or -1. */
  readonly numbers: Int32Array;
  /** The stored column and row of each corner. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  private readonly grid: Grid;
  private readonly moves: Moves;
  private readonly straight: number;
  /** How much shorter a diagonal move is than two straight ones. */
  private readonly saving: number;

  constructor(grid: Grid, moves: Moves) {
    const { open, stride } = grid;
    const canonical = new Canonical(grid, moves);
    const numbers = new Int32Array(open.length).fill(-1);
    const cells: number[] = [];
    const hasDiagonals = moves.rule !== 'never';
    for (let cell = 0; cell < open.length; cell++) {
      for (let direction = 0; direction < 8 && open[cell] === 1; direction += hasDiagonals ? 1 : 2) {
        if (canonical.forced(cell, direction) === 0 || !moves.allows(cell, turn(direction, 4))) continue;
        numbers[cell] = cells.push(cell) - 1;
        break;
      }
    }
    this.count = cells.length;
    this.canonical = canonical;
    this.numbers = numbers;
    this.xs = Int32Array.from(cells, (cell) => cell % stride);
    this.ys = Int32Array.from(cells, (cell) => cell / stride);
    this.grid = grid;
    this.moves = moves;
    this.straight = hasDiagonals ? STRAIGHT : 1;
    this.saving = hasDiagonals ? 2 * STRAIGHT - DIAGONAL : 0;
  }

  get bytes(): number {
    return this.numbers.byteLength + this.xs.byteLength + this.ys.byteLength;
  }

  /** The length of a link between a corner and a cell. */
  lengthTo(corner: number, x: number, y: number): number {
    const across = Math.abs(this.xs[corner] - x);
    const down = Math.abs(this.ys[corner] - y);
    return (this.straight * (across + down) - this.saving * Math.min(across, down)) | 0;
  }

  /** Undefined if there would be more than `mostLinks`, or a link could be too long for its number. */
  graph(mostLinks: number): CornerGraph | undefined {
    const { grid, numbers, xs, ys } = this;
    if (grid.width + grid.height >= Math.min(LONGEST_JUMP, LONGEST_LENGTH / 2 / this.straight)) return undefined;
    const table = new JumpTable(grid, this.moves, this.canonical, (cell) => numbers[cell] >= 0);
    const firstLink = new Int32Array(this.count + 1);
    let targets = new Int32Array(1024);
    let lengths = new Int32Array(1024);
    for (let corner = 0; corner < this.count; corner++) {
      const first = firstLink[corner];
      const end = first + table.scanFrom(ys[corner] * grid.stride + xs[corner], true);
      if (end > mostLinks) return undefined;
      while (end > targets.length) [targets, lengths] = [grown(targets), grown(lengths)];
      for (let link = first; link < end; link++) {
        targets[link] = numbers[table.stops[link - first]];
        lengths[link] = this.lengthTo(targets[link], xs[corner], ys[corner]);
      }
      firstLink[corner + 1] = end;
    }
    return { firstLink, targets, lengths };
  }
}
