import { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import type { Random } from '../core/random.js';
import { BUILD } from '../core/trace.js';
import { BITS_PER_ROLL, Carver, NO_ROOM, type Observer } from './carver.js';

/** The sides of a square room. */
export const Side = { east: 0, south: 1, west: 2, north: 3 } as const;

/** A roll is cut down to one of this many faces, because twelve can be shared evenly among one to four sides. */
const FACES = 12;

/** At `FACES * free + face`, one of the sides whose bits are set in `free`. */
const SIDE_BY_FACE = /* @__PURE__ */ Uint8Array.from({ length: 16 * FACES }, (_, index) => {
  const sides = [0, 1, 2, 3].filter((side) => (Math.floor(index / FACES) >> side) & 1);
  return sides[index % sides.length] ?? 0;
});

/** Carves square rooms in the cells of the grid itself, and so needs no other memory. */
export class SquareCarver extends Carver {
  readonly sideCount = 4;
  readonly leadingSides = 2;
  readonly grid: Grid;
  /** From a room to its door on each side. The next room is twice as far. */
  readonly doors: Int32Array;
  private readonly down: number;
  private readonly mask: Uint8Array | undefined;

  constructor(size: Size, random: Random, observer: Observer, mask?: Uint8Array) {
    const grid = new Grid(2 * size.width + 1, 2 * size.height + 1);
    super(grid.open, size, random, observer, mask);
    this.grid = grid;
    this.doors = Int32Array.of(1, grid.stride, -1, -grid.stride);
    this.down = 2 * grid.stride;
    this.mask = mask;
    this.cells.fill(0);
    this.markMissingRooms(NO_ROOM);
    observer.trace?.begin(grid.stride);
  }

  roomAt(x: number, y: number): number {
    return this.grid.cellAt(2 * x + 1, 2 * y + 1);
  }

  beside(room: number, side: number): number {
    return (room + 2 * this.doors[side]) | 0;
  }

  /** Only for the leading sides. */
  numberBeside(number: number, side: number): number {
    return side === Side.east ? number + 1 : number + this.width;
  }

  sideBack(_room: number, side: number): number {
    return side ^ 2;
  }

  hasDoor(room: number, side: number): boolean {
    return this.cells[room + this.doors[side]] === 1;
  }

  openDoor(room: number, side: number): void {
    this.carve((room + this.doors[side]) | 0);
  }

  freeSides(room: number): number {
    const { cells, down } = this;
    // Less one, an uncarved room is the only state with its sign bit set. That spares four unpredictable branches.
    return (
      ((cells[(room + 2) | 0] - 1) >>> 31) |
      (((cells[(room + down) | 0] - 1) >>> 31) << 1) |
      (((cells[(room - 2) | 0] - 1) >>> 31) << 2) |
      (((cells[(room - down) | 0] - 1) >>> 31) << 3)
    );
  }

  sideByRoll(free: number, roll: number): number {
    return SIDE_BY_FACE[FACES * free + ((roll * FACES) >> BITS_PER_ROLL)];
  }

  cellOf(room: number): number {
    return room;
  }

  build(cell: number): void {
    this.cells[cell] = 0;
    this.trace?.record(BUILD, cell, 0);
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
