import { Path } from '../core/path.js';
import type { Point } from '../core/point.js';

/** A path over the places of a maze, which gives its points in the coordinates of the maze's frame. */
export class FramedPath extends Path {
  readonly #toPoint: (place: Point) => Point;

  /** @internal */
  constructor(path: Path, toPoint: (place: Point) => Point) {
    super(path.corners, path.stride, path.length, path.headings);
    this.#toPoint = toPoint;
  }

  override *[Symbol.iterator](): IterableIterator<Point> {
    for (const place of super[Symbol.iterator]()) yield this.#toPoint(place);
  }

  override at(index: number): Point | undefined {
    const place = super.at(index);
    return place && this.#toPoint(place);
  }

  override waypoints(): Point[] {
    return super.waypoints().map(this.#toPoint);
  }
}

/** The same path in columns and rows. */
export function withoutFrame(path: Path): Path {
  return new Path(path.corners, path.stride, path.length, path.headings);
}
