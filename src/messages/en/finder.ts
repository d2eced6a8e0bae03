import { defineMessages, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

interface Suitable {
  /** The solvers that can do what was asked. */
  readonly solvers: readonly string[];
}

export const finderErrors = /* @__PURE__ */ defineMessages('finder', 'error', {
  noGoals: () => 'the list of goals is empty',
  badWithin: ({ value }: ValueParam) => `the distance to stop within is a number from 0 up, not ${value}`,
  badMaxCost: ({ value }: ValueParam) => `a cost limit is a number from 0 up, not ${value}`,
  badUnitSize: ({ value }: ValueParam) => `a unit's size is a whole number of cells from 1 up, not ${value}`,
  badBudget: ({ value }: ValueParam) => `a budget is a number of cells from 1 up, not ${value}`,
  badTimeBudget: ({ value }: ValueParam) => `a time budget is milliseconds from 0 up, not ${value}`,
  constructorOption: () => 'diagonal and unitSize belong to new Pathfinder(grid, options)',
  onMoveNeedsWalker: ({ solvers }: Suitable) => `onMove needs a solver that walks: ${solvers.join(', ')}`,
  nearestNeedsMap: ({ solvers }: Suitable) =>
    `the nearest cell needs a solver that sees the map: ${solvers.join(', ')}`,
  maxCostNeedsOptimal: ({ solvers }: Suitable) =>
    `a cost limit needs a solver that finds a cheapest route: ${solvers.join(', ')}`,
  fewestTurnsNeedsOptimal: ({ solvers }: Suitable) =>
    `the fewest turns need a solver that finds a cheapest route: ${solvers.join(', ')}`,
  orderNeedsSolver: () => 'an order of moves needs the solver bfs or dfs',
  badOrder: ({ value }: ValueParam) => `an order names each move once, like DLRU, not ${value}`,
  badPenalty: ({ value }: ValueParam) =>
    `a penalty is a function of x and y that gives a number from 0 to 1e290, or Infinity, not ${value}`,
  costOverflow: () => 'the cost of the route is too large to add up; use smaller costs, or walls',
  noLargeUnits: () => 'a unit of more than one cell needs squares that do not wrap',
  needsPlainSquares: ({ algorithm }: { algorithm: string }) =>
    `${algorithm} cannot follow hexagons, wrapping, links, exits or rules for one query; use auto or astar`,
  jpsNeedsUniformCosts: () => 'jps cannot weigh cell costs, and this map has some; use auto or astar',
  floodTooLarge: () => 'flood fill maps up to 256² places; use tremaux or bug2',
  diagonalHeading: ({ heading }: { heading: string }, say: Speaker) =>
    `the heading ${heading} needs eight moves; use east, south, west or north, or ${say.option('diagonal', 'always')}`,
  editedWhileWalking: () =>
    'the grid was edited near moves that were handed out; start a new search from where the walker stands',
});
