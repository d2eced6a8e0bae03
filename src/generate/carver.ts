import { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { BUILD, CARVE, type Trace } from '../core/trace.js';

/** While a maze is carved, this marks where there is no room: beyond the edge, and outside a mask. */
export const NO_ROOM = 9;
const ROOMS_PER_REPORT = 1 << 16;

/** The sides of a room. The opposite of one is `side ^ 2`. */
export const Side = { east: 0, south: 1, west: 2, north: 3 } as const;

export interface Observer {
  /** Records each cell that is carved or built. */
  readonly trace?: Trace;
  /** Hears, now and then, what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}

/** The grid of a thin-wall maze while it is made. Rooms are known by their cells: 0 until carved, and then 1. */
export class Carver {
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
  private readonly onProgress: Observer['onProgress'];
  private readonly mask: Uint8Array | undefined;
  private doneCount = 0;

  /** `mask` is 1 for each room, `y * width + x`, that exists. Those must be connected. */
  constructor(width: number, height: number, random: Random, observer: Observer, mask?: Uint8Array) {
    const grid = new Grid(2 * width + 1, 2 * height + 1);
    this.grid = grid;
    this.cells = grid.open;
    this.width = width;
    this.height = height;
    this.random = random;
    this.doors = Int32Array.of(1, grid.stride, -1, -grid.stride);
    this.roomCount = mask ? mask.reduce((sum, exists) => sum + exists, 0) : width * height;
    this.trace = observer.trace;
    this.onProgress = observer.onProgress;
    this.mask = mask;
    this.cells.fill(0);
    this.markMissingRooms(NO_ROOM);
    observer.trace?.begin(grid.stride);
  }

  roomAt(x: number, y: number): number {
    return this.grid.cellAt(2 * x + 1, 2 * y + 1);
  }

  /** Every room that exists, in reading order. */
  rooms(): Int32Array {
    const rooms = new Int32Array(this.roomCount);
    let count = 0;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const room = this.roomAt(x, y);
        if (this.cells[room] !== NO_ROOM) rooms[count++] = room;
      }
    }
    return rooms;
  }

  randomRoom(): number {
    for (;;) {
      const room = this.roomAt(this.random.below(this.width), this.random.below(this.height));
      if (this.cells[room] !== NO_ROOM) return room;
    }
  }

  /** Fills `sides` with those on which the next room holds `state`, and returns how many they are. */
  sidesTo(room: number, state: number): number {
    const { cells, doors, sides } = this;
    let count = 0;
    // The first `count` sides match. Each side is written after them, and kept only by being counted: no branch.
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
    this.countDone();
    return next;
  }

  /** Counts rooms as done. */
  countDone(rooms: number = 1): void {
    const before = this.doneCount;
    this.doneCount += rooms;
    // A high bit changes whenever the count passes a multiple of this power of two.
    const isReportDue = (before ^ this.doneCount) >= ROOMS_PER_REPORT;
    if (isReportDue) this.onProgress?.(Math.min(1, this.doneCount / this.roomCount));
  }

  finish(): Grid {
    this.markMissingRooms(0);
    return this.grid;
  }

  /** The grid's stored border stands just where the rooms beyond the edge would be. */
  private markMissingRooms(mark: number): void {
    const { cells, mask, width } = this;
    const { stride } = this.grid;
    cells.fill(mark, 0, stride);
    cells.fill(mark, cells.length - stride);
    for (let rowStart = stride; rowStart < cells.length; rowStart += stride) {
      cells.fill(mark, rowStart - 1, rowStart + 1);
    }
    if (!mask) return;
    for (let at = 0; at < mask.length; at++) {
      if (!mask[at]) cells[this.roomAt(at % width, Math.floor(at / width))] = mark;
    }
  }
}
