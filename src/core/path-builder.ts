import { grown } from './arrays.js';
import { DX, DY } from './directions.js';
import { type Corners, MOST_PLAIN_CORNERS, Path } from './path.js';

/** Builds a path move by move, keeping only the turns. */
export class PathBuilder {
  private corners: Corners = [0];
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
    const next = (this.last + steps * (DY[direction] * this.stride + DX[direction])) | 0;
    if (direction !== this.direction) {
      if (this.count === this.corners.length && this.count >= MOST_PLAIN_CORNERS) {
        this.corners = grown(Array.isArray(this.corners) ? new Int32Array(this.corners) : this.corners);
      }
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
