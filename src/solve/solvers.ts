import type { Engine, Query } from '../core/engine.js';
import { MazeError } from '../core/errors.js';
import { Random } from '../core/random.js';
import { Bug2 } from '../robot/bug2.js';
import { Tracker } from '../robot/tracker.js';
import { Walker, type WalkOptions } from '../robot/walker.js';
import { BestFirst } from '../search/best-first.js';
import { BreadthFirst } from '../search/bfs.js';
import { DepthFirst } from '../search/dfs.js';
import { Estimate } from '../search/estimate.js';
import { JumpPoints } from '../search/jps.js';
import type { Landmarks } from '../search/prepared/landmarks.js';
import { TwoStacks } from '../search/two-stacks.js';
import type { Workspace } from '../search/workspace.js';

export type Algorithm =
  | 'auto'
  | 'bfs'
  | 'dfs'
  | 'random-dfs'
  | 'astar'
  | 'dijkstra'
  | 'greedy'
  | 'jps'
  | 'track-left'
  | 'track-right'
  | 'bug2';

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
}

export interface Settings extends WalkOptions {
  readonly seed: number;
  readonly workspace: Workspace;
}

export interface RunnableSolver extends Solver {
  start(query: Query, settings: Settings, landmarks?: Landmarks): Engine;
}

const CHEAPEST = { guarantee: 'a cheapest route', optimal: 'cost', complete: true, sees: 'map' } as const;
const ANY_ROUTE = { guarantee: 'a route, if there is one', optimal: false, complete: true, sees: 'map' } as const;
const ALONG_EDGE = {
  guarantee: 'a route, if both ends are on the edge',
  optimal: false,
  complete: false,
  sees: 'neighbours',
} as const;

export const runnableSolvers: readonly RunnableSolver[] = [
  {
    name: 'bfs',
    description: 'breadth-first search: spreads in waves',
    guarantee: 'the fewest steps',
    optimal: 'steps',
    complete: true,
    sees: 'map',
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
  {
    name: 'track-left',
    description: 'tracking: keeps its left hand on the wall',
    ...ALONG_EDGE,
    start: (query, settings) => new Walker(query, settings, (mission) => new Tracker('left', mission)),
  },
  {
    name: 'track-right',
    description: 'tracking: keeps its right hand on the wall',
    ...ALONG_EDGE,
    start: (query, settings) => new Walker(query, settings, (mission) => new Tracker('right', mission)),
  },
  {
    name: 'bug2',
    description: 'Bug2: heads for the goal, and tracks round walls',
    ...ANY_ROUTE,
    sees: 'neighbours',
    start: (query, settings) => new Walker(query, settings, (mission) => new Bug2(mission)),
  },
];

/** Every solver, `auto` first. */
export const solvers: readonly Solver[] = [
  { name: 'auto', description: 'chooses the fastest solver for the map', ...CHEAPEST },
  ...runnableSolvers.map(({ start: _start, ...solver }) => solver),
];
