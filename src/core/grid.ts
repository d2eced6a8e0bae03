import { gridErrors } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { MazeError } from './errors.js';
import { checkGridSize } from './limits.js';
import { checkPoint, isInside, type Point } from './point.js';

const EDITS_REMEMBERED = 4096;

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
  /** @internal Rises with every edit, so that searches and indexes notice that they are stale. */
  revision = 0;
  /** @internal Every cost ever set is a multiple of this power of two; 0 once that would be below 1/128. */
  costQuantum = 1;
  /** @internal No cost ever set is higher. */
  highestCost = 1;
  /** The cells of the latest edits, in a ring by revision. */
  readonly #edits: number[] = [];
  #weightedCells = 0;
  #leastCost = 1;
  /** How many cells have the least cost, when that is below 1. At 0 the least cost is out of date. */
  #cheapestCells = 0;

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
    copy.costQuantum = this.costQuantum;
    copy.highestCost = this.highestCost;
    copy.#weightedCells = this.#weightedCells;
    copy.#leastCost = this.#leastCost;
    copy.#cheapestCells = this.#cheapestCells;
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
    this.open[cell] = open;
    this.#edits[this.revision++ % EDITS_REMEMBERED] = cell;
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
    this.costs ??= new Float64Array(this.open.length).fill(1);
    this.costs[cell] = cost;
    this.highestCost = Math.max(this.highestCost, cost);
    while (this.costQuantum > 0 && !Number.isInteger(cost / this.costQuantum)) {
      this.costQuantum = this.costQuantum > 1 / 128 ? this.costQuantum / 2 : 0;
    }
    this.#weightedCells += Number(cost !== 1) - Number(before !== 1);
    if (before === this.#leastCost && before < 1) this.#cheapestCells--;
    this.#countCheapest(cost);
    this.#edits[this.revision++ % EDITS_REMEMBERED] = cell;
  }

  /** @internal The cells edited since a revision, or undefined if they are too many to remember. */
  editsSince(revision: number): number[] | undefined {
    const length = this.revision - revision;
    if (length > EDITS_REMEMBERED) return undefined;
    return Array.from({ length }, (_, index) => this.#edits[(revision + index) % EDITS_REMEMBERED]);
  }

  #countCheapest(cost: number): void {
    if (cost < this.#leastCost) {
      this.#leastCost = cost;
      this.#cheapestCells = 1;
    } else if (cost === this.#leastCost && cost < 1) this.#cheapestCells++;
  }

  /** True while any cell costs something other than 1. */
  get weighted(): boolean {
    return this.#weightedCells > 0;
  }

  /** @internal No cell costs less than this, so a heuristic scaled by it never overestimates. */
  get leastCost(): number {
    if (this.#leastCost < 1 && this.#cheapestCells === 0) {
      this.#leastCost = 1;
      this.costs?.forEach((cost) => {
        this.#countCheapest(cost);
      });
    }
    return this.#leastCost;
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
