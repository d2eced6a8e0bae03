import type { Engine } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { Random } from '../core/random.js';
import type { Prepared } from '../indexes/prepare.js';
import { finderErrors } from '../messages/en/finder.js';
import { type NavigatorName, type NavigatorRow, navigatorTable } from '../robot/navigators.js';
import { Walker } from '../robot/walker.js';
import { BestFirst } from '../search/best-first.js';
import { breadthFirst } from '../search/bfs.js';
import { DepthFirst } from '../search/dfs.js';
import { FewestTurns } from '../search/fewest-turns.js';
import { Heuristic } from '../search/heuristic.js';
import { JumpPoints } from '../search/square/jps.js';
import type { Workspace } from '../search/workspace.js';
import type { Query } from './query.js';

/** What a solver promises, and what it reads. */
export interface SolverTraits {
  /** What its route is the least of, if anything. */
  readonly optimal: 'cost' | 'steps' | false;
  /** Whether it finds a route whenever there is one, and otherwise proves that there is none. */
  readonly complete: boolean;
  /** Whether it reads the whole map, or only feels the cells beside it. */
  readonly sees: 'map' | 'neighbours';
}

/** A way to answer a query, under the name that the route reports as its `algorithm`. */
export interface Method {
  readonly name: string;
  /** Refuses a query that it cannot answer, before any work is done. */
  check?(query: Query): void;
  createEngine(query: Query, workspace: Workspace, prepared: Prepared | undefined): Engine;
}

/** Methods that take the place of the solvers of these names, on a map that they know better. */
export type StandIns = Partial<Record<string, Method>>;

export interface SolverRow<Name extends string = string> extends Method, SolverTraits {
  readonly name: Name;
  /** Whether it takes a seed. */
  readonly isRandom?: boolean;
}

const CHEAPEST: SolverTraits = { optimal: 'cost', complete: true, sees: 'map' };
const FEWEST_STEPS: SolverTraits = { optimal: 'steps', complete: true, sees: 'map' };
const ANY_ROUTE: SolverTraits = { optimal: false, complete: true, sees: 'map' };

function cheapestFirst(query: Query, workspace: Workspace, heuristic?: Heuristic): Engine {
  const search = new BestFirst(query, workspace, { heuristic });
  return query.fewestTurns ? new FewestTurns(query, workspace, search) : search;
}

function checkPlainSquares({ space, algorithm, fewestTurns }: Query): void {
  if (!space.isRegular || fewestTurns)
    throw new MazeError('unsupported', finderErrors.needsPlainSquares({ algorithm }));
}

const searches = [
  { name: 'bfs', ...FEWEST_STEPS, createEngine: (query): Engine => breadthFirst(query) },
  { name: 'dfs', ...ANY_ROUTE, createEngine: (query): Engine => new DepthFirst(query) },
  {
    name: 'random-dfs',
    ...ANY_ROUTE,
    isRandom: true,
    createEngine: (query): Engine => new DepthFirst(query, new Random(query.seed as number)),
  },
  {
    name: 'astar',
    ...CHEAPEST,
    createEngine(query, workspace, prepared): Engine {
      const heuristic = new Heuristic(query, prepared?.landmarks);
      return cheapestFirst(query, workspace, heuristic);
    },
  },
  { name: 'dijkstra', ...CHEAPEST, createEngine: (query, workspace): Engine => cheapestFirst(query, workspace) },
  {
    name: 'greedy',
    ...ANY_ROUTE,
    createEngine(query, workspace): Engine {
      return new BestFirst(query, workspace, { heuristic: new Heuristic(query), isGreedy: true });
    },
  },
  {
    name: 'jps',
    ...CHEAPEST,
    check(query): void {
      checkPlainSquares(query);
      if (query.space.grid.weighted) throw new MazeError('unsupported', finderErrors.jpsNeedsUniformCosts());
    },
    createEngine(query, workspace, prepared): Engine {
      return new JumpPoints(query, workspace, new Heuristic(query, prepared?.landmarks));
    },
  },
] as const satisfies readonly SolverRow[];

export type SolverName = (typeof searches)[number]['name'] | NavigatorName;

export type Algorithm = 'auto' | SolverName;

function walking({ name, complete, create }: NavigatorRow<NavigatorName>): SolverRow<SolverName> {
  const createEngine = (query: Query): Engine => new Walker(query, create);
  function check(query: Query): void {
    checkPlainSquares(query);
    // A walker makes its own checks when it is made, and making one does nothing else.
    createEngine(query);
  }
  return { name, optimal: false, complete, sees: 'neighbours', check, createEngine };
}

/** Every solver that can be asked for by name. */
export const solverTable: readonly SolverRow<SolverName>[] = [...searches, ...navigatorTable.map(walking)];

/** What the option `algorithm` may be. */
export const algorithms: readonly (SolverTraits & Pick<SolverRow<Algorithm>, 'name' | 'isRandom'>)[] = [
  { name: 'auto', ...CHEAPEST },
  ...solverTable,
];
