import { solverDescriptions, solverGuarantees, solverMemory, solverNeeds } from '../messages/en/solvers.js';
import type { Message } from '../messages/message.js';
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

type Phrases = Readonly<Partial<Record<string, () => Message>>>;

/** The catalogue's phrase for a solver's name, or else for its kind. */
function phrase(phrases: Phrases, name: string, kind?: string): string {
  const make = phrases[name] ?? phrases[kind ?? name];
  return make?.().text ?? name;
}

function describe({ name, optimal, complete, sees }: (typeof algorithms)[number]): Solver {
  const promise = optimal || (complete ? 'complete' : 'incomplete');
  return {
    name,
    description: phrase(solverDescriptions, name),
    guarantee: phrase(solverGuarantees, name, promise),
    optimal,
    complete,
    sees,
    memory: phrase(solverMemory, name, sees),
    needs: phrase(solverNeeds, name, sees),
  };
}

/** Every solver, `auto` first. */
export const solvers: readonly Solver[] = /* @__PURE__ */ algorithms.map(describe);
