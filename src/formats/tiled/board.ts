import { directionNames } from '../../core/directions.js';
import { Grid } from '../../core/grid.js';
import { type HexLayout, hasSide, pointBeside, shiftsRows } from '../../core/layout.js';
import { isInside, type Point } from '../../core/point.js';
import { type Frame, pointOfPlace } from '../../shapes/frame.js';
import type { Lattice } from './lattice.js';
import { cornerTiles, minus, type Rectangle, rectangleAround } from './vectors.js';

/** The grid of a map, as it is being built. It is addressed by the map's tiles, and ignores any outside the map. */
export class Board {
  readonly lattice: Lattice;
  readonly grid: Grid;
  readonly frame: Frame;
  /** The nodes of all tiles lie within it. */
  readonly nodeBounds: Rectangle;
  /** The directions in which a cell of the grid has neighbours. */
  readonly directions: readonly number[];
  /** Whether any tile has become a wall, or has got a cost or a closed exit. */
  hasObstacles = false;
  readonly #bounds: Rectangle;

  constructor(lattice: Lattice, bounds: Rectangle) {
    const { layout, orientation } = lattice;
    const { x, y, width, height } = bounds;
    const origin = { x, y };
    this.lattice = lattice;
    this.#bounds = bounds;
    this.nodeBounds = rectangleAround(cornerTiles(bounds).map((tile) => lattice.nodeOf(tile)));
    if (layout && orientation === 'staggered') {
      this.frame = { kind: 'staggered', layout, origin, width, height };
      this.grid = new Grid(this.nodeBounds.width, this.nodeBounds.height);
      this.#wallOffCorners();
    } else {
      this.frame = x === 0 && y === 0 ? { kind: 'cells' } : { kind: 'cells', origin };
      this.grid = new Grid(width, height, { hex: layout && layoutFrom(origin, layout) });
    }
    this.directions = [...directionNames.keys()].filter((direction) => hasSide(this.grid.hex, direction));
  }

  has({ x, y }: Point): boolean {
    return isInside(this.#bounds, x - this.#bounds.x, y - this.#bounds.y);
  }

  isOpen(tile: Point): boolean {
    const { x, y } = this.#cellOf(tile);
    return this.grid.isOpen(x, y);
  }

  setWall(tile: Point): void {
    if (!this.has(tile)) return;
    const { x, y } = this.#cellOf(tile);
    this.grid.setWall(x, y);
    this.hasObstacles = true;
  }

  setCost(tile: Point, cost: number): void {
    if (!this.has(tile)) return;
    const { x, y } = this.#cellOf(tile);
    this.grid.setCost(x, y, cost);
    this.hasObstacles ||= cost !== 1;
  }

  beside(tile: Point, direction: number): Point {
    return pointOfPlace(this.frame, this.grid, pointBeside(this.grid.hex, this.#cellOf(tile), direction));
  }

  /** Forbids the move that leaves a tile in one direction. */
  closeExit(tile: Point, direction: number): void {
    if (!this.has(tile)) return;
    const { x, y } = this.#cellOf(tile);
    const closed = this.grid.closedSidesOf(this.grid.cellAt(x, y)) | (1 << direction);
    const exits = this.directions.filter((each) => (closed & (1 << each)) === 0).map((each) => directionNames[each]);
    this.grid.setExits(x, y, exits);
    this.hasObstacles = true;
  }

  #cellOf(tile: Point): Point {
    return this.frame.kind === 'staggered'
      ? minus(this.lattice.nodeOf(tile), this.nodeBounds)
      : minus(tile, this.#bounds);
  }

  /** The tiles of a staggered map fill a diamond in the grid. */
  #wallOffCorners(): void {
    const { x: left, y: top, width, height } = this.#bounds;
    this.grid.open.fill(0);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const cell = this.#cellOf({ x, y });
        this.grid.setWall(cell.x, cell.y, false);
      }
    }
  }
}

/** The layout of hexagons when they are counted from another tile than 0,0. */
function layoutFrom(origin: Point, layout: HexLayout): HexLayout {
  const inRows = shiftsRows(layout);
  const beginsOnOddLine = (inRows ? origin.y : origin.x) % 2 !== 0;
  const shiftsOddLines = layout.startsWith('odd') !== beginsOnOddLine;
  return `${shiftsOddLines ? 'odd' : 'even'}-${inRows ? 'r' : 'q'}`;
}
