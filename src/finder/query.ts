// The way in and the way out: a caller's points and options become a `Query`, and its outcome becomes a `Route`.

import { type Direction, directionNamed, directionNames, EAST, NORTH, SOUTH, WEST } from '../core/directions.js';
import type { Outcome } from '../core/engine.js';
import { MazeError, rowNamed } from '../core/errors.js';
import { Goals } from '../core/goals.js';
import { NO_PATH, type Path } from '../core/path.js';
import type { Places } from '../core/places.js';
import { checkPoint, type Point, pointList, type Size } from '../core/point.js';
import { resolveSeed } from '../core/random.js';
import type { Route } from '../core/route.js';
import type { Space } from '../core/space.js';
import { routeCost } from '../core/steps.js';
import { finderErrors } from '../messages/en/finder.js';
import { quote } from '../messages/values.js';
import { smoothPath } from '../search/smoothing.js';
import type { SearchContext } from './context.js';
import type { FindOptions } from './options.js';
import { type Approach, distanceToGoal, isWithin, placesOnRim } from './proximity.js';
import { type Algorithm, algorithms, type SolverTraits, type StandIns } from './solver-table.js';
import { spaceWithRules } from './surcharge.js';

/** A checked request for a route. The same object goes to the planner and on to the search. */
export interface Query {
  /** It holds the options `avoid` and `penalty` too. */
  readonly space: Space;
  readonly places: Places;
  readonly unitSize: number;
  readonly standIns: StandIns | undefined;
  /** The places that were asked for. */
  readonly from: Point;
  readonly to: readonly Point[];
  /** The cell where the route begins, and the open cells where it may end. */
  readonly start: number;
  readonly goals: Goals;
  /** Whether an edit has made its search start again. The next one must be able to repair itself. */
  readonly wasInterrupted: boolean;
  // The rest are the options of `FindOptions`.
  readonly algorithm: Algorithm;
  readonly nearest: boolean;
  readonly within: number;
  readonly maxCost: number | undefined;
  readonly fewestTurns: boolean;
  readonly smooth: boolean;
  /** Only a random solver has one. */
  readonly seed: number | undefined;
  readonly order: readonly number[] | undefined;
  readonly heading: number | undefined;
  readonly trace: FindOptions['trace'];
  readonly onMove: FindOptions['onMove'];
}

/** Checks a request, on the grid as it is now. */
export function makeQuery(
  context: SearchContext,
  start: Point,
  goal: Point | readonly Point[],
  options: FindOptions,
): Query {
  const space = spaceWithRules(context, options);
  const { places, unitSize, standIns } = context;
  checkPoint(places, start, 'start');
  const from = { x: start.x, y: start.y };
  const to = checkedGoals(places, goal);
  const solver = checkedSolver(options);
  const within = checkedWithin(options.within);
  const seed = solver.isRandom || options.seed !== undefined ? resolveSeed(options.seed) : undefined;
  return {
    space,
    places,
    unitSize,
    standIns,
    from,
    to,
    start: places.cellAt(from.x, from.y),
    goals: goalCells(space, { places, to, unitSize }, from, within),
    wasInterrupted: false,
    algorithm: solver.name,
    nearest: Boolean(options.nearest),
    within,
    maxCost: checkedMaxCost(options.maxCost),
    fewestTurns: Boolean(options.fewestTurns),
    smooth: Boolean(options.smooth),
    seed: solver.isRandom ? seed : undefined,
    order: options.order === undefined ? undefined : checkedOrder(space, solver.name, options.order),
    heading: options.heading === undefined ? undefined : directionNamed('heading', options.heading),
    trace: options.trace,
    onMove: options.onMove,
  };
}

/** The same request after an edit, which may have opened or closed some of its goal cells. */
export function refreshQuery(query: Query): Query {
  return { ...query, goals: goalCells(query.space, query, query.from, query.within) };
}

/** The open cells at which the route may end. */
function goalCells({ open, grid }: Space, approach: Approach, from: Point, within: number): Goals {
  let ends = approach.to;
  if (within > 0) {
    const isNear = (place: Point): boolean => isWithin(approach, place, within);
    const linkEnds = [...(grid.passages?.allLinks ?? [])].flatMap(({ entry, exit }) => [entry, exit]);
    const linkedPlaces = linkEnds.map((cell) => approach.places.placeAt(cell));
    ends = isNear(from) ? [from] : placesOnRim(approach, within).concat(linkedPlaces.filter(isNear));
  }
  const cells: number[] = [];
  for (const { x, y } of ends) {
    const cell = approach.places.cellAt(x, y);
    if (open[cell] === 1) cells.push(cell);
  }
  return new Goals(cells);
}

