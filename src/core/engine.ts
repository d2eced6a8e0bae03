import type { Goals } from './goals.js';
import type { Edit } from './journal.js';
import type { Path } from './path.js';
import type { Status } from './route.js';
import type { Space } from './space.js';
import type { Trace } from './trace.js';

/** The part of a query that every search needs. The start and the goals are open cells of the space. */
export interface SearchProblem {
  readonly space: Space;
  readonly start: number;
  readonly goals: Goals;
  readonly trace?: Trace;
  /** No route may cost more. Only solvers that promise a cheapest route are given one. */
  readonly maxCost?: number;
  /** The directions that breadth-first and depth-first search try first. */
  readonly order?: readonly number[];
}

/** How a search ended. */
export interface Outcome {
  readonly status: Status;
  /** The route, or the walk of a robot that gave up. */
  readonly path?: Path;
  /** The cost of the route, if it is known without adding it up along the path. */
  readonly cost?: number;
  /** Stands in for the path when a robot's moves were handed out instead of kept. */
  readonly walked?: { readonly end: number; readonly steps: number };
  /** The solver that gave the answer, if it is not the one that was planned. */
  readonly algorithm?: string;
}

/** One algorithm at work on one problem. It can be paused and resumed, and never writes to the grid. */
export interface Engine {
  /** Does up to `budget` units of work (a small whole number), and answers once it knows. */
  advance(budget: number): Outcome | undefined;
  readonly visited: number;
  /** Bytes of working memory in arrays of its own, not counting the answer. */
  readonly bytes?: number;
  /** Absent from solvers that do not remember where they have been. */
  hasVisited?(cell: number): boolean;
  /**
   * Takes account of edits, which may have changed the goals too, and says whether it can carry on. Without this
   * method, `canResume` decides from where it has been.
   */
  adapt?(edits: readonly Edit[], goals: Goals): boolean;
}

/**
 * Tells an engine of edits, and says whether it can carry on with the problem that it was given. One that cannot
 * adapt must have visited no cell near an edit. It may have been chosen for want of costs, so no edit may bring one.
 */
export function canResume(engine: Engine, problem: SearchProblem, edits: readonly Edit[], goals: Goals): boolean {
  if (engine.adapt) return engine.adapt(edits, goals);
  const { space } = problem;
  const isHarmless = ({ cell }: Edit): boolean =>
    (space.open[cell] === 0 || space.grid.weightOf(cell) === 1) &&
    space.around(cell).every((near) => engine.hasVisited?.(near) === false);
  return haveSameGoals(problem, goals) && edits.every(isHarmless);
}

export function haveSameGoals(problem: SearchProblem, { cells }: Goals): boolean {
  return problem.goals.cells.length === cells.length && cells.every((cell) => problem.goals.has(cell));
}

/** An engine with no work to do, because its outcome is known. */
export function knownOutcome(outcome: Outcome, visited: number = 0): Engine {
  return { visited, advance: () => outcome };
}

/** A budget of Infinity would make the hot loops count in floating point, which is slower. */
export const LARGEST_BUDGET = 1 << 16;

export function runToEnd(engine: Engine): Outcome {
  for (;;) {
    const outcome = engine.advance(LARGEST_BUDGET);
    if (outcome) return outcome;
  }
}
