import { DX, DY, EAST, NORTH, SOUTH, WEST } from '../core/directions.js';
import type { Grid } from '../core/grid.js';
import type { Link } from '../core/passages.js';
import type { Path } from '../core/path.js';
import type { Places } from '../core/places.js';
import type { Point, Size } from '../core/point.js';
import type { Route } from '../core/route.js';
import type { Block, Projection } from './projection.js';

/** A gap in the outer wall, by which a pencil enters or leaves: a side of the place at a cell. */
export interface Gate {
  readonly cell: Point;
  readonly direction: number;
}

/** Only thin walls have use for these. */
export interface WallOptions {
  /** As a share of a passage. */
  readonly wallWidth?: number;
  readonly gates?: readonly Gate[];
}

export type EndPair = readonly [start: Point, goal: Point];

/** How the places of one shape of maze lie on its grid, and what its walls look like. */
export interface Geometry extends Places {
  readonly grid: Grid;
  /** What users call its places. */
  readonly unit: 'cells' | 'rooms';
  readonly allowsDiagonals: boolean;
  readonly allowsLargeUnits: boolean;
  /** The directions in which a move on the grid can ever lead. */
  readonly directions: readonly number[];
  /** The links of the grid, but for those that are doors. */
  readonly portals: readonly Link[];
  /** The walls as users count them, given the number of cells that are wall. */
  countWalls(wallCells: number): number;
  /** Whether each passage has walls of its own, with ground between them, as in a weave. */
  readonly hasGround?: boolean;

  /** The column and row of a place in the grid. */
  cellOf(place: Point): Point;
  /** The reverse of `cellOf`. A cell between places gives one that it touches. */
  placeOf(cell: Point): Point;
  isPlace(cell: Point): boolean;
  /** The places where the ends go, unless those are solid. */
  usualEnds(placing: 'corners' | 'centre'): EndPair;
  /** Restates a path over cells as one over places. */
  pathInPlaces(path: Path): Path;
  /** Restates a route over cells as one over places. `hasVisited` is absent if the solver kept no marks. */
  routeInPlaces(route: Route, hasVisited?: (cell: number) => boolean): Route;

  /** Lays the grid out in a picture whose passages and margin are this many pixels wide. */
  project(passage: number, margin: number, options?: WallOptions): Projection;
  /** The side of a place beyond which there is only paper, if it has one. An entrance is best at the top. */
  gateAt(cell: Point, isEntrance: boolean): Gate | undefined;
  /** About how many passages wide or high a picture is, whichever is more. */
  readonly extent: number;
}

export function usualEndsIn({ width, height }: Size, placing: 'corners' | 'centre'): EndPair {
  const start = placing === 'corners' ? { x: 0, y: 0 } : { x: width >> 1, y: 0 };
  const goal = placing === 'corners' ? { x: width - 1, y: height - 1 } : { x: width >> 1, y: height >> 1 };
  return [start, goal];
}

/** A gate in rows and columns. */
export function firstGate(cell: Point, isEntrance: boolean, facesOutside: (move: Point) => boolean): Gate | undefined {
  const bestFirst = isEntrance ? [NORTH, WEST, EAST, SOUTH] : [SOUTH, EAST, WEST, NORTH];
  const direction = bestFirst.find((each) => facesOutside({ x: DX[each], y: DY[each] }));
  return direction === undefined ? undefined : { cell, direction };
}

/** The runs of cells for which `isDrawn` holds, row by row. It is asked only about walls. */
export function* wallRunsOf(grid: Grid, isDrawn: (x: number, y: number) => boolean): Iterable<Block> {
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < grid.width; x++) {
      const from = x;
      while (x < grid.width && grid.open[first + x] === 0 && isDrawn(x, y)) x++;
      if (x > from) yield [from, y, x - from, 1];
    }
  }
}

/** Calls `visit` with the cell of each place, in reading order. */
export function forEachPlace(places: Places, visit: (cell: number) => void): void {
  for (let y = 0; y < places.height; y++) {
    for (let x = 0; x < places.width; x++) visit(places.cellAt(x, y));
  }
}