/** Copies of one goal or several. */
export function checkedGoals(size: Size, goal: Point | readonly Point[]): Point[] {
  const goals = pointList(goal);
  if (goals.length === 0) throw new MazeError('invalid-point', finderErrors.noGoals());
  for (const each of goals) checkPoint(size, each, 'goal');
  return goals.map(({ x, y }) => ({ x, y }));
}

function isAmount(amount: number): boolean {
  return typeof amount === 'number' && amount >= 0;
}

function checkedWithin(within: number = 0): number {
  if (isAmount(within)) return within;
  throw new MazeError('invalid-option', finderErrors.badWithin({ value: quote(within) }));
}

/** Sums of costs are off in their last bits, so the limit gets some slack: a route that costs just that is within it. */
export function checkedMaxCost(maxCost: number | undefined): number | undefined {
  if (maxCost === undefined) return undefined;
  if (isAmount(maxCost)) return maxCost * (1 + 1e-12);
  throw new MazeError('invalid-option', finderErrors.badMaxCost({ value: quote(maxCost) }));
}

/** Each letter stands at the number of its direction. */
const MOVE_LETTERS = 'R U L D';

/** An order names every straight move of the space, and no move twice. */
export function checkedOrder(space: Space, algorithm: Algorithm, order: string | readonly Direction[]): number[] {
  if (algorithm !== 'bfs' && algorithm !== 'dfs')
    throw new MazeError('invalid-option', finderErrors.orderNeedsSolver());
  let directions: number[] = [];
  if (Array.isArray(order)) directions = order.map((name) => directionNames.indexOf(name));
  else directions = (String(order).toUpperCase().match(/\S/g) ?? []).map((letter) => MOVE_LETTERS.indexOf(letter));
  const isComplete = space.movesAmong([EAST, NORTH, WEST, SOUTH]).every((each) => directions.includes(each));
  if (isComplete && directions.every((each, index) => each >= 0 && directions.indexOf(each) === index))
    return directions;
  throw new MazeError('invalid-option', finderErrors.badOrder({ value: quote(order) }));
}

const walks = ({ sees }: SolverTraits): boolean => sees === 'neighbours';
const seesMap = ({ sees }: SolverTraits): boolean => sees === 'map';
const findsCheapest = ({ optimal }: SolverTraits): boolean => optimal === 'cost';

/** The solver that the options ask for, once it is known that it can honour the rest of them. */
function checkedSolver(options: FindOptions): (typeof algorithms)[number] {
  const { algorithm = 'auto', nearest, maxCost, fewestTurns, onMove } = options;
  const solver = rowNamed('algorithm', algorithm, algorithms);
  if (onMove) requireTrait(solver, walks, finderErrors.onMoveNeedsWalker);
  if (nearest) requireTrait(solver, seesMap, finderErrors.nearestNeedsMap);
  if (maxCost !== undefined) requireTrait(solver, findsCheapest, finderErrors.maxCostNeedsOptimal);
  if (fewestTurns) requireTrait(solver, findsCheapest, finderErrors.fewestTurnsNeedsOptimal);
  return solver;
}

function requireTrait(
  solver: SolverTraits,
  hasTrait: (solver: SolverTraits) => boolean,
  refusal: typeof finderErrors.nearestNeedsMap,
): void {
  if (hasTrait(solver)) return;
  const solvers = algorithms.filter(hasTrait).map(({ name }) => name);
  throw new MazeError('invalid-option', refusal({ solvers }));
}

/** The answer that the caller gets. */
export function makeRoute(query: Query, planned: string, outcome: Outcome, visited: number): Route {
  const { space, from: start, seed } = query;
  const { status, path, walked, algorithm = planned } = outcome;
  let route: Route;
  if (status === 'found' || status === 'partial') {
    const goal = goalNearest(query, walked ? walked.end : (path as Path).end);
    const steps = walked ? walked.steps : (path as Path).length - 1;
    const cost = finiteCost(outcome.cost ?? routeCost(space, path as Path));
    route = { status, algorithm, start, goal, path: path ?? NO_PATH, steps, cost, visited };
    if (query.smooth && path) route = { ...route, smoothed: smoothPath(space, path) };
  } else {
    route = { status, algorithm, start, goal: query.to[0], path: NO_PATH, steps: null, cost: null, visited };
    if (path) route = { ...route, walk: path };
  }
  return seed === undefined ? route : { ...route, seed };
}

export function finiteCost(cost: number): number {
  if (Number.isFinite(cost)) return cost;
  throw new MazeError('invalid-cost', finderErrors.costOverflow());
}

function goalNearest(query: Query, cell: number): Point {
  const { to, places } = query;
  if (to.length === 1) return to[0];
  const { x, y } = places.placeAt(cell);
  const distanceTo = (goal: Point): number => (goal.x === x && goal.y === y ? -1 : distanceToGoal(query, x, y, goal));
  return to.reduce((best, goal) => (distanceTo(goal) < distanceTo(best) ? goal : best));
}
