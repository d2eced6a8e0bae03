import type { Grid } from '../core/grid.js';
import type { Places } from '../core/places.js';
import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';

/** `length` cells of wall in one row of the grid, from x,y eastwards. */
export type WallRun = readonly [x: number, y: number, length: number];

/** A rectangle of a picture, in pixels. */
export type Box = readonly [left: number, top: number, width: number, height: number];

/** Where the cells of a grid lie in a picture. */
export interface Projection {
  /** The whole grid. */
  readonly bounds: Box;
  centreOf(cell: Point): Point;
  /** A block of cells, from its top-left one. */
  boxOf(cell: Point, columns: number, rows: number): Box;
  wallBoxes(): Iterable<Box>;
}

/** How the places of one shape of maze lie on its grid, and what its walls look like. */
export interface Geometry extends Places {
  readonly grid: Grid;
  /** What users call its places. */
  readonly unit: 'cells' | 'rooms';
  /** Whether walls stand between places instead of filling them. Then no move is diagonal, and no unit is large. */
  readonly hasThinWalls: boolean;
  /** The cells that are always wall, and belong to no wall that could be opened. */
  readonly postCount: number;

  /** The column and row of a place in the grid. */
  cellOf(place: Point): Point;
  /** The reverse of `cellOf`. A cell between places gives one that it touches. */
  placeOf(cell: Point): Point;
  isPlace(cell: Point): boolean;
  /** Restates a route over cells as one over places. `hasVisited` is absent if the solver kept no marks. */
  routeInPlaces(route: Route, hasVisited?: (cell: number) => boolean): Route;

  /** The walls to draw. */
  wallRuns(): Iterable<WallRun>;
  /** Lays the grid out in a picture whose passages and margin are this many pixels wide. */
  project(passage: number, margin: number): Projection;
  /** Whether only paper lies beyond a place and its own wall, in the direction of a one-cell `move`. */
  facesOutside(cell: Point, move: Point): boolean;
  /** About how many passages wide or high a picture is, whichever is more. */
  readonly extent: number;
}

/** The runs of cells for which `isDrawn` holds, row by row. It is asked only about walls. */
export function* wallRunsOf(grid: Grid, isDrawn: (x: number, y: number) => boolean): Iterable<WallRun> {
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) {
      const from = x;
      while (x < grid.width && grid.open[first + x] === 0 && isDrawn(x, y)) x++;
      if (x > from) yield [from, y, x - from];
    }
  }
}

/** Calls `visit` with the cell of each place, in reading order. */
export function forEachPlace(places: Places, visit: (cell: number) => void): void {
  for (let y = 0; y < places.height; y++) {
    for (let x = 0; x < places.width; x++) visit(places.cellAt(x, y));
  }
}
