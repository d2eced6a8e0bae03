import type { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import type { Random } from '../core/random.js';
import { CARVE, type Trace } from '../core/trace.js';

/** While a maze is carved, this marks where there is no room: beyond the edge, and outside a mask. */
export const NO_ROOM = 99;
/** A roll is a random number of this many bits. */
export const BITS_PER_ROLL = 10;
const MOST_SIDES = 8;
const ROOMS_PER_REPORT = 1 << 16;

export interface Observer {
  /** Records each cell that is carved or built. */
  readonly trace?: Trace;
  /** Hears, now and then, what share of the work is done. */
  readonly onProgress?: (share: number) => void;
}

/**
 * A thin-wall maze of any shape while it is made. A room is an index in `cells`, which holds 0 until it is carved, and
 * then 1. Its sides are numbered from 0, and one that leads nowhere has `NO_ROOM` beside it.
 */
export abstract class Carver {
  readonly cells: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  readonly roomCount: number;
  /** What the last `sidesTo` found. */
  readonly sides = new Uint8Array(MOST_SIDES);
  readonly trace: Trace | undefined;
  private readonly onProgress: Observer['onProgress'];
  private doneCount = 0;

  abstract readonly sideCount: number;
  /** Every door lies on one of so many first sides of a room. */
  abstract readonly leadingSides: number;

  /** `mask` is 1 for each room, `y * width + x`, that exists. Those must be connected. */
  constructor(cells: Uint8Array, { width, height }: Size, random: Random, observer: Observer, mask?: Uint8Array) {
    this.cells = cells;
    this.width = width;
    this.height = height;
    this.random = random;
    this.roomCount = mask ? mask.reduce((sum, exists) => sum + exists, 0) : width * height;
    this.trace = observer.trace;
    this.onProgress = observer.onProgress;
  }

  abstract roomAt(x: number, y: number): number;
  abstract beside(room: number, side: number): number;
  /** The same for rooms that are numbered `y * width + x`. */
  abstract numberBeside(number: number, side: number): number;
  /** The side of the next room that leads back. */
  abstract sideBack(room: number, side: number): number;
  abstract hasDoor(room: number, side: number): boolean;
  abstract openDoor(room: number, side: number): void;
  /** A bit for each side on which the next room is uncarved. */
  abstract freeSides(room: number): number;
  /** One of the sides whose bits are set, as a roll decides. */
  abstract sideByRoll(free: number, roll: number): number;
  /** The cell of the grid at which a trace shows a room. */
  abstract cellOf(room: number): number;
  abstract finish(): Grid;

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
    const { cells, sides, sideCount } = this;
    let count = 0;
    // The first `count` sides match. Each side is written after them, and kept only by being counted: no branch.
    for (let side = 0; side < sideCount; side++) {
      sides[count] = side;
      count += Number(cells[this.beside(room, side)] === state);
    }
    return count;
  }

  /** One of the first `count` sides, at random. */
  pickSide(count: number): number {
    return this.sides[count === 1 ? 0 : this.random.below(count)];
  }

  carve(room: number): void {
    if (this.cells[room] !== 1) this.trace?.record(CARVE, this.cellOf(room), 0);
    this.cells[room] = 1;
  }

  /** Opens a door and the room beyond it, and returns that room. */
  link(room: number, side: number): number {
    const next = this.beside(room, side);
    this.openDoor(room, side);
    this.carve(next);
    this.countDone();
    return next;
  }

  /** Carves a room by a door from the one on that side. */
  joinTo(room: number, side: number): void {
    this.link(this.beside(room, side), this.sideBack(room, side));
  }

  /** Counts rooms as done. */
  countDone(rooms: number = 1): void {
    const before = this.doneCount;
    this.doneCount += rooms;
    // A high bit changes whenever the count passes a multiple of this power of two.
    const isReportDue = (before ^ this.doneCount) >= ROOMS_PER_REPORT;
    if (isReportDue) this.onProgress?.(Math.min(1, this.doneCount / this.roomCount));
  }
}
