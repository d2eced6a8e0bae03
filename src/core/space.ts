import { DX, DY, isDiagonal } from './directions.js';
import { oneOf } from './errors.js';
import type { Grid } from './grid.js';
import { hasSide, pointBeside, shiftsRows, wrapped } from './layout.js';

/** When a diagonal move is allowed, from the strictest rule to the freest. */
export const diagonalRules = ['never', 'no-corners', 'one-corner', 'always'] as const;

export type Diagonal = (typeof diagonalRules)[number];

export const ALL_DIRECTIONS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** How a space differs from its grid. */
export interface SpaceOptions {
  /** How many moves on the grid a link counts for: as many as lead from one place to the next. */
  readonly linkLength?: number;
  /** What is added to the price of entering a cell; infinity if it may not be entered. */
  readonly surcharge?: (cell: number) => number;
  /** Stands in for the grid's own open cells. */
  readonly open?: Uint8Array;
  /** Lets exits and one-way links be passed in both directions. */
  readonly isTwoWay?: boolean;
}

/**
 * What a search sees: which cells are open, what they cost, and the moves between them. It shares the arrays of its
 * grid, and so follows edits. In a regular space `offsets` and `allows` tell all; in any other, ask `Moves`.
 */
export class Space {
  /** It has the costs and the journal of edits. */
  readonly grid: Grid;
  /** For each cell, 1 if it is open. */
  readonly open: Uint8Array;
  /** Cells per stored row. */
  readonly stride: number;
  readonly diagonal: Diagonal;
  /** False for hexagons, all of whose moves have length 1. */
  readonly hasDiagonals: boolean;
  /** For each direction: what a move adds to the index of a square, unless it crosses a seam. */
  readonly offsets: Int32Array;
  /** How many of the two cells beside a diagonal move must be open; 3 rules it out. */
  readonly sidesNeeded: number;
  readonly linkLength: number;
  readonly options: SpaceOptions;
  /** The answers of `offsetsAt`, by the edges that a cell lies on and the parity of its line. */
  private readonly offsetTables: Int32Array[] = [];

  constructor(grid: Grid, diagonal: Diagonal = 'never', options: SpaceOptions = {}) {
    this.grid = grid;
    this.open = options.open ?? grid.open;
    this.stride = grid.stride;
    this.diagonal = oneOf('diagonalRule', diagonal, diagonalRules);
    this.hasDiagonals = diagonal !== 'never' && !grid.hex;
    this.offsets = new Int32Array(8);
    for (let direction = 0; direction < 8; direction++) {
      this.offsets[direction] = DY[direction] * grid.stride + DX[direction];
    }
    this.sidesNeeded = 3 - diagonalRules.indexOf(diagonal);
    this.linkLength = options.linkLength ?? 1;
    this.options = options;
  }

  /** True if every cell has the same moves, each allowed backwards too, and no price depends on the query. */
  get isRegular(): boolean {
    return this.grid.isRegular && !this.options.surcharge;
  }

  with(options: SpaceOptions): Space {
    return new Space(this.grid, this.diagonal, { ...this.options, ...options });
  }

  /** Only for a regular space. */
  allows(cell: number, direction: number): boolean {
    const { open, offsets } = this;
    if (open[cell + offsets[direction]] === 0) return false;
    if (!isDiagonal(direction)) return true;
    return open[cell + offsets[direction - 1]] + open[cell + offsets[(direction + 1) & 7]] >= this.sidesNeeded;
  }

  surchargeOf(cell: number): number {
    return this.options.surcharge?.(cell) ?? 0;
  }

  /** For each direction: what a move adds to the index of this cell; 0 where a hexagon has no side. */
  offsetsAt(cell: number): Int32Array {
    const { grid, stride } = this;
    const { hex, wrap, width, height } = grid;
    if (!hex && !wrap) return this.offsets;
    const row = (cell / stride) | 0;
    const column = cell - row * stride;
    const parity = hex ? (shiftsRows(hex) ? row : column) & 1 : 0;
    const sideEdges = (column === 1 ? 1 : 0) | (column === width ? 2 : 0);
    const endEdges = (row === 1 ? 4 : 0) | (row === height ? 8 : 0);
    const kind = 2 * (sideEdges | endEdges) + parity;
    this.offsetTables[kind] ??= this.measureOffsets(cell);
    return this.offsetTables[kind];
  }

  /** The cell across a side, whether or not a move leads there. */
  cellBeside(cell: number, direction: number): number {
    return (cell + this.offsetsAt(cell)[direction]) | 0;
  }

  private measureOffsets(cell: number): Int32Array {
    const { grid } = this;
    return this.offsets.map((_, direction) => {
      const { x, y } = wrapped(grid, pointBeside(grid.hex, grid.pointAt(cell), direction));
      return hasSide(grid.hex, direction) ? grid.cellAt(x, y) - cell : 0;
    });
  }

  /** A cell, its neighbours and the far ends of its links: all whose moves an edit of that cell can change. */
  around(cell: number): number[] {
    const offsets = this.offsetsAt(cell);
    const cells = [cell];
    for (let direction = 0; direction < 8; direction++) cells.push(cell + offsets[direction]);
    const { passages } = this.grid;
    return passages ? cells.concat(passages.linkedTo(cell)) : cells;
  }

  /** Those of `directions` that a move can ever take, in the same order. */
  movesAmong(directions: readonly number[]): number[] {
    const { hex } = this.grid;
    return directions.filter((direction) =>
      hex ? hasSide(hex, direction) : this.hasDiagonals || !isDiagonal(direction),
    );
  }
}
