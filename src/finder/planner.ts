// Chooses how to answer a query: by a shortcut that supports it, or else by the general solver.

import { type Engine, knownOutcome, type Outcome } from '../core/engine.js';
import { rowNamed } from '../core/errors.js';
import { Goals, NO_GOALS } from '../core/goals.js';
import type { Path } from '../core/path.js';
import { stepsOfPath } from '../core/steps.js';
import type { Prepared } from '../indexes/prepare.js';
import type { RouteIndex } from '../indexes/route-index.js';
import { BackwardSearch, isReversible } from '../search/backward.js';
import { breadthFirst } from '../search/bfs.js';
import { costProfileOf } from '../search/cost-profile.js';
import { Heuristic } from '../search/heuristic.js';
import { JumpPoints } from '../search/square/jps.js';
import { pathWithOneTurn } from '../search/square/one-turn.js';
import { TwoStacks } from '../search/square/two-stacks.js';
import { ThreeStacks } from '../search/three-stacks.js';
import type { Workspace } from '../search/workspace.js';
import { NearestSearch } from './nearest.js';
import type { Query } from './query.js';
import { type Method, solverTable } from './solver-table.js';

/** How a query will be answered: a lookup, or a search with its heuristic. */
export interface Plan {
  /** The name of the solver or the index. */
  readonly algorithm: string;
  /** The cells that it heads for: the goals of the query, less those that are known to be out of reach. */
  readonly goals: Goals;
  createEngine(workspace: Workspace): Engine;
}

// What a query can ask for, beyond one goal and four moves that all cost 1. A new rule is a new bit, which no shortcut
// supports until it says so.
const DIAGONALS = 1;
const COSTS = 2;
const SEVERAL_GOALS = 4;
const COST_LIMIT = 8;
const TRACE = 16;
const REPAIR = 32;
const IRREGULAR_GRID = 64;
const SURCHARGE = 128;
const FEWEST_TURNS = 256;

function featuresOf({ space, goals, maxCost, trace, wasInterrupted, fewestTurns }: Query): number {
  let features = 0;
  if (space.hasDiagonals) features |= DIAGONALS;
  if (space.grid.weighted) features |= COSTS;
  if (goals.cells.length > 1) features |= SEVERAL_GOALS;
  if (maxCost !== undefined) features |= COST_LIMIT;
  if (trace) features |= TRACE;
  if (wasInterrupted) features |= REPAIR;
  if (!space.grid.isRegular) features |= IRREGULAR_GRID;
  if (space.options.surcharge) features |= SURCHARGE;
  if (fewestTurns) features |= FEWEST_TURNS;
  return features;
}

/** A faster way to a cheapest route. */
interface Shortcut extends Method {
  /** The features that it gets right. */
  readonly supports: number;
  /** Whether it is at hand, and worth taking. */
  applies(query: Query, prepared: Prepared | undefined): boolean;
}

/** Up to this many goals are each looked up in an index; for more, one search is faster. */
const MOST_GOALS_LOOKED_UP = 64;
/** Beyond this, breadth-first search is chosen for its two bits a cell. */
const MOST_CELLS_FOR_SPEED = 100_000_000;

/** Where the cost changes more often than this, jumps are too short to pay. */
const MOST_PATCHINESS = 0.077;
const LONGEST_SMALL_DETOUR = 8;

/** Fastest first. `auto` may take any of them, and a solver that is asked for by name those of its own name. */
const shortcuts: readonly Shortcut[] = [
  indexLookup('tree'),
  indexLookup('hub-labels'),
  {
    name: 'jps',
    supports: DIAGONALS | COSTS | SEVERAL_GOALS | COST_LIMIT | TRACE,
    applies: shouldJump,
    createEngine: (query, workspace, prepared) =>
      new JumpPoints(query, workspace, new Heuristic(query, prepared?.landmarks)),
  },
  {
    name: 'bfs',
    supports: SEVERAL_GOALS | TRACE,
    applies: ({ space, goals }) => goals.cells.length > 1 || space.open.length > MOST_CELLS_FOR_SPEED,
    createEngine: (query) => breadthFirst(query),
  },
  {
    name: 'astar',
    supports: COST_LIMIT | TRACE,
    applies: (query, prepared) => !shouldUseLandmarks(query, prepared),
    createEngine: (query, workspace) => new TwoStacks(query, workspace),
  },
  {
    name: 'astar',
    supports: FEWEST_TURNS,
    applies: (query) => query.goals.cells.length === 1 && pathWithOneTurn(query) !== undefined,
    createEngine: (query) => knownOutcome({ status: 'found', path: pathWithOneTurn(query) }),
  },
  {
    name: 'astar',
    supports: IRREGULAR_GRID | SURCHARGE | SEVERAL_GOALS | TRACE,
    applies: (query, prepared) =>
      !query.space.isRegular && !shouldUseLandmarks(query, prepared) && query.space.open.length <= MOST_CELLS_FOR_SPEED,
    createEngine: (query, workspace) => new ThreeStacks(query, workspace),
  },
];

/** The plan for a query, given what has been prepared. */
export function planQuery(query: Query, prepared: Prepared | undefined): Plan {
  const { space, start, goals, nearest, within } = query;
  const areGoalsWalls = goals.cells.length === 0 && !nearest && within === 0;
  if (space.open[start] === 0 || areGoalsWalls) return planWithoutSearch(query, 'blocked');
  const reachable = withGoalsInReach(query, prepared);
  return nearest ? planNearest(reachable, prepared) : planSearch(reachable, prepared);
}

