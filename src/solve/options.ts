import type { Direction } from '../core/directions.js';
import { MazeError, quote, rowNamed } from '../core/errors.js';
import type { Point } from '../core/point.js';
import type { Trace } from '../core/trace.js';
import { type Algorithm, type Solver, solvers } from './solvers.js';
import type { TerrainOptions } from './terrain.js';

/** What may differ from one search to the next on the same terrain. */
export interface FindOptions {
  /** `auto` unless given. */
  readonly algorithm?: Algorithm;
  /** If no goal can be reached, go to the reachable cell nearest to one, with the status `partial`. */
  readonly nearest?: boolean;
  /** Stop this near a goal, in a straight line. The goal may then be a wall. */
  readonly within?: number;
  /** No route may cost more. */
  readonly maxCost?: number;
  /** Adds `smoothed` to the route. */
  readonly smooth?: boolean;
  /** For `random-dfs`. If it is left out, one is chosen, and the route reports it. */
  readonly seed?: number;
  /** For tracking: the direction in which the start was entered. */
  readonly heading?: Direction;
  /** Records each thing that the solver does. */
  readonly trace?: Trace;
  /** For solvers that only feel their neighbours: takes each move, so that the walk is not kept. */
  readonly onMove?: (to: Point, direction: Direction) => void;
}

export interface SolveOptions extends FindOptions, TerrainOptions {}

export function checkAmount(what: string, amount: number | undefined): void {
  if (amount === undefined || (typeof amount === 'number' && amount >= 0)) return;
  throw new MazeError('invalid-option', `${what} is a number from 0 up, not ${quote(amount)}`);
}

/** Sums of costs are off in their last bits, which must not put a route that costs just the limit over it. */
export function withSlack(maxCost: number): number {
  return maxCost * (1 + 1e-12);
}

export function checkFindOptions({ algorithm = 'auto', nearest, within, maxCost, onMove }: FindOptions): void {
  checkAmount('the distance to stop within', within);
  checkAmount('a cost limit', maxCost);
  const solver = rowNamed('algorithm', algorithm, solvers);
  const demand = (need: string, suits: (solver: Solver) => boolean): void => {
    if (suits(solver)) return;
    const names = solvers.filter(suits).map(({ name }) => name);
    throw new MazeError('invalid-option', `${need}: ${names.join(', ')}`);
  };
  if (onMove) demand('onMove needs a solver that walks', ({ sees }) => sees === 'neighbours');
  if (nearest) demand('the nearest cell needs a solver that sees the map', ({ sees }) => sees === 'map');
  if (maxCost !== undefined)
    demand('a cost limit needs a solver that finds a cheapest route', ({ optimal }) => optimal === 'cost');
}
