import { grown, lastIndexAtMost } from './arrays.js';
import { type Direction, DX, DY, directionNamed, directionOf, turn } from './directions.js';
import { type Grid, pointOfCell } from './grid.js';
import type { Point } from './point.js';

/**
 * `structuredClone` and `postMessage` copy only an object's own properties. A getter of its own lets a path travel as
 * its points, and costs nothing until it is read.
 */
const POINTS_PROPERTY: PropertyDescriptor = {
  enumerable: true,
  get(this: Path): Point[] {
    return this.toArray();
  },
};

/** The cells of a route, both ends included. Only the turns are stored; iterating yields every cell. */
export class Path implements Iterable<Point> {
  /** The number of cells: one more than the steps, or 0 when there is no route. */
  readonly length: number;
  /** Every cell, as `toArray` gives them. A structured clone of a path is `{ length, points }`. */
  declare readonly points: readonly Point[];
  readonly #corners: Int32Array;
  readonly #stride: number;
  /** Gives a column and row the coordinates of a maze's frame. */
  readonly #toPoint: ((place: Point) => Point) | undefined;
  /** For each corner, the steps from the start to it. `at` works them out when it first needs them. */
  #stepsToCorner: Float64Array | undefined;

  /** @internal */
  constructor(corners: Int32Array, stride: number, length: number, toPoint?: (place: Point) => Point) {
    this.#toPoint = toPoint;
    this.#corners = corners;
    this.#stride = stride;
    this.length = length;
    Object.defineProperty(this, 'points', POINTS_PROPERTY);
  }

  /** @internal The ends and the turns as cell indexes; each is straight or diagonal from the one before. */
  get corners(): Int32Array {
    return this.#corners;
  }

  /** @internal */
  get stride(): number {
    return this.#stride;
  }

  /** @internal The index of the last cell. */
  get end(): number {
    return this.#corners[this.#corners.length - 1];
  }

  *[Symbol.iterator](): IterableIterator<Point> {
    if (this.length === 0) return;
    let { x, y } = pointOfCell(this.corners[0], this.stride);
    yield this.#toPoint?.({ x, y }) ?? { x, y };
    for (const [direction, steps] of this.legs()) {
      for (let step = 0; step < steps; step++) {
        x += DX[direction];
        y += DY[direction];
        yield this.#toPoint?.({ x, y }) ?? { x, y };
      }
    }
  }

  /** The cell after this many steps. As in an array, a negative index counts from the end. */
  at(index: number): Point | undefined {
    const whole = Math.trunc(index) || 0;
    const steps = whole < 0 ? whole + this.length : whole;
    if (steps < 0 || steps >= this.length) return undefined;
    this.#stepsToCorner ??= this.#countStepsToCorners();
    const corner = lastIndexAtMost(this.#stepsToCorner, steps);
    const beyond = steps - this.#stepsToCorner[corner];
    const from = pointOfCell(this.#corners[corner], this.#stride);
    const to = beyond > 0 ? pointOfCell(this.#corners[corner + 1], this.#stride) : from;
    const place = { x: from.x + beyond * Math.sign(to.x - from.x), y: from.y + beyond * Math.sign(to.y - from.y) };
    return this.#toPoint?.(place) ?? place;
  }

  #countStepsToCorners(): Float64Array {
    const totals = new Float64Array(this.#corners.length);
    let corner = 0;
    for (const [, steps] of this.legs()) {
      totals[corner + 1] = totals[corner] + steps;
      corner++;
    }
    return totals;
  }

  /** Every cell, in a new array. */
  toArray(): Point[] {
    return [...this];
  }

  /** The start, every cell where the direction changes, and the end. */
  waypoints(): Point[] {
    const { corners, stride } = this;
    const points: Point[] = new Array(corners.length);
    for (let index = 0; index < corners.length; index++) points[index] = pointOfCell(corners[index], stride);
    return this.#toPoint ? points.map(this.#toPoint) : points;
  }

  /** @internal The same path with other coordinates; by default, columns and rows. */
  inFrame(toPoint?: (place: Point) => Point): Path {
    return new Path(this.corners, this.stride, this.length, toPoint);
  }

  /** The Freeman chain code: a digit a move, counter-clockwise from 0 at `zero`. */
  chainCode(zero: Direction = 'east'): string {
    const origin = directionNamed('zero', zero);
    const digits = new Uint8Array(Math.max(0, this.length - 1));
    let written = 0;
    for (const [direction, steps] of this.legs()) {
      digits.fill('0'.charCodeAt(0) + turn(direction, -origin), written, written + steps);
      written += steps;
    }
    return new TextDecoder().decode(digits);
  }

  toJSON(): Point[] {
    return this.toArray();
  }

  /** @internal Each stretch between two corners. */
  *legs(): IterableIterator<[direction: number, steps: number]> {
    for (let index = 1; index < this.corners.length; index++) {
      const from = pointOfCell(this.corners[index - 1], this.stride);
      const to = pointOfCell(this.corners[index], this.stride);
      const dx = to.x - from.x;
      const dy = to.y - from.y;
      yield [directionOf(dx, dy), Math.max(Math.abs(dx), Math.abs(dy))];
    }
  }
}

export const NO_PATH: Path = /* @__PURE__ */ new Path(/* @__PURE__ */ new Int32Array(0), 1, 0);

/** Builds a path move by move, keeping only the turns. */
export class PathBuilder {
  private corners = new Int32Array(16);
  private count = 1;
  private steps = 0;
  private direction = -1;
  private readonly stride: number;

  constructor(first: number, stride: number) {
    this.corners[0] = first;
    this.stride = stride;
  }

  /** Begins another path in the same memory. */
  restart(first: number): void {
    this.corners[0] = first;
    this.count = 1;
    this.steps = 0;
    this.direction = -1;
  }

  get last(): number {
    return this.corners[this.count - 1];
  }

  move(direction: number, steps: number = 1): void {
    if (steps === 0) return;
    const next = this.last + steps * (DY[direction] * this.stride + DX[direction]);
    if (direction !== this.direction) {
      if (this.count === this.corners.length) this.corners = grown(this.corners);
      this.count++;
      this.direction = direction;
    }
    this.corners[this.count - 1] = next;
    this.steps += steps;
  }

  build(): Path {
    return new Path(this.corners.slice(0, this.count), this.stride, this.steps + 1);
  }

  /** The path from its last cell to its first, for searches that read a route back from the goal. */
  buildReversed(): Path {
    const path = this.build();
    path.corners.reverse();
    return path;
  }
}

/** The sum, over the moves, of each move's length times the cost of the cell that it enters. */
export function pathCost(grid: Grid, path: Path): number {
  const { corners } = path;
  const { stride } = grid;
  const costs = grid.weighted ? grid.costs : undefined;
  let straight = 0;
  let diagonal = 0;
  for (let index = 1; index < corners.length; index++) {
    const from = corners[index - 1];
    const to = corners[index];
    const dy = ((to / stride) | 0) - ((from / stride) | 0);
    const dx = to - from - dy * stride;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    let sum = steps;
    if (costs) {
      const offset = (to - from) / steps;
      sum = 0;
      for (let step = 1; step <= steps; step++) sum += costs[from + step * offset];
    }
    if (dx === 0 || dy === 0) straight += sum;
    else diagonal += sum;
  }
  return straight + diagonal * Math.SQRT2;
}