function planSearch(query: Query, prepared: Prepared | undefined): Plan {
  if (query.goals.cells.length === 0) return planWithoutSearch(query, 'unreachable');
  const method = chooseMethod(query, prepared);
  method.check?.(query);
  return {
    algorithm: method.name,
    goals: query.goals,
    createEngine(workspace) {
      query.trace?.begin(query.space.stride);
      if (!shouldSearchBackward(query, prepared)) return method.createEngine(query, workspace, prepared);
      return new BackwardSearch(query, (swapped) => method.createEngine({ ...query, ...swapped }, workspace, prepared));
    },
  };
}

function chooseMethod(query: Query, prepared: Prepared | undefined): Method {
  const { algorithm } = query;
  const standIn = query.standIns?.[algorithm];
  if (standIn) return standIn;
  const features = featuresOf(query);
  for (const shortcut of shortcuts) {
    const isAllowed = algorithm === 'auto' || algorithm === shortcut.name;
    if (isAllowed && (features & ~shortcut.supports) === 0 && shortcut.applies(query, prepared)) return shortcut;
  }
  return rowNamed('algorithm', algorithm === 'auto' ? 'astar' : algorithm, solverTable);
}

function shouldJump(query: Query, prepared: Prepared | undefined): boolean {
  const { space, algorithm } = query;
  const profile = costProfileOf(space.grid);
  if (!profile) return space.hasDiagonals || shouldUseLandmarks(query, prepared);
  // Asked for by name, jump point search refuses costs.
  return algorithm === 'auto' && profile.patchiness < MOST_PATCHINESS;
}

/** With four moves in noise, two stacks are faster than landmarks, unless these show that there is a detour. */
function shouldUseLandmarks({ space, start, goals }: Query, prepared: Prepared | undefined): boolean {
  if (!prepared?.landmarks) return false;
  if (!prepared.isNoise || goals.cells.length !== 1) return true;
  const from = space.grid.pointAt(start);
  const to = space.grid.pointAt(goals.cells[0]);
  const direct = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  return Math.abs(prepared.landmarks.signedLowerBound(start, goals.cells[0])) > direct + LONGEST_SMALL_DETOUR;
}

/** A landmark beyond the goal leads a search along a line, but one behind the start only into a cone. */
function shouldSearchBackward(query: Query, prepared: Prepared | undefined): boolean {
  const { space, start, goals, algorithm } = query;
  const isPlain = algorithm === 'auto' && (featuresOf(query) & ~(DIAGONALS | COSTS)) === 0 && isReversible(space);
  return isPlain && (prepared?.landmarks?.signedLowerBound(start, goals.cells[0]) ?? 0) < 0;
}

/** The route still names the solver that would have run. */
function planWithoutSearch(query: Query, status: 'blocked' | 'unreachable'): Plan {
  return {
    algorithm: chooseMethod({ ...query, goals: NO_GOALS }, undefined).name,
    goals: NO_GOALS,
    createEngine() {
      query.trace?.begin(query.space.stride);
      return knownOutcome({ status });
    },
  };
}

function planNearest(query: Query, prepared: Prepared | undefined): Plan {
  const planStage = (stage: Query): Plan => planSearch(stage, prepared);
  const isInReach = (cell: number): boolean => mayReach(query, prepared, cell);
  return {
    algorithm: planStage(query).algorithm,
    goals: query.goals,
    createEngine: (workspace) => new NearestSearch(query, workspace, planStage, isInReach),
  };
}

/** False for a cell that is avoided, or lies in another region than the start. */
function mayReach({ space, start }: Query, prepared: Prepared | undefined, cell: number): boolean {
  if (cell !== start && space.surchargeOf(cell) === Number.POSITIVE_INFINITY) return false;
  return !prepared || prepared.regions.areConnected(start, cell);
}

function withGoalsInReach(query: Query, prepared: Prepared | undefined): Query {
  const isInReach = (cell: number): boolean => mayReach(query, prepared, cell);
  const { cells } = query.goals;
  return cells.every(isInReach) ? query : { ...query, goals: new Goals(cells.filter(isInReach)) };
}

/** An index does no search, so it has nothing to put in a trace. */
function indexLookup(name: RouteIndex['name']): Shortcut {
  return {
    name,
    supports: DIAGONALS | COSTS | SEVERAL_GOALS | COST_LIMIT | SURCHARGE,
    applies: (query, prepared) =>
      prepared?.index?.name === name &&
      query.goals.cells.length <= MOST_GOALS_LOOKED_UP &&
      !paysSurcharge(query, prepared.index),
    createEngine(query, _workspace, prepared): Engine {
      const index = prepared?.index as RouteIndex;
      return knownOutcome(lookUp(query, index), index.visited);
    },
  };
}

/** A surcharge makes no route cheaper, so the index is still right if its own route pays none. */
function paysSurcharge(query: Query, index: RouteIndex): boolean {
  const { space } = query;
  const path = space.options.surcharge && lookUp(query, index).path;
  return !!path && stepsOfPath(space, path).cells.some((cell, step) => step > 0 && space.surchargeOf(cell) > 0);
}

/** The cheapest of the index's routes to each goal. */
function lookUp({ start, goals, maxCost = Number.POSITIVE_INFINITY }: Query, index: RouteIndex): Outcome {
  let best: Path | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const goal of goals.cells) {
    const path = index.pathBetween(start, goal);
    const cost = index.costOf(path);
    if (best && cost >= leastCost) continue;
    best = path;
    leastCost = cost;
  }
  return leastCost > maxCost ? { status: 'unreachable' } : { status: 'found', path: best, cost: leastCost };
}
