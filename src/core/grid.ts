import { gridErrors } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { MazeError } from './errors.js';
import { type Edit, Journal } from './journal.js';
import { checkGridSize } from './limits.js';
import { checkPoint, isInside, type Point } from './point.js';

/** A rectangle of cells, each open or a wall, each with a cost of entering it. Outside is wall. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** @internal Cells per stored row: the width and a border cell on either side. */
  readonly stride: number;
  /** @internal 1 for open, 0 for wall. The border is wall, so a neighbour needs no bounds check. */
  readonly open: Uint8Array;
  /** @internal Laid out like `open`; allocated by the first cost other than 1. */
  costs: Float64Array | undefined;
  readonly #journal = new Journal();
  #weightedCells = 0;

  /** Makes a grid with every cell open. */
  constructor(width: number, height: number) {
    checkGridSize(width, height);
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.open = new Uint8Array(this.stride * (height + 2));
    for (let y = 0; y < height; y++) this.open.fill(1, this.cellAt(0, y), this.cellAt(width, y));
  }

  /** Makes a grid from `rows[y][x]`, where 1 or true is a wall and 0 or false is open. */
  static from(rows: readonly ArrayLike<number | boolean>[]): Grid {
    if (!Array.isArray(rows) || !rows[0]?.length) {
      throw new MazeError('invalid-grid', gridErrors.notRows());
    }
    const grid = new Grid(rows[0].length, rows.length);
    for (let y = 0; y < grid.height; y++) {
      if (rows[y]?.length !== grid.width) {
        const length = rows[y]?.length ?? 0;
        throw new MazeError('ragged-rows', gridErrors.raggedRow({ row: y, length, width: grid.width }));
      }
      grid.#readRow(y, rows[y], 0);
    }
    return grid;
  }

  /** Makes a grid from `cells[y * width + x]`, with the values of `Grid.from`. */
  static fromFlat(width: number, height: number, cells: ArrayLike<number | boolean>): Grid {
    checkGridSize(width, height);
    if (cells?.length !== width * height) {
      throw new MazeError('invalid-grid', gridErrors.wrongCellCount({ width, height, length: cells?.length ?? 0 }));
    }
    const grid = new Grid(width, height);
    for (let y = 0; y < height; y++) grid.#readRow(y, cells, y * width);
    return grid;
  }

  #readRow(y: number, values: ArrayLike<number | boolean>, offset: number): void {
    const first = this.cellAt(0, y);
    for (let x = 0; x < this.width; x++) {
      const value = values[offset + x];
      if (value === 1 || value === true) this.open[first + x] = 0;
      else if (value !== 0 && value !== false) {
        throw new MazeError('invalid-grid', gridErrors.badCell({ point: { x, y }, value: quote(value) }));
      }
    }
  }

  /** The walls as `cells[y * width + x]`, 1 for a wall: the reverse of `Grid.fromFlat`. */
  toFlat(): Uint8Array {
    const { width, height, open } = this;
    const cells = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = this.cellAt(0, y);
      for (let x = 0; x < width; x++) cells[y * width + x] = open[first + x] ^ 1;
    }
    return cells;
  }

  /** A copy, with walls and costs, that shares nothing with this grid. */
  clone(): Grid {
    const copy = new Grid(this.width, this.height);
    copy.open.set(this.open);
    copy.costs = this.costs?.slice();
    copy.#weightedCells = this.#weightedCells;
    return copy;
  }

  /** False for a wall, and for anything outside the grid. */
  isOpen(x: number, y: number): boolean {
    return isInside(this, x, y) && this.open[this.cellAt(x, y)] === 1;
  }

  setWall(x: number, y: number, wall: boolean = true): void {
    const cell = this.#checkedCell(x, y);
    const open = wall ? 0 : 1;
    if (this.open[cell] === open) return;
    this.#journal.note(cell, this.weightOf(cell));
    this.open[cell] = open;
  }

  getCost(x: number, y: number): number {
    const cell = this.#checkedCell(x, y);
    return this.costs ? this.costs[cell] : 1;
  }

  /** Sets the cost of entering a cell: any positive number. A wall stays a wall. */
  setCost(x: number, y: number, cost: number): void {
    const cell = this.#checkedCell(x, y);
    if (!Number.isFinite(cost) || cost <= 0) {
      throw new MazeError('invalid-cost', gridErrors.badCost({ point: { x, y }, value: quote(cost) }));
    }
    const before = this.costs ? this.costs[cell] : 1;
    if (cost === before) return;
    this.#journal.note(cell, this.weightOf(cell));
    this.costs ??= new Float64Array(this.open.length).fill(1);
    this.costs[cell] = cost;
    this.#weightedCells += Number(cost !== 1) - Number(before !== 1);
  }

  /** @internal Rises with every edit, so that searches and indexes notice that they are stale. */
  get revision(): number {
    return this.#journal.revision;
  }

  /** @internal The cost of a cell, or infinity for a wall. */
  weightOf(cell: number): number {
    if (this.open[cell] === 0) return Number.POSITIVE_INFINITY;
    return this.costs ? this.costs[cell] : 1;
  }

  /** @internal The cells that differ from what they were at a revision, or undefined if that is too long ago. */
  editsSince(revision: number): readonly Edit[] | undefined {
    return this.#journal.editsSince(revision, this);
  }

  /** True while any cell costs something other than 1. */
  get weighted(): boolean {
    return this.#weightedCells > 0;
  }

  /** @internal The index of a point in `open` and `costs`. */
  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** @internal The reverse of `cellAt`. */
  pointAt(cell: number): Point {
    return pointOfCell(cell, this.stride);
  }

  #checkedCell(x: number, y: number): number {
    if (typeof x === 'object') throw new MazeError('invalid-point', gridErrors.notTwoNumbers({ value: quote(x) }));
    if (!isInside(this, x, y)) checkPoint(this, { x, y }, 'cell');
    return this.cellAt(x, y);
  }
}

export function pointOfCell(cell: number, stride: number): Point {
  const row = (cell / stride) | 0;
  return { x: cell - row * stride - 1, y: row - 1 };
}

export function checkGrid(grid: Grid): void {
  if (!(grid instanceof Grid)) throw new MazeError('invalid-grid', gridErrors.notAGrid());
}
