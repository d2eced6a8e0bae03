import { CellPlaces } from '../core/places.js';
import { isInside, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { type Geometry, type Projection, type WallRun, wallRunsOf } from './geometry.js';
import { SquareProjection } from './square-projection.js';

/** A map of square tiles. Every cell is a place, and a wall fills one. */
export class SquareCells extends CellPlaces implements Geometry {
  readonly unit = 'cells';
  readonly hasThinWalls = false;
  readonly postCount = 0;

  get extent(): number {
    return Math.max(this.width, this.height);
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

  routeInPlaces(route: Route): Route {
    return route;
  }

  wallRuns(): Iterable<WallRun> {
    return wallRunsOf(this.grid, () => true);
  }

  project(passage: number, margin: number): Projection {
    return new SquareProjection(this, { passage, wall: passage, margin });
  }

  facesOutside(cell: Point, move: Point): boolean {
    return !isInside(this.grid, cell.x + move.x, cell.y + move.y);
  }
}
