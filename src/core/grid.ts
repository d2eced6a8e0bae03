import { gridErrors } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { type Direction, directionNames } from './directions.js';
import { MazeError, oneOf } from './errors.js';
import { type Edit, Journal, MOVES_CHANGED } from './journal.js';
import { checkLayout, type GridOptions, type HexLayout, hasSide, type Wrap } from './layout.js';
import { checkGridSize, MAX_COST } from './limits.js';
import { CLOSED_SIDES, type Link, type LinkOptions, Passages } from './passages.js';
import { checkPoint, isInside, type Point } from './point.js';

/** How to read a game's own tiles. */
export interface TileOptions<Tile> extends GridOptions {
  /** Without it or `cost`, 1 and true are walls, and 0 and false are open. With `cost` alone, nothing is a wall. */
  isWall?(tile: Tile, x: number, y: number): boolean;
  /** The cost of entering a tile. It is not asked about walls. */
  cost?(tile: Tile, x: number, y: number): number;
}

/** A rectangle of cells, each open or a wall, each with a cost of entering it. Outside is wall. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly hex: HexLayout | undefined;
  readonly wrap: Wrap | undefined;
  /** @internal Cells per stored row: the width and a border cell on either side. */
  readonly stride: number;
  /** @internal 1 for open, 0 for wall. The border is wall, so a neighbour needs no bounds check. */
  readonly open: Uint8Array;
  /** @internal Laid out like `open`; allocated by the first cost other than 1. */
  costs: Float64Array | undefined;
  /** @internal Made by the first link or exit. */
  passages: Passages | undefined;
  readonly #journal = new Journal();
  #weightedCells = 0;

  /** Makes a grid with every cell open. */
  constructor(width: number, height: number, options?: GridOptions) {
    checkGridSize(width, height);
    this.width = width;
    this.height = height;
    this.hex = options?.hex;
    this.wrap = options?.wrap;
    checkLayout(this);
    this.stride = width + 2;
    this.open = new Uint8Array(this.stride * (height + 2));
    for (let y = 0; y < height; y++) this.open.fill(1, this.cellAt(0, y), this.cellAt(width, y));
  }

  /** Makes a grid from `rows[y][x]`, where 1 or true is a wall and 0 or false is open, unless the options say otherwise. */
  static from(rows: readonly ArrayLike<number | boolean>[]): Grid;
  static from<Tile>(rows: readonly ArrayLike<Tile>[], options: TileOptions<Tile> | undefined): Grid;
  static from<Tile>(rows: readonly ArrayLike<Tile>[], options?: TileOptions<Tile>): Grid {
    if (!Array.isArray(rows) || !rows[0]?.length) {
      throw new MazeError('invalid-grid', gridErrors.notRows());
    }
    const grid = new Grid(rows[0].length, rows.length, options);
    for (let y = 0; y < grid.height; y++) {
      if (rows[y]?.length !== grid.width) {
        const length = rows[y]?.length ?? 0;
        throw new MazeError('ragged-rows', gridErrors.raggedRow({ row: y, length, width: grid.width }));
      }
      grid.#readRow(y, rows[y], 0, options);
    }
    return grid;
  }

  /** Makes a grid from `cells[y * width + x]`, with the values and options of `Grid.from`. */
  static fromFlat<Tile = number | boolean>(
    width: number,
    height: number,
    cells: ArrayLike<Tile>,
    options?: TileOptions<Tile>,
  ): Grid {
    checkGridSize(width, height);
    if (cells?.length !== width * height) {
      throw new MazeError('invalid-grid', gridErrors.wrongCellCount({ width, height, length: cells?.length ?? 0 }));
    }
    const grid = new Grid(width, height, options);
    for (let y = 0; y < height; y++) grid.#readRow(y, cells, y * width, options);
    return grid;
  }

  #readRow<Tile>(y: number, tiles: ArrayLike<Tile>, offset: number, options: TileOptions<Tile> | undefined): void {
    const { isWall, cost } = options ?? {};
    if ((isWall && typeof isWall !== 'function') || (cost && typeof cost !== 'function'))
      throw new MazeError('invalid-option', gridErrors.badTileOptions());
    const first = this.cellAt(0, y);
    for (let x = 0; x < this.width; x++) {
      const tile = tiles[offset + x];
      if (isWall || cost) {
        if (isWall?.(tile, x, y)) this.open[first + x] = 0;
        else if (cost) this.setCost(x, y, cost(tile, x, y));
      } else if (tile === 1 || tile === true) this.open[first + x] = 0;
      else if (tile !== 0 && tile !== false) {
        throw new MazeError('invalid-grid', gridErrors.badCell({ point: { x, y }, value: quote(tile) }));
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

  /** A copy that shares nothing with this grid. */
  clone(): Grid {
    return this.laidOutAs(this);
  }

  /** @internal A copy whose cells lie in another way. It may have exits towards sides that its cells lack. */
  laidOutAs(options: GridOptions): Grid {
    const copy = new Grid(this.width, this.height, options);
    copy.open.set(this.open);
    copy.costs = this.costs?.slice();
    copy.#weightedCells = this.#weightedCells;
    for (const link of this.links) copy.addLink(link.from, link.to, link);
    this.passages?.flags.forEach((flags, cell) => {
      if (flags & CLOSED_SIDES) copy.#editPassages([], (passages) => passages.closeSides(cell, flags & CLOSED_SIDES));
    });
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

  /** Joins two cells by one step, in place of any link that led the same way. Both must be open for it to be used. */
  addLink(from: Point, to: Point, options: LinkOptions = {}): void {
    if (Object(options) !== options)
      throw new MazeError('invalid-option', gridErrors.badLinkOptions({ value: quote(options) }));
    const { cost = 1, oneWay = false } = options;
    const [entry, exit] = this.#checkedEnds(from, to);
    if (!Number.isFinite(cost) || cost < 0 || cost > MAX_COST) {
      throw new MazeError('invalid-cost', gridErrors.badLinkCost({ value: quote(cost) }));
    }
    if (entry === exit) return;
    const endAt = (cell: number): Point => Object.freeze(this.pointAt(cell));
    const link = Object.freeze({ from: endAt(entry), to: endAt(exit), cost, oneWay: Boolean(oneWay) });
    this.#editPassages([entry, exit], (passages) => {
      passages.removeLink(entry, exit);
      if (!oneWay) passages.removeLink(exit, entry);
      passages.addLink({ entry, exit, link });
    });
  }

  /** Removes the link that leads from one cell to another, if there is one. A two-way link goes as a whole. */
  removeLink(from: Point, to: Point): void {
    const [entry, exit] = this.#checkedEnds(from, to);
    if (!this.passages?.linkBetween(entry, exit)) return;
    this.#editPassages([entry, exit], (passages) => {
      passages.removeLink(entry, exit);
      passages.removals++;
    });
  }

  /** The links, in the order in which they were added. */
  get links(): Link[] {
    return Array.from(this.passages?.allLinks ?? [], ({ link }) => link);
  }

  /** The only directions in which a cell may be left, or null if it may be left in any. */
  getExits(x: number, y: number): Direction[] | null {
    const closed = this.closedSidesOf(this.#checkedCell(x, y));
    return closed === 0 ? null : directionNames.filter((_, direction) => (closed & (1 << direction)) === 0);
  }

  /** Sets the only directions in which a cell may be left; null allows all again. Its links still work. */
  setExits(x: number, y: number, exits: readonly Direction[] | null): void {
    const cell = this.#checkedCell(x, y);
    const sides = directionNames.filter((_, direction) => hasSide(this.hex, direction));
    let closed = exits ? CLOSED_SIDES : 0;
    for (const exit of [exits ?? []].flat()) closed &= ~(1 << directionNames.indexOf(oneOf('exit', exit, sides)));
    if (Array.isArray(exits) && sides.every((side) => exits.includes(side))) closed = 0;
    if (closed !== this.closedSidesOf(cell))
      this.#editPassages([cell], (passages) => passages.closeSides(cell, closed));
  }

  #editPassages(cells: readonly number[], edit: (passages: Passages) => void): void {
    const wasRegular = this.isRegular;
    this.passages ??= new Passages(this.open.length);
    edit(this.passages);
    for (const cell of cells) this.#journal.note(cell, MOVES_CHANGED);
    // What was built for one kind of grid cannot be repaired into what the other needs.
    if (wasRegular !== this.isRegular) this.#journal.forget();
  }

  /** @internal Takes over the links and exits of another grid of the same size, which may have changed. */
  sharePassages(source: Grid): void {
    this.passages = source.passages;
    this.#journal.forget();
  }

  /** @internal A bit for each direction in which a cell may not be left. */
  closedSidesOf(cell: number): number {
    return this.passages ? this.passages.flags[cell] & CLOSED_SIDES : 0;
  }

  /** @internal True for squares with no wrapping, links or exits, where every cell has the same moves. */
  get isRegular(): boolean {
    return !this.hex && !this.wrap && (this.passages?.isEmpty ?? true);
  }

  /** @internal True if some move cannot be made backwards. */
  get isDirected(): boolean {
    return Boolean(this.passages?.oneWays);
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

  #checkedEnds(from: Point, to: Point): number[] {
    for (const end of [from, to]) checkPoint(this, end, 'cell');
    return [this.cellAt(from.x, from.y), this.cellAt(to.x, to.y)];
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
