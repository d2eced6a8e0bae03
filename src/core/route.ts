import type { Path } from './path.js';
import type { Point } from './point.js';

/**
 * - `found`: the path reaches a goal.
 * - `unreachable`: it is proved that no route exists.
 * - `looped`: a wall follower came back to an earlier state, which proves nothing.
 * - `blocked`: the start, or every goal, is on a wall.
 */
export type Status = 'found' | 'unreachable' | 'looped' | 'blocked';

/** A solver's answer. */
export interface Route {
  readonly status: Status;
  /** The solver that ran: for `auto`, the one that it chose. */
  readonly algorithm: string;
  readonly start: Point;
  /** The goal that was reached; without a route, the first one asked for. */
  readonly goal: Point;
  /** Empty without a route. */
  readonly path: Path;
  readonly steps: number | null;
  readonly cost: number | null;
  /** Cells that the solver reached. A wall follower has no memory, so it counts a cell on every visit. */
  readonly visited: number;
  /** Where a wall follower went before it gave up. */
  readonly walk?: Path;
  /** The seed that repeats this route, if the solver is random. */
  readonly seed?: number;
}

/** The fewest steps from one start to everywhere, in the maze's coordinates. */
export interface StepMap {
  readonly width: number;
  readonly height: number;
  /** The most steps to any reachable place. */
  readonly farthest: number;
  /** 0 at the start; null on a wall, outside the maze, and where the start cannot reach. */
  at(x: number, y: number): number | null;
}
