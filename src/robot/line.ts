import { directionOf } from '../core/directions.js';
import type { Point } from '../core/point.js';

/**
 * A line of straight steps between two cells. Each cell is computed from its place, never stored.
 * The line has no diagonal steps, so nothing can cross it without standing on it.
 */
export class Line {
  readonly length: number;
  private readonly from: Point;
  private readonly dx: number;
  private readonly dy: number;

  constructor(from: Point, to: Point) {
    this.from = from;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.length = Math.abs(this.dx) + Math.abs(this.dy);
  }

  /** How many steps along the line a cell lies, or -1 if it is not on the line. */
  placeOf(x: number, y: number): number {
    const place = Math.abs(x - this.from.x) + Math.abs(y - this.from.y);
    if (place > this.length) return -1;
    const across = this.stepsAcross(place);
    const isOnLine =
      x === this.from.x + Math.sign(this.dx) * across && y === this.from.y + Math.sign(this.dy) * (place - across);
    return isOnLine ? place : -1;
  }

  /** The direction of the step from `place` to the next. */
  directionAt(place: number): number {
    const goesAcross = this.stepsAcross(place + 1) > this.stepsAcross(place);
    return goesAcross ? directionOf(this.dx, 0) : directionOf(0, this.dy);
  }

  /** How many of the first `place` steps are east or west. Scaling the shorter side keeps this exact. */
  private stepsAcross(place: number): number {
    const width = Math.abs(this.dx);
    const height = Math.abs(this.dy);
    const alongShorter = Math.round((place * Math.min(width, height)) / this.length);
    return width <= height ? alongShorter : place - alongShorter;
  }
}
