import { DX, DY, turn } from '../core/directions.js';
import type { Point } from '../core/point.js';
import { HIT, LEAVE } from '../core/trace.js';
import { Line } from './line.js';
import type { Navigator, NavigatorOptions, Sense, Verdict } from './navigator.js';

/**
 * Bug2: walks a line to the goal. Where a wall blocks the line, it follows that wall with its left hand
 * until it stands on the line farther along.
 *
 * The outline of a wall is a closed curve, and the line crosses it where the wall was hit. If the goal is
 * on this side of the curve, the line crosses it again farther along. So coming back to the same cell and
 * the same wall proves that the goal cannot be reached. Several goals are tried in turn, nearest first.
 */
export class Bug2 implements Navigator {
  private readonly options: NavigatorOptions;
  /** The goals not tried yet, the nearest last. */
  private readonly untried: Point[];
  private x: number;
  private y: number;
  private line: Line;
  /** The farthest place on the line that has been reached. */
  private progress = 0;
  /** While following a wall, the straight direction in which the hand touches it; otherwise -1. */
  private hand = -1;

  constructor(options: NavigatorOptions) {
    const { start, goals } = options;
    const distance = (goal: Point): number => Math.abs(goal.x - start.x) + Math.abs(goal.y - start.y);
    this.options = options;
    this.x = start.x;
    this.y = start.y;
    this.untried = goals.toSorted((a, b) => distance(b) - distance(a));
    this.line = new Line(start, this.untried.pop() ?? start);
  }

  next(isOpen: Sense): number | Verdict {
    for (;;) {
      const direction = this.towardsGoal(isOpen);
      if (direction >= 0) {
        this.x += DX[direction];
        this.y += DY[direction];
        return direction;
      }
      const goal = this.untried.pop();
      if (!goal) return 'unreachable';
      this.line = new Line({ x: this.x, y: this.y }, goal);
      this.progress = 0;
      this.hand = -1;
    }
  }

  /** The next move, or -1 once the present goal is proved unreachable. */
  private towardsGoal(isOpen: Sense): number {
    const place = this.line.placeOf(this.x, this.y);
    if (place > this.progress) {
      if (this.hand >= 0) this.options.report?.(LEAVE, place);
      this.progress = place;
      this.hand = -1;
    }
    const blockedSide = place === this.progress ? this.line.directionAt(place) : -1;
    if (this.hand < 0) {
      if (isOpen(blockedSide)) return blockedSide;
      this.hand = blockedSide;
      this.options.report?.(HIT, blockedSide);
    } else if (this.hand === blockedSide) {
      return -1;
    } else if (!this.options.diagonals && isOpen(this.hand)) {
      // The wall ended beside the last move: step round its corner.
      return this.roundCorner(this.hand);
    }
    return this.alongWall(isOpen, blockedSide);
  }

  /** With the hand on a wall, turns right until a way along the wall is open. */
  private alongWall(isOpen: Sense, blockedSide: number): number {
    do {
      const cornerCut = turn(this.hand, -1);
      if (this.options.diagonals && isOpen(cornerCut)) return this.roundCorner(cornerCut);
      const ahead = turn(this.hand, -2);
      if (isOpen(ahead)) return ahead;
      this.hand = ahead;
    } while (this.hand !== blockedSide);
    return -1;
  }

  private roundCorner(direction: number): number {
    this.hand = turn(this.hand, 2);
    return direction;
  }
}
