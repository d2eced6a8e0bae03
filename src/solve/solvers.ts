import type { Engine, Query } from '../core/engine.js';
import { MazeError, rowNamed } from '../core/errors.js';
import { Random } from '../core/random.js';
import { type NavigatorName, navigatorTable } from '../robot/navigators.js';
import { Walker, type WalkOptions } from '../robot/walker.js';
import { BestFirst } from '../search/best-first.js';
import { BreadthFirst } from '../search/bfs.js';
import { DepthFirst } from '../search/dfs.js';
import { Estimate } from '../search/estimate.js';
import { JumpPoints } from '../search/jps.js';
import type { Landmarks } from '../search/prepared/landmarks.js';
import { TwoStacks } from '../search/two-stacks.js';
import type { Workspace } from '../search/workspace.js';

export type Algorithm = 'auto' | 'bfs' | 'dfs' | 'random-dfs' | 'astar' | 'dijkstra' | 'greedy' | 'jps' | NavigatorName;

/** One row of the table of solvers. */
export interface Solver {
  readonly name: Algorithm;
  readonly description: string;
  /** What it promises, in words. */
  readonly guarantee: string;
  /** What its route is the least of, if anything. */
  readonly optimal: 'cost' | 'steps' | false;
  /** Whether it finds a route whenever there is one, and otherwise proves that there is none. */
  readonly complete: boolean;
  /** Whether it reads the whole map, or only feels the cells beside it. */
  readonly sees: 'map' | 'neighbours';
  /** What it must remember, and what it must know beforehand, in words. */
  readonly memory: string;
  readonly needs: string;
}

export interface Settings extends WalkOptions {
  readonly seed: number;
  readonly workspace: Workspace;
}

export interface RunnableSolver extends Solver {
  start(query: Query, settings: Settings, landmarks?: Landmarks): Engine;
}

const WITH_MAP = { sees: 'map', memory: 'grows with the map', needs: 'the map' } as const;
const CHEAPEST = { guarantee: 'a cheapest route', optimal: 'cost', complete: true, ...WITH_MAP } as const;
const ANY_ROUTE = { guarantee: 'a route, if there is one', optimal: false, complete: true, ...WITH_MAP } as const;
const ALONG_EDGE = {
  guarantee: 'a route, if both ends are on the edge',
  optimal: false,
  complete: false,
  memory: 'constant',
  needs: 'nothing',
} as const;

function walking(
  name: NavigatorName,
  description: string,
  promise: Omit<Solver, 'name' | 'description' | 'sees'>,
): RunnableSolver {
  const { create } = rowNamed('navigator', name, navigatorTable);
  return {
    name,
    description,
    ...promise,
    sees: 'neighbours',
    start: (query, settings) => new Walker(query, settings, create),
  };
}

export const runnableSolvers: readonly RunnableSolver[] = [
  {
    name: 'bfs',
    description: 'breadth-first search: spreads in waves',
    guarantee: 'the fewest steps',
    optimal: 'steps',
    complete: true,
    ...WITH_MAP,
    start: (query) => new BreadthFirst(query),
  },
  {
    name: 'dfs',
    description: 'depth-first search: east first, then clockwise',
    ...ANY_ROUTE,
    start: (query) => new DepthFirst(query),
  },
  {
    name: 'random-dfs',
    description: 'depth-first search in a seeded random order',
    ...ANY_ROUTE,

    start: (query, { seed }) => new DepthFirst(query, new Random(seed)),
  },
  {
    name: 'astar',
    description: 'A*: cheapest first, leaning towards the goal',
    ...CHEAPEST,
    start(query, { workspace }, landmarks) {
      const { grid, moves, goals } = query;
      if (moves.rule === 'never' && !grid.weighted && goals.cells.length === 1) return new TwoStacks(query, workspace);
      return new BestFirst(query, workspace, { bound: landmarks?.boundFor(query) ?? new Estimate(query) });
    },
  },
  {
    name: 'dijkstra',
    description: "Dijkstra's algorithm: cheapest first",
    ...CHEAPEST,
    start: (query, { workspace }) => new BestFirst(query, workspace),
  },
  {
    name: 'greedy',
    description: 'greedy search: whatever looks nearest to the goal first',
    ...ANY_ROUTE,
    start: (query, { workspace }) => new BestFirst(query, workspace, { bound: new Estimate(query), isGreedy: true }),
  },
  {
    name: 'jps',
    description: 'jump point search: A* that leaps from corner to corner',
    ...CHEAPEST,
    guarantee: 'a cheapest route; it refuses cell costs',
    start(query, { workspace }) {
      if (!query.grid.weighted) return new JumpPoints(query, workspace);
      throw new MazeError('unsupported', 'jps cannot weigh cell costs, and this map has some; use auto or astar');
    },
  },
  walking('track-left', 'tracking: keeps its left hand on the wall', ALONG_EDGE),
  walking('track-right', 'tracking: keeps its right hand on the wall', ALONG_EDGE),
  walking('bug2', 'Bug2: heads for the goal, and tracks round walls', {
    ...ANY_ROUTE,
    memory: 'constant',
    needs: 'where the goal is',
  }),
  walking('tremaux', 'Trémaux: marks passages, and walks none more than twice', {
    ...ANY_ROUTE,
    memory: 'marks where it has been',
    needs: 'nothing',
  }),
  walking('pledge', 'Pledge: follows walls, counting its turns to get off them', {
    ...ALONG_EDGE,
    guarantee: 'a route of straight moves, if the goal is on the edge',
  }),
  walking('flood', 'flood fill: maps as it goes, and heads the way that looks shortest', {
    ...ANY_ROUTE,
    memory: 'a map of its own',
    needs: 'the size, and where the goal is',
  }),
];

/** Every solver, `auto` first. */
export const solvers: readonly Solver[] = [
  { name: 'auto', description: 'chooses the fastest solver for the map', ...CHEAPEST },
  ...runnableSolvers.map(({ start: _start, ...solver }) => solver),
];
