import type { Grid } from './grid.js';
import type { HexLayout, Layout, Wrap } from './layout.js';
import type { Point } from './point.js';

/**
 * The cells at which a route can start, stop or turn, with columns and rows of their own. On a bare grid every cell
 * is a place. A shape may have other cells too, such as the doors between rooms.
 */
export interface Places extends Layout {
  /** The moves on the grid that make one step from a place to the next. */
  readonly movesPerStep: number;
  /** The index of a place's cell. */
  cellAt(x: number, y: number): number;
  /** The reverse of `cellAt`. */
  placeAt(cell: number): Point;
  /** The place that one comes to from another by repeating the move with this offset. */
  nextPlace(cell: number, offset: number): number;
}

export function isPlace(places: Places, cell: number): boolean {
  const { x, y } = places.placeAt(cell);
  return places.cellAt(x, y) === cell;
}

/** The places of a bare grid. */
export class CellPlaces implements Places {
  readonly movesPerStep = 1;
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly hex: HexLayout | undefined;
  readonly wrap: Wrap | undefined;

  constructor(grid: Grid) {
    this.grid = grid;
    this.width = grid.width;
    this.height = grid.height;
    this.hex = grid.hex;
    this.wrap = grid.wrap;
  }

  cellAt(x: number, y: number): number {
    return this.grid.cellAt(x, y);
  }

  placeAt(cell: number): Point {
    return this.grid.pointAt(cell);
  }

  nextPlace(cell: number, offset: number): number {
    return cell + offset;
  }
}
