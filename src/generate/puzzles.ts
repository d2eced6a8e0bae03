import { MazeError } from '../core/errors.js';
import { Random, resolveSeed } from '../core/random.js';
import type { Maze } from '../maze/maze.js';
import { puzzleErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';
import { MazeFactory, solutionOf } from './factory.js';
import type { GeneratedMaze } from './generate.js';
import type { GenerateOptions } from './options.js';

export interface PuzzleOptions extends Omit<GenerateOptions, 'trace'> {
  readonly count: number;
}

interface Candidate {
  readonly maze: GeneratedMaze;
  /** The length of its solution. */
  readonly steps: number;
}

const MOST_PUZZLES = 500;
const LONGEST_SIDE = 100;
/** Lengths within this factor of one target are within 15% of each other, and so of their median. */
const SPREAD = 1.07;
/** The target is the median length of this many mazes. */
const SAMPLES = 15;
const MOST_TRIES_IN_A_ROW = 3000;
/** The seeds of the mazes are printed, so they are kept short. */
const SEED_LIMIT = 1_000_000;

/**
 * Different mazes of one difficulty, whose solutions are about equally long. Each has its own seed, from which
 * `generateMaze` makes it again with the same options.
 */
export function generatePuzzles({ count, ...options }: PuzzleOptions): { seed: number; mazes: GeneratedMaze[] } {
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES) {
    throw new MazeError('invalid-option', puzzleErrors.badCount({ value: quote(count), most: MOST_PUZZLES }));
  }
  if (Math.max(options.width, options.height) > LONGEST_SIDE) {
    throw new MazeError('too-large', puzzleErrors.tooLarge({ side: LONGEST_SIDE }));
  }
  const seed = resolveSeed(options.seed);
  const factory = new MazeFactory({ ...options, solvable: true, onProgress: undefined });
  const seeds = new Random(seed);

  /** The next maze that has the right difficulty, and is accepted. */
  function nextCandidate(accepts: (maze: Maze, steps: number) => boolean): Candidate {
    for (let tries = 0; tries < MOST_TRIES_IN_A_ROW; tries++) {
      const ownSeed = seeds.below(SEED_LIMIT);
      const maze = factory.generate(new Random(ownSeed));
      const solution = solutionOf(maze);
      if (factory.hasDifficulty(solution) && accepts(maze, solution.steps)) {
        return { maze: Object.assign(maze, { seed: ownSeed }), steps: solution.steps };
      }
    }
    throw new MazeError('invalid-option', puzzleErrors.tooFew({ count }));
  }

  const lengths = Array.from({ length: SAMPLES }, () => nextCandidate(() => true).steps);
  lengths.sort((a, b) => a - b);
  const target = lengths[SAMPLES >> 1];
  const isNearTarget = (steps: number): boolean => steps * SPREAD >= target && steps <= target * SPREAD;

  const mazes: GeneratedMaze[] = [];
  const used = new Set<string>();
  while (mazes.length < count) {
    options.onProgress?.(mazes.length / count);
    const { maze } = nextCandidate((each, steps) => isNearTarget(steps) && !used.has(wallsKey(each)));
    used.add(wallsKey(maze));
    mazes.push(maze);
  }
  return { seed, mazes };
}

function wallsKey({ grid }: Maze): string {
  return grid.open.join('');
}
