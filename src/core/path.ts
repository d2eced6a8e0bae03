import { lastIndexAtMost } from './arrays.js';
import { type Direction, directionNamed, directionOf, turn } from './directions.js';
import { type Grid, pointOfCell } from './grid.js';
import type { Point } from './point.js';

/** Cell indexes. A plain array is ten times as quick to make, and a typed one takes half the memory. */
export type Corners = number[] | Int32Array;
export const MOST_PLAIN_CORNERS = 4096;

export function newCorners(count: number): Corners {
  return count <= MOST_PLAIN_CORNERS ? new Array(count) : new Int32Array(count);
}

/** The heading of a step through a link. */
export const LINK = 8;
/** Added to the direction of a step that crosses a seam. */
export const SEAM = 16;

/**
 * `structuredClone` and `postMessage` copy only an object's own properties. A getter of its own lets a path travel as
 * its points, and costs nothing until it is read.
 */
const POINTS_PROPERTY: PropertyDescriptor = {
  enumerable: true,
  get(this: Path): readonly Point[] {
    return this.sharedArray();
  },
};

/** The cells of a route, both ends included. Iterating yields every cell. */
export class Path implements Iterable<Point> {
  /** The number of cells: one more than the steps, or 0 when there is no route. */
  readonly length: number;
  /** Every cell, in an array that is made once. A structured clone of a path is `{ length, points }`. */
  declare readonly points: readonly Point[];
  readonly #corners: Corners;
  readonly #stride: number;
  readonly #headings: readonly number[] | undefined;
  /** For each corner, the steps from the start to it. `at` works them out when it first needs them. */
  #stepsToCorner: Float64Array | undefined;
  #points: readonly Point[] | undefined;

  /** @internal */
  constructor(corners: Corners, stride: number, length: number, headings?: readonly number[]) {
    this.#corners = corners;
    this.#headings = headings;
    this.#stride = stride;
    this.length = length;
    Object.defineProperty(this, 'points', POINTS_PROPERTY);
  }

  /**
   * @internal The ends and the turns as cell indexes, each straight or diagonal from the one before. A path that has
   * `headings` lists every cell.
   */
  get corners(): Corners {
    return this.#corners;
  }

  /** @internal Where cells alone do not tell: the direction of each step, with `SEAM` if it crosses one, or `LINK`. */
  get headings(): readonly number[] | undefined {
    return this.#headings;
  }

  /** @internal */
  get stride(): number {
    return this.#stride;
  }

  /** @internal The index of the last cell. */
  get end(): number {
    return this.#corners[this.#corners.length - 1];
  }

  [Symbol.iterator](): IterableIterator<Point> {
    return new CellIterator(this.#corners, this.#stride, this.#headings !== undefined);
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
    return { x: from.x + beyond * Math.sign(to.x - from.x), y: from.y + beyond * Math.sign(to.y - from.y) };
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

  /** @internal */
  sharedArray(): readonly Point[] {
    this.#points ??= Object.freeze(this.toArray());
    return this.#points;
  }

  /** The start, every cell where the direction changes, both sides of each link and seam, and the end. */
  waypoints(): Point[] {
    const { stride } = this;
    const corners = this.#headings ? this.corners.filter((_, index) => this.isWaypoint(index)) : this.corners;
    const points: Point[] = new Array(corners.length);
    for (let index = 0; index < corners.length; index++) points[index] = pointOfCell(corners[index], stride);
    return points;
  }

  /** @internal Whether the corner with this index is one. */
  isWaypoint(index: number): boolean {
    const headings = this.#headings;
    if (!headings || index === 0 || index === headings.length) return true;
    const isLinkOrSeam = headings[index] >= LINK;
    return isLinkOrSeam || headings[index - 1] !== headings[index];
  }

  /** The Freeman chain code: a digit a move, counter-clockwise from 0 at `zero`. A link is `*`. */
  chainCode(zero: Direction = 'east'): string {
    const origin = directionNamed('chainCodeZero', zero);
    const digits = new Uint8Array(Math.max(0, this.length - 1));
    let written = 0;
    for (const [direction, steps] of this.legs()) {
      const symbol = direction === LINK ? '*' : String(turn(direction, -origin));
      digits.fill(symbol.charCodeAt(0), written, written + steps);
      written += steps;
    }
    return new TextDecoder().decode(digits);
  }

  toJSON(): Point[] {
    return this.toArray();
  }

  /** @internal Each stretch between two corners. Its direction may be `LINK`. */
  *legs(): IterableIterator<[direction: number, steps: number]> {
    for (let index = 1; index < this.corners.length; index++) {
      const from = pointOfCell(this.corners[index - 1], this.stride);
      const to = pointOfCell(this.corners[index], this.stride);
      const dx = to.x - from.x;
      const dy = to.y - from.y;
      if (this.#headings) yield [this.#headings[index - 1] % SEAM, 1];
      else yield [directionOf(dx, dy), Math.max(Math.abs(dx), Math.abs(dy))];
    }
  }
}

/** Walks a path cell by cell. It is several times as fast as a generator, because a loop can inline it. */
class CellIterator implements IterableIterator<Point> {
  private readonly corners: Corners;
  private readonly stride: number;
  private readonly listsEveryCell: boolean;
  private nextCorner = 0;
  private stepsToCorner = 0;
  private x = 0;
  private y = 0;
  private dx = 0;
  private dy = 0;

  constructor(corners: Corners, stride: number, listsEveryCell: boolean) {
    this.listsEveryCell = listsEveryCell;
    this.corners = corners;
    this.stride = stride;
  }

  // The result always has one form, with a point even when it is done, so that a loop need allocate neither.
  next(): IteratorResult<Point> {
    const done = this.stepsToCorner === 0 && !this.headForNextCorner();
    if (!done) this.stepsToCorner--;
    const x = (this.x + this.dx) | 0;
    const y = (this.y + this.dy) | 0;
    this.x = x;
    this.y = y;
    return { value: { x, y }, done } as IteratorResult<Point>;
  }

  /** Says whether there is one. */
  private headForNextCorner(): boolean {
    if (this.nextCorner === this.corners.length) return false;
    const { x, y } = pointOfCell(this.corners[this.nextCorner], this.stride);
    const isOneStep = this.nextCorner++ === 0 || this.listsEveryCell;
    this.stepsToCorner = isOneStep ? 1 : Math.max(Math.abs(x - this.x), Math.abs(y - this.y));
    this.dx = ((x - this.x) / this.stepsToCorner) | 0;
    this.dy = ((y - this.y) / this.stepsToCorner) | 0;
    return true;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

export const NO_PATH: Path = /* @__PURE__ */ new Path([], 1, 0);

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
