import { solverDescriptions, solverGuarantees, solverMemory, solverNeeds } from '../messages/en/solvers.js';
import { phraseFor } from '../messages/phrases.js';
import { type Algorithm, algorithms, type SolverTraits } from './solver-table.js';

/** A solver, as help texts and menus show it. */
export interface Solver extends SolverTraits {
  readonly name: Algorithm;
  readonly description: string;
  /** What it promises, in words. */
  readonly guarantee: string;
  /** What it must remember, and what it must know beforehand, in words. */
  readonly memory: string;
  readonly needs: string;
}

function describe({ name, optimal, complete, sees }: (typeof algorithms)[number]): Solver {
  const promise = optimal || (complete ? 'complete' : 'incomplete');
  return {
    name,
    description: phraseFor(solverDescriptions, name),
    guarantee: phraseFor(solverGuarantees, name, promise),
    optimal,
    complete,
    sees,
    memory: phraseFor(solverMemory, name, sees),
    needs: phraseFor(solverNeeds, name, sees),
  };
}

/** Every solver, `auto` first. */
export const solvers: readonly Solver[] = /* @__PURE__ */ algorithms.map(describe);
