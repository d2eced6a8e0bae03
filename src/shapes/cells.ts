import { hasSide, wrapped } from '../core/layout.js';
import type { Link } from '../core/passages.js';
import type { Path } from '../core/path.js';
import { CellPlaces } from '../core/places.js';
import { isInside, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { ALL_DIRECTIONS } from '../core/space.js';
import { type EndPair, firstGate, type Gate, type Geometry, usualEndsIn } from './geometry.js';
import type { Projection } from './projection.js';

/** A map of tiles, whatever their shape. Every cell is a place, and a wall fills one. */
export abstract class Cells extends CellPlaces implements Geometry {
  readonly unit = 'cells';
  readonly allowsDiagonals = true;
  readonly allowsLargeUnits = true;

  abstract readonly extent: number;
  abstract project(passage: number, margin: number): Projection;

  get directions(): number[] {
    return ALL_DIRECTIONS.filter((direction) => hasSide(this.hex, direction));
  }

  get portals(): Link[] {
    return this.grid.links;
  }

  countWalls(wallCells: number): number {
    return wallCells;
  }

  cellOf({ x, y }: Point): Point {
    return { x, y };
  }

  placeOf({ x, y }: Point): Point {
    return { x, y };
  }

  isPlace(): boolean {
    return true;
  }

  usualEnds(placing: 'corners' | 'centre'): EndPair {
    return usualEndsIn(this, placing);
  }

  pathInPlaces(path: Path): Path {
    return path;
  }

  routeInPlaces(route: Route): Route {
    return route;
  }

  gateAt(cell: Point, isEntrance: boolean): Gate | undefined {
    return firstGate(cell, isEntrance, (move) => {
      const { x, y } = wrapped(this.grid, { x: cell.x + move.x, y: cell.y + move.y });
      return !isInside(this.grid, x, y);
    });
  }
}
