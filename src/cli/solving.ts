import type { Command } from 'commander';
import { type Direction, explainRoute, type Maze, type Route, type SolveMazeOptions } from '../index.js';
import { choice, parseNumber } from './arguments.js';
import type { EndFlags } from './input.js';
import { UsageError } from './terminal.js';

/** The flags that `solve` and `compare` share. */
export interface SolverFlags extends EndFlags {
  seed?: number;
  heading?: Direction;
  chainZero?: Direction;
}

const DIRECTIONS: readonly Direction[] = [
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
    .option('--seed <number>', 'the seed of random-dfs (default: a new one, reported)', parseNumber)
    .addOption(
      choice('--heading <direction>', 'for tracking, the direction in which the start was entered', DIRECTIONS),
    )
    .addOption(
      choice('--chain-zero <direction>', 'the direction numbered 0 in chain codes; east unless given', DIRECTIONS),
    );
}

export function solveOptions({ from, to, diagonal, seed, heading }: SolverFlags): SolveMazeOptions {
  return { from, to, diagonal, seed, heading };
}

/** On the command line an end on a wall is bad input, not an answer. */
export function refuseIfBlocked(maze: Maze, route: Route, options: SolveMazeOptions): void {
  if (route.status !== 'blocked') return;
  const reasons = explainRoute(maze, route, options).join('\n');
  throw new UsageError(reasons[0].toLowerCase() + reasons.slice(1));
}
