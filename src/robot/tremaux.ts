import { DX, DY, EAST, GENTLEST_FIRST, turn } from '../core/directions.js';
import type { Navigator, NavigatorOptions, Sense, Verdict } from './navigator.js';

const PATCH_BITS = 5;
const PATCH_MASK = (1 << PATCH_BITS) - 1;

/**
 * Trémaux's method: marks each passage as it walks it. On coming by a new passage to a place that has marks, it turns
 * back; otherwise it takes an unmarked passage, or else the one with a single mark. No passage is walked more than
 * twice, and when all at the start have two marks, everything has been tried.
 */
export class Tremaux implements Navigator {
  /** Two bits for each direction of each place, in square patches that are made as the walk reaches them. */
  private readonly patches = new Map<string, Uint16Array>();
  private readonly diagonals: boolean;
  private patch: Uint16Array;
  private x = 0;
  private y = 0;
  private heading: number;
  private mustTurnBack = false;

  constructor({ diagonals, heading = EAST }: NavigatorOptions) {
    this.diagonals = diagonals;
    this.heading = heading;
    this.patch = this.patchHere();
  }

  get bytes(): number {
    return this.patches.size * this.patch.byteLength;
  }

  next(isOpen: Sense): number | Verdict {
    if (this.mustTurnBack) return this.walk(turn(this.heading, 4));
    const marks = this.patch[this.slot];
    let wayBack = -1;
    for (const eighths of GENTLEST_FIRST) {
      if (!this.diagonals && eighths % 2 !== 0) continue;
      const direction = turn(this.heading, eighths);
      const count = (marks >> (2 * direction)) & 3;
      if (count === 0 && isOpen(direction)) return this.walk(direction);
      if (count === 1) wayBack = direction;
    }
    return wayBack < 0 ? 'unreachable' : this.walk(wayBack);
  }

  private get slot(): number {
    return ((this.y & PATCH_MASK) << PATCH_BITS) | (this.x & PATCH_MASK);
  }

  private patchHere(): Uint16Array {
    const key = `${this.x >> PATCH_BITS},${this.y >> PATCH_BITS}`;
    const patch = this.patches.get(key) ?? new Uint16Array(1 << (2 * PATCH_BITS));
    this.patches.set(key, patch);
    return patch;
  }

  private walk(direction: number): number {
    const { x, y } = this;
    const isNew = ((this.patch[this.slot] >> (2 * direction)) & 3) === 0;
    this.patch[this.slot] += 1 << (2 * direction);
    this.x += DX[direction];
    this.y += DY[direction];
    if (((x ^ this.x) | (y ^ this.y)) >> PATCH_BITS !== 0) this.patch = this.patchHere();
    this.mustTurnBack = isNew && this.patch[this.slot] !== 0;
    this.patch[this.slot] += 1 << (2 * turn(direction, 4));
    this.heading = direction;
    return direction;
  }
}
