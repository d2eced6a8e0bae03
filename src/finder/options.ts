import type { Direction } from '../core/directions.js';
import type { Point } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import type { Trace } from '../core/trace.js';
import type { Algorithm } from './solver-table.js';

/** Rules for one query. They leave the grid and its index as they are. */
export interface QueryRules {
  /** Cells that cannot be entered, such as those of other units. They are no walls for the corner rule. */
  readonly avoid?: readonly Point[] | ReadonlySet<Point>;
  /** What is added to the cost of entering a cell: 0 or more, and the same each time that one query asks. */
  readonly penalty?: (x: number, y: number) => number;
}

/** What may differ from one search to the next on the same `Pathfinder`. */
export interface FindOptions extends QueryRules {
  /** `auto` unless given. */
  readonly algorithm?: Algorithm;
  /** If no goal can be reached, go to the reachable cell nearest to one, with the status `partial`. */
  readonly nearest?: boolean;
  /** Stop this near a goal, in a straight line or in hexagons. The goal may then be a wall. */
  readonly within?: number;
  /** No route may cost more. */
  readonly maxCost?: number;
  /** Of the cheapest routes, takes one with the fewest changes of direction. */
  readonly fewestTurns?: boolean;
  /** Adds `smoothed` to the route. */
  readonly smooth?: boolean;
  /** For `random-dfs`. If it is left out, one is chosen, and the route reports it. */
  readonly seed?: number;
  /** For `bfs` and `dfs`: the order in which moves are tried, as letters like `'DLRU'` or as a list of directions. */
  readonly order?: string | readonly Direction[];
  /** For tracking: the direction in which the start was entered. */
  readonly heading?: Direction;
  /** Records each thing that the solver does. */
  readonly trace?: Trace;
  /** For solvers that only feel their neighbours: takes each move, so that the walk is not kept. */
  readonly onMove?: (to: Point, direction: Direction) => void;
}

/** How a unit moves. A `Pathfinder` keeps these for good. */
export interface MovementOptions {
  /** `never` unless given. */
  readonly diagonal?: Diagonal;
  /** The side of a square unit, which is placed by its top-left cell and pays that cell's cost; 1 unless given. */
  readonly unitSize?: number;
}

export interface SolveOptions extends FindOptions, MovementOptions {}
