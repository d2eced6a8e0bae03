import type { Path } from '../core/path.js';

/** Gives a cheapest route without a search. It is right only for the grid as it was when the index was built. */
export interface RouteIndex {
  readonly name: 'tree' | 'hub-labels';
  readonly bytes: number;
  /** How many turns or corners the last answer looked at. */
  readonly visited: number;
  /** The two cells must be in one region. */
  pathBetween(start: number, goal: number): Path;
  /** The cost of a path that `pathBetween` gave. */
  costOf(path: Path): number;
}
