import { DX, DY, EAST, turn } from '../core/directions.js';
import { CycleDetector } from './cycle-detector.js';
import type { Navigator, NavigatorOptions, Sense, Verdict } from './navigator.js';

/**
 * Pledge's method: walks one way until a wall blocks it, then follows that wall with its left hand until its turns
 * add up to nothing. It leaves every island, so it ends up outside the maze or, if shut in, on the outermost wall.
 */
export class Pledge implements Navigator {
  private readonly bearing: number;
  /** The sum of its turns in eighths: 0 on its bearing, and below 0 while it follows a wall. */
  private turns = 0;
  private x = 0;
  private y = 0;
  private cycles = new CycleDetector();

  constructor({ heading = EAST }: NavigatorOptions) {
    this.bearing = heading & ~1;
  }

  next(isOpen: Sense): number | Verdict {
    if (this.turns < 0 && this.cycles.isRepeat(this.x, this.y, this.turns & 7, this.turns)) {
      // A lap round an island turns left, and so towards 0. A lap that turns right is along an enclosure.
      if (this.turns <= this.cycles.extra) return 'looped';
      this.cycles = new CycleDetector();
    }
    const first = this.turns < 0 ? this.turns + 2 : 0;
    for (let turns = first; turns > first - 8; turns -= 2) {
      const direction = turn(this.bearing, turns);
      if (!isOpen(direction)) continue;
      if (first === 0 && turns < 0 && this.turns === 0) this.cycles = new CycleDetector();
      this.turns = turns;
      this.x += DX[direction];
      this.y += DY[direction];
      return direction;
    }
    return 'looped';
  }
}
