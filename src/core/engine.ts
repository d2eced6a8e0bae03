import type { Goals } from './goals.js';
import type { Grid } from './grid.js';
import type { Moves } from './moves.js';
import type { Path } from './path.js';
import type { Status } from './route.js';
import type { Trace } from './trace.js';

/** A checked question, in cell indexes: the start and the goals are open cells. */
export interface Query {
  readonly grid: Grid;
  readonly moves: Moves;
  readonly start: number;
  readonly goals: Goals;
  readonly trace?: Trace;
  /** No route may cost more. Only solvers that promise a cheapest route are given one. */
  readonly maxCost?: number;
}

/** How a search ended. */
export interface Outcome {
  readonly status: Status;
  /** The route, or the walk of a robot that gave up. */
  readonly path?: Path;
  /** Stands in for the path when a robot's moves were handed out instead of kept. */
  readonly totals?: { readonly end: number; readonly steps: number; readonly cost: number };
}

/** One algorithm at work on one query. It never writes to the grid. */
export interface Engine {
  /** Does up to `budget` units of work (a small positive integer), and answers once it knows. */
  advance(budget: number): Outcome | undefined;
  readonly visited: number;
  /** Bytes of working memory in arrays, not counting the answer. */
  readonly bytes: number;
  /** Absent from solvers that do not remember where they have been. */
  hasVisited?(cell: number): boolean;
}

/** A budget of Infinity would make the hot loops count in floating point, which is slower. */
export const LARGEST_BUDGET = 1 << 16;

export function runToEnd(engine: Engine): Outcome {
  for (;;) {
    const outcome = engine.advance(LARGEST_BUDGET);
    if (outcome) return outcome;
  }
}
