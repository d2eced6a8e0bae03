import { MazeError } from '../core/errors.js';
import { Random, resolveSeed } from '../core/random.js';
import type { Maze } from '../maze/maze.js';
import { quote } from '../messages/values.js';
import { type GeneratedMaze, type GenerateOptions, solutionOf, Workshop } from './generate.js';

export interface PuzzleOptions extends Omit<GenerateOptions, 'trace'> {
  readonly count: number;
}

const MOST_PUZZLES = 500;
const LONGEST_SIDE = 100;
/** Lengths within this factor of one target are within 15% of each other, and so of their median. */
const SPREAD = 1.07;
const PILOTS = 15;
const MOST_TRIES_IN_A_ROW = 3000;

/**
 * Different mazes of one difficulty, whose solutions are about equally long. Each has its own seed, from which
 * `generateMaze` makes it again with the same options.
 */
export function generatePuzzles({ count, ...options }: PuzzleOptions): { seed: number; mazes: GeneratedMaze[] } {
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES) {
    throw new MazeError('invalid-option', `a set has from 1 to ${MOST_PUZZLES} mazes, not ${quote(count)}`);
  }
  if (Math.max(options.width, options.height) > LONGEST_SIDE) {
    throw new MazeError('too-large', `a maze over ${LONGEST_SIDE} on a side is too fine to print in a set`);
  }
  const seed = resolveSeed(options.seed);
  const workshop = new Workshop({ ...options, solvable: true, onProgress: undefined });
  const seeds = new Random(seed);

  function draw(accepts: (maze: Maze, steps: number) => boolean): { maze: GeneratedMaze; steps: number } {
    for (let tries = 0; tries < MOST_TRIES_IN_A_ROW; tries++) {
      const own = seeds.below(1_000_000);
      const maze = workshop.make(new Random(own));
      const solution = solutionOf(maze);
      if (workshop.fits(solution) && accepts(maze, solution.steps))
        return { maze: Object.assign(maze, { seed: own }), steps: solution.steps };
    }
    throw new MazeError(
      'invalid-option',
      `there are not ${count} different mazes of one length at this size; make them larger, or fewer`,
    );
  }

  const target = Array.from({ length: PILOTS }, () => draw(() => true).steps).sort((a, b) => a - b)[PILOTS >> 1];
  const seen = new Set<string>();
  const isNew = ({ grid }: Maze): boolean => seen.size < seen.add(grid.open.join('')).size;
  const mazes = Array.from({ length: count }, (_, index) => {
    options.onProgress?.(index / count);
    return draw((maze, steps) => steps * SPREAD >= target && steps <= target * SPREAD && isNew(maze)).maze;
  });
  return { seed, mazes };
}
