import { DX, DY, GENTLEST_FIRST, turn } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { isInside, type Point, type Size } from '../core/point.js';
import { finderErrors } from '../messages/en/finder.js';

export const UNREACHABLE = 2 ** 30;
/** Each surprise costs a flood of the whole map, so the work grows with the square of its size. */
const MOST_PLACES = 256 ** 2;

/** What a robot has learnt of the sides of each place, `y * width + x`. */
export class KnownMap {
  readonly width: number;
  readonly height: number;
  /** For each place, a bit for each direction: whether that side is known, and whether it is known to be a wall. */
  readonly known: Uint8Array;
  readonly walls: Uint8Array;
  readonly directions: readonly number[];
  readonly offsets: readonly number[];
  private readonly queue: Int32Array;

  constructor({ width, height }: Size, diagonals: boolean) {
    if (width * height > MOST_PLACES) throw new MazeError('too-large', finderErrors.floodTooLarge());
    this.width = width;
    this.height = height;
    this.known = new Uint8Array(width * height);
    this.walls = new Uint8Array(width * height);
    this.queue = new Int32Array(width * height);
    this.directions = diagonals ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 2, 4, 6];
    this.offsets = DX.map((dx, direction) => DY[direction] * width + dx);
    for (let place = 0; place < width * height; place++) {
      const { x, y } = this.pointAt(place);
      for (const direction of this.directions) {
        if (!isInside(this, x + DX[direction], y + DY[direction])) this.walls[place] |= 1 << direction;
      }
    }
    this.known.set(this.walls);
  }

  placeAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointAt(place: number): Point {
    return { x: place % this.width, y: Math.floor(place / this.width) };
  }

  isKnown(place: number, direction: number): boolean {
    return ((this.known[place] >> direction) & 1) === 1;
  }

  /** Whether a side may be open or, if `isSure`, is known to be. */
  isFree(place: number, direction: number, isSure: boolean = false): boolean {
    return ((this.walls[place] >> direction) & 1) === 0 && (!isSure || this.isKnown(place, direction));
  }

  learn(place: number, direction: number, isOpen: boolean): void {
    for (const [at, side] of [
      [place, direction],
      [place + this.offsets[direction], turn(direction, 4)],
    ]) {
      this.known[at] |= 1 << side;
      if (!isOpen) this.walls[at] |= 1 << side;
    }
  }

  /** The steps from each place to the nearest target, or `UNREACHABLE`, through all sides that are free. */
  flood(targets: readonly number[], isSure: boolean = false): Int32Array {
    const { queue, offsets, directions } = this;
    const steps = new Int32Array(queue.length).fill(UNREACHABLE);
    let size = 0;
    for (const target of targets) {
      if (steps[target] > 0) queue[size++] = target;
      steps[target] = 0;
    }
    for (let head = 0; head < size; head++) {
      const place = queue[head];
      for (const direction of directions) {
        const next = place + offsets[direction];
        if (!this.isFree(place, direction, isSure) || steps[next] !== UNREACHABLE) continue;
        steps[next] = steps[place] + 1;
        queue[size++] = next;
      }
    }
    return steps;
  }

  /** The free side with the least turn from `heading` that leads one step lower, or -1. */
  downhill(steps: Int32Array, place: number, heading: number, isSure: boolean = false): number {
    for (const eighths of GENTLEST_FIRST) {
      const direction = turn(heading, eighths);
      const isWay = this.directions.includes(direction) && this.isFree(place, direction, isSure);
      if (isWay && steps[place + this.offsets[direction]] === steps[place] - 1) return direction;
    }
    return -1;
  }
}
