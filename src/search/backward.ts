import { canResume, type Engine, haveSameGoals, type Outcome, type SearchProblem } from '../core/engine.js';
import { Goals } from '../core/goals.js';
import type { Edit } from '../core/journal.js';
import type { Space } from '../core/space.js';

/**
 * Whether a cheapest route is also cheapest backwards. With four moves and costs it is, because the two ways differ
 * only by the costs of their ends.
 */
export function isReversible({ hasDiagonals, grid }: Space): boolean {
  return !hasDiagonals || !grid.weighted;
}

/** Runs a search from the one goal to the start, and turns its path round. */
export class BackwardSearch implements Engine {
  private readonly problem: SearchProblem;
  private readonly swapped: SearchProblem;
  private readonly engine: Engine;

  constructor(problem: SearchProblem, createEngine: (problem: SearchProblem) => Engine) {
    this.problem = problem;
    this.swapped = { space: problem.space, start: problem.goals.cells[0], goals: new Goals([problem.start]) };
    this.engine = createEngine(this.swapped);
  }

  get visited(): number {
    return this.engine.visited;
  }

  advance(budget: number): Outcome | undefined {
    const outcome = this.engine.advance(budget);
    outcome?.path?.corners.reverse();
    return outcome;
  }

  adapt(edits: readonly Edit[], goals: Goals): boolean {
    const { problem, swapped, engine } = this;
    return (
      isReversible(problem.space) && haveSameGoals(problem, goals) && canResume(engine, swapped, edits, swapped.goals)
    );
  }
}
