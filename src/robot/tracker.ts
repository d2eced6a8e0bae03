import { DX, DY, EAST, NORTH, SOUTH, turn, WEST } from '../core/directions.js';
import type { Point, Size } from '../core/point.js';
import { CycleDetector } from './cycle-detector.js';
import type { Navigator, NavigatorOptions, Sense, Verdict } from './navigator.js';

const ENTRY_ORDER = [EAST, SOUTH, WEST, NORTH];

/** The first of east, south, west and north that has the edge of the maze behind it, if any has. */
export function headingFromEdge({ x, y }: Point, { width, height }: Size): number | undefined {
  const hasEdgeBehind = [x === 0, y === 0, x === width - 1, y === height - 1];
  return ENTRY_ORDER[hasEdgeBehind.indexOf(true)];
}

/**
 * Tracking: keeps one hand on a wall. It first tries 90° to that side, then turns away from the wall until
 * a way is open. Its whole state is a position and a heading, so meeting a state again means that it
 * would circle for ever.
 */
export class Tracker implements Navigator {
  /** 1 for the left hand, -1 for the right: the sign of a turn towards the wall. */
  private readonly side: number;
  private readonly eighthsPerTurn: number;
  /** The position, counted from the start. */
  private x = 0;
  private y = 0;
  private heading: number | undefined;
  private readonly cycles = new CycleDetector();

  constructor(hand: 'left' | 'right', { diagonals, heading }: NavigatorOptions) {
    this.side = hand === 'left' ? 1 : -1;
    this.eighthsPerTurn = diagonals ? 1 : 2;
    this.heading = heading;
  }

  next(isOpen: Sense): number | Verdict {
    this.heading ??= ENTRY_ORDER.find((heading) => !isOpen(turn(heading, 4)));
    // In the open there is no wall to follow yet, so walk to one.
    if (this.heading === undefined) return this.move(EAST);
    if (this.cycles.isRepeat(this.x, this.y, this.heading)) return 'looped';
    for (let turned = 0; turned < 8; turned += this.eighthsPerTurn) {
      const direction = turn(this.heading, this.side * (2 - turned));
      if (isOpen(direction)) {
        this.heading = direction;
        return this.move(direction);
      }
    }
    return 'looped';
  }

  private move(direction: number): number {
    this.x += DX[direction];
    this.y += DY[direction];
    return direction;
  }
}
