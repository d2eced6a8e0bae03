import type { Point, Size } from '../core/point.js';

/** All that a navigator can learn of the world: is the neighbour in this direction open? */
export type Sense = (direction: number) => boolean;

export type Verdict = 'unreachable' | 'looped';

/** What a navigator is told before it sets out. */
export interface NavigatorOptions {
  readonly start: Point;
  readonly goals: readonly Point[];
  /** Eight directions and 45° turns if true; four directions and 90° turns if not. */
  readonly diagonals: boolean;
  /** The direction in which the start was entered, if that is known. */
  readonly heading: number | undefined;
  readonly size?: Size;
  /** Hears of changes of plan, as a kind of trace event and its value, here or at another place. */
  readonly report?: (kind: number, value: number, at?: Point) => void;
}

/** A solver that never sees a grid. Whoever drives it makes each move, and stops on reaching a goal. */
export interface Navigator {
  /** The memory of one that keeps marks or a map. */
  readonly bytes?: number;
  /** The direction of the next move, which the navigator takes as made, or its reason to give up. */
  next(isOpen: Sense): number | Verdict;
}
