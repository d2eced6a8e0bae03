import type { Engine } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { Random } from '../core/random.js';
import type { Prepared } from '../indexes/prepare.js';
import { finderErrors } from '../messages/en/finder.js';
import { type NavigatorName, type NavigatorRow, navigatorTable } from '../robot/navigators.js';
import { Walker, type WalkProblem } from '../robot/walker.js';
import { BestFirst } from '../search/best-first.js';
import { BreadthFirst } from '../search/bfs.js';
import { DepthFirst } from '../search/dfs.js';
import { DistanceHeuristic } from '../search/heuristic.js';
import { JumpPoints } from '../search/square/jps.js';
import type { Workspace } from '../search/workspace.js';

/** What a solver promises, and what it reads. */
export interface SolverTraits {
  /** What its route is the least of, if anything. */
  readonly optimal: 'cost' | 'steps' | false;
  /** Whether it finds a route whenever there is one, and otherwise proves that there is none. */
  readonly complete: boolean;
  /** Whether it reads the whole map, or only feels the cells beside it. */
  readonly sees: 'map' | 'neighbours';
}

/** The part of a query that solvers read. */
export interface SolverProblem extends WalkProblem {
  /** Only a random solver has one. */
  readonly seed: number | undefined;
}

export interface SolverRow<Name extends string = string> extends SolverTraits {
  readonly name: Name;
  /** Whether it takes a seed. */
  readonly isRandom?: boolean;
  start(problem: SolverProblem, workspace: Workspace, prepared: Prepared | undefined): Engine;
}

export const CHEAPEST: SolverTraits = { optimal: 'cost', complete: true, sees: 'map' };
const FEWEST_STEPS: SolverTraits = { optimal: 'steps', complete: true, sees: 'map' };
const ANY_ROUTE: SolverTraits = { optimal: false, complete: true, sees: 'map' };

const searches = [
  { name: 'bfs', ...FEWEST_STEPS, start: (problem): Engine => new BreadthFirst(problem) },
  { name: 'dfs', ...ANY_ROUTE, start: (problem): Engine => new DepthFirst(problem) },
  {
    name: 'random-dfs',
    ...ANY_ROUTE,
    isRandom: true,
    start: (problem): Engine => new DepthFirst(problem, new Random(problem.seed as number)),
  },
  {
    name: 'astar',
    ...CHEAPEST,
    start(problem, workspace, prepared): Engine {
      const heuristic = prepared?.landmarks?.heuristicFor(problem) ?? new DistanceHeuristic(problem);
      return new BestFirst(problem, workspace, { heuristic });
    },
  },
  { name: 'dijkstra', ...CHEAPEST, start: (problem, workspace): Engine => new BestFirst(problem, workspace) },
  {
    name: 'greedy',
    ...ANY_ROUTE,
    start(problem, workspace): Engine {
      return new BestFirst(problem, workspace, { heuristic: new DistanceHeuristic(problem), isGreedy: true });
    },
  },
  {
    name: 'jps',
    ...CHEAPEST,
    start(problem, workspace): Engine {
      if (problem.space.grid.weighted) throw new MazeError('unsupported', finderErrors.jpsNeedsUniformCosts());
      return new JumpPoints(problem, workspace);
    },
  },
] as const satisfies readonly SolverRow[];

export type SolverName = (typeof searches)[number]['name'] | NavigatorName;

export type Algorithm = 'auto' | SolverName;

function walking({ name, complete, create }: NavigatorRow<NavigatorName>): SolverRow<SolverName> {
  return { name, optimal: false, complete, sees: 'neighbours', start: (problem) => new Walker(problem, create) };
}

/** Every solver that can be asked for by name. */
export const solverTable: readonly SolverRow<SolverName>[] = [...searches, ...navigatorTable.map(walking)];

/** What the option `algorithm` may be. */
export const algorithms: readonly (SolverTraits & Pick<SolverRow<Algorithm>, 'name' | 'isRandom'>)[] = [
  { name: 'auto', ...CHEAPEST },
  ...solverTable,
];
