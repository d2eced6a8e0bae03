// Chooses how to answer a query: by a shortcut that supports it, or else by the general solver.
import { type Engine, KnownOutcome } from '../core/engine.js';
import { rowNamed } from '../core/errors.js';
import { Goals, NO_GOALS } from '../core/goals.js';
import type { Path } from '../core/path.js';
import type { Prepared } from '../indexes/prepare.js';
import type { RouteIndex } from '../indexes/route-index.js';
import { BreadthFirst } from '../search/bfs.js';
import { JumpPoints } from '../search/square/jps.js';
import { TwoStacks } from '../search/square/two-stacks.js';
import type { Workspace } from '../search/workspace.js';
import { goalsNearestIn, NearestSearch } from './nearest.js';
import type { Plan } from './plan.js';
import type { Query } from './query.js';
import { solverTable } from './solver-table.js';

/** A way to answer, under the name that a route reports as its `algorithm`. */
interface Method {
  readonly name: string;
  start(query: Query, workspace: Workspace, prepared: Prepared | undefined): Engine;
}

/** A faster way to a cheapest route, for the queries that it supports and no others. */
interface Shortcut extends Method {
  supports(query: Query, prepared: Prepared | undefined): boolean;
}

/** Up to this many goals are each looked up in an index; for more, one search is faster. */
const MOST_GOALS_LOOKED_UP = 64;
/** Beyond this, breadth-first search is chosen for its two bits a cell. */
const MOST_CELLS_FOR_SPEED = 100_000_000;

/** Fastest first. `auto` may take any of them, and a solver that is asked for by name those of its own name. */
const shortcuts: readonly Shortcut[] = [
  indexLookup('tree'),
  indexLookup('hub-labels'),
  {
    name: 'jps',
    supports: ({ space }) => space.hasDiagonals && !space.grid.weighted,
    start: (query, workspace) => new JumpPoints(query, workspace),
  },
  {
    name: 'bfs',
    supports({ space, goals, maxCost }) {
      const spreadsAnyway = goals.cells.length > 1 || space.open.length > MOST_CELLS_FOR_SPEED;
      return space.hasUnitCosts && maxCost === undefined && spreadsAnyway;
    },
    start: (query) => new BreadthFirst(query),
  },
  {
    name: 'astar',
    supports: ({ space, goals }) => space.hasUnitCosts && goals.cells.length === 1,
    start: (query, workspace) => new TwoStacks(query, workspace),
  },
];

/** The plan for a query, given what has been prepared. */
export function planQuery(query: Query, prepared: Prepared | undefined): Plan {
  const { space, start, goals, nearest, within } = query;
  const areGoalsWalls = goals.cells.length === 0 && !nearest && within === 0;
  if (space.open[start] === 0 || areGoalsWalls) return planWithoutSearch(query, 'blocked');
  const reachable = prepared ? withGoalsInRegion(query, prepared) : query;
  return nearest ? planNearest(reachable, prepared) : planSearch(reachable, prepared);
}

function planSearch(query: Query, prepared: Prepared | undefined): Plan {
  if (query.goals.cells.length === 0) return planWithoutSearch(query, 'unreachable');
  const method = chooseMethod(query, prepared);
  return {
    algorithm: method.name,
    start(workspace) {
      query.trace?.begin(query.space.stride);
      return method.start(query, workspace, prepared);
    },
  };
}

function chooseMethod(query: Query, prepared: Prepared | undefined): Method {
  const { algorithm } = query;
  for (const shortcut of shortcuts) {
    const isAllowed = algorithm === 'auto' || algorithm === shortcut.name;
    if (isAllowed && shortcut.supports(query, prepared)) return shortcut;
  }
  return rowNamed('algorithm', algorithm === 'auto' ? 'astar' : algorithm, solverTable);
}

function planWithoutSearch(query: Query, status: 'blocked' | 'unreachable'): Plan {
  return {
    algorithm: chooseMethod({ ...query, goals: NO_GOALS }, undefined).name,
    start() {
      query.trace?.begin(query.space.stride);
      return new KnownOutcome({ status });
    },
  };
}

/** Where it is known that no goal can be reached, the first search already heads for the nearest places. */
function planNearest(query: Query, prepared: Prepared | undefined): Plan {
  const planFor = (goals: Goals): Plan => planSearch({ ...query, goals }, prepared);
  const mayReach = (cell: number): boolean => !prepared || prepared.regions[cell] === prepared.regions[query.start];
  const first = planFor(query.goals.cells.length > 0 ? query.goals : goalsNearestIn(query, mayReach));
  return { algorithm: first.algorithm, start: (workspace) => new NearestSearch(query, workspace, first, planFor) };
}

/** Leaves out the goals that lie in another region than the start. */
function withGoalsInRegion(query: Query, { regions }: Prepared): Query {
  const isInRegion = (cell: number): boolean => regions[cell] === regions[query.start];
  const { cells } = query.goals;
  return cells.every(isInRegion) ? query : { ...query, goals: new Goals(cells.filter(isInRegion)) };
}

/** An index does no search, so it has nothing to put in a trace. */
function indexLookup(name: RouteIndex['name']): Shortcut {
  return {
    name,
    supports: ({ goals, trace }, prepared) =>
      prepared?.index?.name === name && !trace && goals.cells.length <= MOST_GOALS_LOOKED_UP,
    start: (query, _workspace, prepared) => lookUp(query, prepared?.index as RouteIndex),
  };
}

/** The cheapest of the index's routes to each goal. */
function lookUp({ start, goals, maxCost = Number.POSITIVE_INFINITY }: Query, index: RouteIndex): Engine {
  let best: Path | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const goal of goals.cells) {
    const path = index.pathBetween(start, goal);
    const cost = index.costOf(path);
    if (best && cost >= leastCost) continue;
    best = path;
    leastCost = cost;
  }
  if (leastCost > maxCost) return new KnownOutcome({ status: 'unreachable' }, index.visited);
  return new KnownOutcome({ status: 'found', path: best, cost: leastCost }, index.visited);
}
