import { wrapped } from '../core/layout.js';
import { CellPlaces } from '../core/places.js';
import { isInside, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import type { Geometry } from './geometry.js';
import type { Projection } from './projection.js';

/** A map of tiles, whatever their shape. Every cell is a place, and a wall fills one. */
export abstract class Cells extends CellPlaces implements Geometry {
  readonly unit = 'cells';
  readonly hasThinWalls = false;
  readonly postCount = 0;

  abstract readonly extent: number;
  abstract project(passage: number, margin: number): Projection;

  cellOf({ x, y }: Point): Point {
    return { x, y };
  }

  placeOf({ x, y }: Point): Point {
    return { x, y };
  }

  isPlace(): boolean {
    return true;
  }

  routeInPlaces(route: Route): Route {
    return route;
  }

  facesOutside(cell: Point, move: Point): boolean {
    const { x, y } = wrapped(this.grid, { x: cell.x + move.x, y: cell.y + move.y });
    return !isInside(this.grid, x, y);
  }
}
