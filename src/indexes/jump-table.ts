import { grown } from '../core/arrays.js';
import { turn } from '../core/directions.js';
import type { Space } from '../core/space.js';
import type { Canonical } from '../search/square/canonical.js';

export const LONGEST_JUMP = 65_535;

/** Whether a scan in a direction ends at an open cell. */
type StopTest = (cell: number, direction: number) => boolean;

/** Finds the stops that primaries and secondaries lead to from a cell, in time that depends only on how many they are. */
export class JumpTable {
  /** What the last `scanFrom` found. */
  stops = new Int32Array(64);
  private count = 0;
  /**
   * At `8 * cell + direction`, the steps to the next cell that matters, or 0 if a wall comes first.
   * On a secondary that is a stop; on a primary, also a cell from which a secondary finds one.
   */
  private readonly jumps: Uint16Array;
  private readonly offsets: Int32Array;
  private readonly canonical: Canonical;
  private readonly stopsAt: StopTest;

  constructor(space: Space, canonical: Canonical, stopsAt: StopTest) {
    const { open } = space;
    const { directions, primaries, secondaryTurn } = canonical;
    const jumps = new Uint16Array(8 * open.length);
    // Secondaries come first, and each sweep runs against its direction, so all that a cell depends on is known.
    for (const mask of [directions & ~primaries, primaries]) {
      for (let direction = 0; direction < 8; direction++) {
        if (((mask >> direction) & 1) === 0) continue;
        const offset = space.offsets[direction];
        const left = turn(direction, secondaryTurn);
        const right = turn(direction, -secondaryTurn);
        const stride = offset > 0 ? -1 : 1;
        for (let cell = offset > 0 ? open.length - 1 : 0; cell >= 0 && cell < open.length; cell += stride) {
          if (open[cell] === 0 || !space.allows(cell, direction)) continue;
          const next = cell + offset;
          const branches = mask === primaries && (jumps[8 * next + left] | jumps[8 * next + right]) !== 0;
          const beyond = jumps[8 * next + direction];
          if (branches || stopsAt(next, direction)) jumps[8 * cell + direction] = 1;
          else if (beyond > 0) jumps[8 * cell + direction] = beyond + 1;
        }
      }
    }
    this.jumps = jumps;
    this.offsets = space.offsets;
    this.canonical = canonical;
    this.stopsAt = stopsAt;
  }

  get bytes(): number {
    return this.jumps.byteLength;
  }

  /**
   * Fills `stops`, and returns how many there are. If every subgoal is a stop, `prunes` may leave out those that
   * lie farther along their secondary than an earlier one does, because they are as near by way of that one.
   */
  scanFrom(from: number, prunes: boolean): number {
    const { jumps, offsets } = this;
    const { primaries, secondaryTurn } = this.canonical;
    this.count = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (((primaries >> direction) & 1) === 0) {
        this.scanSecondary(from, direction, LONGEST_JUMP, false);
        continue;
      }
      const left = (direction + secondaryTurn) & 7;
      const right = (direction - secondaryTurn) & 7;
      let leftReach = (prunes && jumps[8 * from + left]) || LONGEST_JUMP;
      let rightReach = (prunes && jumps[8 * from + right]) || LONGEST_JUMP;
      for (let cell = from; jumps[8 * cell + direction] > 0; ) {
        cell = (cell + jumps[8 * cell + direction] * offsets[direction]) | 0;
        if (this.stopsAt(cell, direction)) {
          this.add(cell);
          break;
        }
        leftReach = this.scanSecondary(cell, left, leftReach, prunes);
        rightReach = this.scanSecondary(cell, right, rightReach, prunes);
      }
    }
    return this.count;
  }

  /** Adds the stop on a secondary if it is nearer than `reach`, and returns the reach of the next secondary. */
  private scanSecondary(cell: number, direction: number, reach: number, prunes: boolean): number {
    const steps = this.jumps[8 * cell + direction];
    if (steps === 0 || steps >= reach) return reach;
    this.add(cell + steps * this.offsets[direction]);
    return prunes ? steps : reach;
  }

  private add(stop: number): void {
    if (this.count === this.stops.length) this.stops = grown(this.stops);
    this.stops[this.count++] = stop;
  }
}
