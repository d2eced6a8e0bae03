import { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { BUILD, CARVE, type Trace } from '../core/trace.js';

/** While a maze is carved, this marks where there is no room: beyond the edge, and outside a mask. */
export const VOID = 9;
const ROOMS_PER_REPORT = 1 << 16;

export interface Watch {
  /** Records each cell that is carved or built. */
  readonly trace?: Trace;
  /** Hears, now and then, what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}

/**
 * The grid of a thin-wall maze while it is made. Rooms are known by their cells: 0 until carved, and then 1.
 * Sides are east, south, west and north, in that order, so the opposite of a side is `side ^ 2`.
 */
export class Site {
  readonly grid: Grid;
  readonly cells: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  /** From a room to its door on each side. The next room is twice as far. */
  readonly doors: Int32Array;
  readonly roomCount: number;
  /** What the last `sidesTo` found. */
  readonly sides = new Uint8Array(4);
  readonly trace: Trace | undefined;
  private readonly onProgress: Watch['onProgress'];
  private readonly mask: Uint8Array | undefined;
  private carvedCount = 0;

  /** `mask` is 1 for each room, `y * width + x`, that exists. Those must be connected. */
  constructor(width: number, height: number, random: Random, watch: Watch, mask?: Uint8Array) {
    const grid = new Grid(2 * width + 1, 2 * height + 1);
    this.grid = grid;
    this.cells = grid.open;
    this.width = width;
    this.height = height;
    this.random = random;
    this.doors = Int32Array.of(1, grid.stride, -1, -grid.stride);
    this.roomCount = mask ? mask.reduce((sum, exists) => sum + exists, 0) : width * height;
    this.trace = watch.trace;
    this.onProgress = watch.onProgress;
    this.mask = mask;
    this.cells.fill(0);
    this.markVoid(VOID);
    watch.trace?.begin(grid.stride);
  }

  roomAt(x: number, y: number): number {
    return this.grid.cellAt(2 * x + 1, 2 * y + 1);
  }

  /** Every room that exists, in reading order. */
  rooms(): Int32Array {
    const rooms = new Int32Array(this.roomCount);
    for (let y = 0, count = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++)
        if (this.cells[this.roomAt(x, y)] !== VOID) rooms[count++] = this.roomAt(x, y);
    }
    return rooms;
  }

  randomRoom(): number {
    for (;;) {
      const room = this.roomAt(this.random.below(this.width), this.random.below(this.height));
      if (this.cells[room] !== VOID) return room;
    }
  }

  /** Fills `sides` with those on which the next room holds `state`, and returns how many they are. */
  sidesTo(room: number, state: number): number {
    const { cells, doors, sides } = this;
    let count = 0;
    for (let side = 0; side < 4; side++) {
      sides[count] = side;
      count += Number(cells[(room + 2 * doors[side]) | 0] === state);
    }
    return count;
  }

  /** One of the first `count` sides, at random. */
  pickSide(count: number): number {
    return this.sides[count === 1 ? 0 : this.random.below(count)];
  }

  carve(cell: number): void {
    if (this.cells[cell] !== 1) this.trace?.record(CARVE, cell, 0);
    this.cells[cell] = 1;
  }

  build(cell: number): void {
    this.cells[cell] = 0;
    this.trace?.record(BUILD, cell, 0);
  }

  /** Opens a door and the room beyond it, and returns that room. */
  link(room: number, side: number): number {
    const door = (room + this.doors[side]) | 0;
    const next = (door + this.doors[side]) | 0;
    this.carve(door);
    this.carve(next);
    this.advance();
    return next;
  }

  /** Counts rooms as done. */
  advance(rooms: number = 1): void {
    const before = this.carvedCount;
    this.carvedCount += rooms;
    if ((before ^ this.carvedCount) >= ROOMS_PER_REPORT)
      this.onProgress?.(Math.min(1, this.carvedCount / this.roomCount));
  }

  finish(): Grid {
    this.markVoid(0);
    return this.grid;
  }

  /** The grid's stored border stands just where the rooms beyond the edge would be. */
  private markVoid(mark: number): void {
    const { cells, mask, width } = this;
    const { stride } = this.grid;
    cells.fill(mark, 0, stride).fill(mark, cells.length - stride);
    for (let rowStart = stride; rowStart < cells.length; rowStart += stride)
      cells.fill(mark, rowStart - 1, rowStart + 1);
    for (let at = 0; mask && at < mask.length; at++)
      if (!mask[at]) cells[this.roomAt(at % width, Math.floor(at / width))] = mark;
  }
}
