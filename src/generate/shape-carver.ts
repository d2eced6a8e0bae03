import { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { BUILD, CARVE } from '../core/trace.js';
import { BITS_PER_ROLL, Carver, NO_ROOM, type Observer } from './carver.js';
import type { NeighbourTable } from './neighbours.js';

/** Carves rooms of any shape, by a table of their neighbours. A room is its number, and one more stands for none. */
export class ShapeCarver extends Carver {
  readonly sideCount: number;
  readonly leadingSides: number;
  private readonly grid: Grid;
  private readonly table: Int32Array;
  /** For each room, a bit for each side that has a door. */
  private readonly doors: Uint8Array;

  constructor(neighbours: NeighbourTable, random: Random, observer: Observer, mask: Uint8Array = neighbours.rooms) {
    const cells = Uint8Array.from({ length: mask.length + 1 }, (_, room) => (mask[room] ? 0 : NO_ROOM));
    super(cells, neighbours, random, observer, mask);
    this.sideCount = this.leadingSides = neighbours.sideCount;
    this.grid = new Grid(2 * this.width + 1, 2 * this.height + 1);
    this.table = neighbours.table.slice();
    this.doors = new Uint8Array(cells.length);
    observer.trace?.begin(this.grid.stride);
  }

  roomAt(x: number, y: number): number {
    return y * this.width + x;
  }

  beside(room: number, side: number): number {
    return this.table[room * this.sideCount + side];
  }

  numberBeside(number: number, side: number): number {
    return this.beside(number, side);
  }

  sideBack(room: number, side: number): number {
    const first = this.beside(room, side) * this.sideCount;
    return this.table.indexOf(room, first) - first;
  }

  hasDoor(room: number, side: number): boolean {
    return ((this.doors[room] >> side) & 1) === 1;
  }

  openDoor(room: number, side: number): void {
    this.doors[room] |= 1 << side;
    this.doors[this.beside(room, side)] |= 1 << this.sideBack(room, side);
    this.trace?.record(CARVE, this.cellOf(room), 1 + this.beside(room, side));
  }

  closeDoor(room: number, side: number): void {
    this.doors[room] &= ~(1 << side);
    this.doors[this.beside(room, side)] &= ~(1 << this.sideBack(room, side));
    this.trace?.record(BUILD, this.cellOf(room), 1 + this.beside(room, side));
  }

  /** Makes the rooms on two sides of a bridge each other's neighbours instead of its own, with a door between. */
  tunnelUnder(bridge: number, sides: readonly [number, number]): void {
    const mouths = sides.map((side) => ({ room: this.beside(bridge, side), side: this.sideBack(bridge, side) }));
    for (const [end, { room, side }] of mouths.entries()) {
      this.table[room * this.sideCount + side] = mouths[1 - end].room;
      this.table[bridge * this.sideCount + sides[end]] = this.cells.length - 1;
    }
    this.openDoor(mouths[0].room, mouths[0].side);
  }

  freeSides(room: number): number {
    let free = 0;
    for (let side = 0; side < this.sideCount; side++) if (this.cells[this.beside(room, side)] === 0) free |= 1 << side;
    return free;
  }

  sideByRoll(free: number, roll: number): number {
    let count = 0;
    for (let side = 0; side < this.sideCount; side++) if ((free >> side) & 1) this.sides[count++] = side;
    return this.sides[(roll * count) >> BITS_PER_ROLL];
  }

  cellOf(room: number): number {
    return this.grid.cellAt(2 * (room % this.width) + 1, 2 * Math.floor(room / this.width) + 1);
  }

  /** Links are added in reading order, so that the order in which a solver tries them tells nothing of the carving. */
  finish(): Grid {
    const { grid } = this;
    grid.open.fill(0);
    for (const room of this.rooms()) {
      grid.open[this.cellOf(room)] = 1;
      for (let side = 0; side < this.sideCount; side++) {
        const next = this.beside(room, side);
        if (next > room && this.hasDoor(room, side))
          grid.addLink(grid.pointAt(this.cellOf(room)), grid.pointAt(this.cellOf(next)));
      }
    }
    return grid;
  }
}
