import { MazeError } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import { Random, resolveSeed } from '../core/random.js';
import { generateErrors } from '../messages/en/generate.js';
import { ellerRows } from './by-rows.js';
import { type GeneratedMaze, MazeFactory, solutionOf } from './factory.js';
import type { GenerateOptions } from './options.js';

export type { Difficulty, GenerateOptions } from './options.js';

export type { GeneratedMaze };

const WIDEST_STREAM = 10_000_000;

/** Makes a maze with its ends marked. The same options and seed always give the same maze. */
export function generateMaze(options: GenerateOptions): GeneratedMaze {
  const seed = resolveSeed(options?.seed);
  const factory = new MazeFactory(options);
  const random = new Random(seed);
  const { trace, onProgress, difficulty } = options;
  for (;;) {
    const maze = factory.generate(random, { trace, onProgress });
    if (difficulty !== undefined && !factory.hasDifficulty(solutionOf(maze))) continue;
    return factory.finished(maze, seed);
  }
}

/** The grid of a thin-wall maze, a row at a time. */
export interface MazeRows {
  /** The size in grid cells. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** 1 for a wall. The same array is used for every row. */
  readonly rows: Iterable<Uint8Array>;
}

/** The maze that `eller` makes for a size in rooms and a seed, in memory that follows only the width. */
export function streamEller(options: Pick<GenerateOptions, 'width' | 'height' | 'seed'>): MazeRows {
  const { width, height } = options;
  // No grid is made, so the limit on a grid's cells does not apply.
  const isValidSize = [width, height].every((side) => Number.isSafeInteger(side) && side >= 1);
  if (!isValidSize) checkGridSize(width, height);
  if (width > WIDEST_STREAM) throw new MazeError('too-large', generateErrors.tooWideToStream());
  const seed = resolveSeed(options.seed);
  return { width: 2 * width + 1, height: 2 * height + 1, seed, rows: ellerRows(width, height, new Random(seed)) };
}
