import type { Path } from './path.js';
import type { Point } from './point.js';

/**
 * - `found`: the path reaches a goal.
 * - `partial`: no goal can be reached, and the path goes as near as it can. Only when that was asked for.
 * - `unreachable`: it is proved that no route exists, within the cost limit if there is one.
 * - `looped`: a wall follower came back to an earlier state, which proves nothing.
 * - `blocked`: the start, or every goal, is on a wall.
 */
export type Status = 'found' | 'partial' | 'unreachable' | 'looped' | 'blocked';

interface RouteFields {
  /** The solver that ran: for `auto`, the one that it chose. */
  readonly algorithm: string;
  readonly start: Point;
  /** The goal that was reached or approached; without a route, the first one asked for. */
  readonly goal: Point;
  /** Empty without a route. */
  readonly path: Path;
  /** Cells that the solver reached. A wall follower has no memory, so it counts a cell on every visit. */
  readonly visited: number;
  /** With the option `smooth`: the ends, and the corners of straight lines that cut across the path. */
  readonly smoothed?: readonly Point[];
  /** Where a wall follower went before it gave up. */
  readonly walk?: Path;
  /** The seed that repeats this route, if the solver is random. */
  readonly seed?: number;
}

interface FoundRoute extends RouteFields {
  readonly status: 'found' | 'partial';
  readonly steps: number;
  readonly cost: number;
}

interface NoRoute extends RouteFields {
  readonly status: 'unreachable' | 'looped' | 'blocked';
  readonly steps: null;
  readonly cost: null;
}

/** A solver's answer. Once its `status` is known to be `found` or `partial`, `steps` and `cost` are numbers. */
export type Route = FoundRoute | NoRoute;

/** The fewest steps from one start to everywhere, in the maze's coordinates. */
export interface StepMap {
  readonly width: number;
  readonly height: number;
  /** The most steps to any reachable place. */
  readonly farthest: number;
  /** 0 at the start; null on a wall, outside the maze, and where the start cannot reach. */
  at(x: number, y: number): number | null;
  /** The steps of every place, a row at a time, in the direction in which the frame counts y. */
  rows(): Iterable<(number | null)[]>;
}
