import { type Command, Option } from 'commander';
import {
  type Direction,
  diagnoseRoute,
  type Maze,
  type Message,
  type Route,
  type SolveMazeOptions,
  solveMaze,
} from '../index.js';
import { choice, parseNumber } from './arguments.js';
import type { EndFlags } from './ends.js';
import { UsageError } from './terminal.js';
import { say } from './wording.js';

/** The flags that `solve` and `compare` share. */
export interface SolverFlags extends EndFlags {
  seed?: number;
  order?: string;
  heading?: Direction;
  chainZero?: Direction;
  nearest?: boolean;
  within?: number;
  unitSize?: number;
  maxCost?: number;
  smooth?: boolean;
  fewestTurns?: boolean;
}

/** In the order of their chain-code digits. */
export const DIRECTIONS: readonly Direction[] = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
];

export function addSolverOptions(command: Command): void {
  command
    .option('--order <moves>', 'the order in which bfs and dfs try moves, like DLRU')
    .option('--seed <number>', 'the seed of random-dfs (default: a new one, reported)', parseNumber)
    .addOption(
      choice('--heading <direction>', 'for tracking, the direction in which the start was entered', DIRECTIONS),
    )
    .addOption(chainZeroOption());
}

export function chainZeroOption(): Option {
  return choice('--chain-zero <direction>', 'the direction numbered 0 in chain codes; east unless given', DIRECTIONS);
}

export function fewestTurnsOption(): Option {
  return new Option('--fewest-turns', 'of the cheapest routes, take one with the fewest turns');
}

export function addGameOptions(command: Command): void {
  command
    .addOption(fewestTurnsOption())
    .option('--nearest', 'if no goal can be reached, go as near as possible')
    .option('--within <distance>', 'stop this near a goal, which may be a wall', parseNumber)
    .option('--unit-size <cells>', 'move a square of this side, placed by its top-left cell', parseNumber)
    .option('--max-cost <cost>', 'accept no route that costs more', parseNumber)
    .option('--smooth', 'cut across the route with straight lines that touch no wall');
}

export function solveOptions(flags: SolverFlags): SolveMazeOptions {
  const { from, to, diagonal, order, seed, heading, nearest, within, unitSize, maxCost, smooth, fewestTurns } = flags;
  return { from, to, diagonal, order, seed, heading, nearest, within, unitSize, maxCost, smooth, fewestTurns };
}

/** For a command that has found no route by itself: refuses an end on a wall, or else returns the hints. */
export function whyNoRoute(maze: Maze, { from, to, diagonal }: EndFlags): Message[] {
  const options = { from, to, diagonal };
  const route = solveMaze(maze, options);
  refuseIfBlocked(maze, route, options);
  return diagnoseRoute(maze, route, options);
}

/** On the command line an end on a wall is bad input, not an answer. */
export function refuseIfBlocked(maze: Maze, route: Route, options: SolveMazeOptions): void {
  if (route.status !== 'blocked') return;
  const reasons = diagnoseRoute(maze, route, options).map(say).join('\n');
  throw new UsageError(reasons[0].toLowerCase() + reasons.slice(1));
}
