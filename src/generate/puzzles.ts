import { MazeError } from '../core/errors.js';
import { Random, resolveSeed } from '../core/random.js';
import type { Maze } from '../maze/maze.js';
import { puzzleErrors } from '../messages/en/pages.js';
import { type GeneratedMaze, MazeFactory, solutionOf } from './factory.js';
import { type PuzzleOptions, planPuzzles, type Variation } from './puzzle-plan.js';

export type { PuzzleOptions };

interface PuzzleSet {
  readonly seed: number;
  readonly mazes: GeneratedMaze[];
  /** For each maze, the options that may differ from those of the set. */
  readonly variations: Variation[];
}

interface Candidate {
  readonly maze: GeneratedMaze;
  /** The length of its solution. */
  readonly steps: number;
}

/** Lengths within this factor of one target are within 15% of each other, and so of their median. */
const SPREAD = 1.07;
/** The target is the median length of this many mazes. */
const SAMPLES = 15;
const MOST_TRIES_IN_A_ROW = 3000;
/** In a whole set. Each takes some hundreds of bytes. */
const MOST_SHAPED_ROOMS = 1_000_000;
/** The seeds of the mazes are printed, so they are kept short. */
const SEED_LIMIT = 1_000_000;

/**
 * Different mazes, of which those with the same options have solutions that are about equally long. Each has its own
 * seed, from which `generateMaze` makes it again with the options of the set and its variation.
 */
export function generatePuzzles(options: PuzzleOptions): PuzzleSet {
  const variations = planPuzzles(options);
  const seed = resolveSeed(options.seed);
  const seeds = new Random(seed);
  const seriesByKey = new Map<string, Series>();
  // Every series is set up first, so that options that suit only some mazes are refused before any long work.
  const seriesInTurn = variations.map((variation) => {
    const key = JSON.stringify(variation);
    const series = seriesByKey.get(key) ?? new Series(options, variation, seeds);
    seriesByKey.set(key, series);
    return series;
  });
  const shapedRooms = seriesInTurn.reduce((sum, { factory }) => sum + factory.shapedRooms, 0);
  if (shapedRooms > MOST_SHAPED_ROOMS) throw new MazeError('too-large', puzzleErrors.tooManyRooms());
  const used = new Set<string>();
  const mazes = seriesInTurn.map((series, index) => {
    options.onProgress?.(index / variations.length);
    const maze = series.next((each) => !used.has(wallsKey(each)));
    used.add(wallsKey(maze));
    return maze;
  });
  return { seed, mazes, variations };
}

/** The mazes of a set that have the same options. */
class Series {
  readonly factory: MazeFactory;
  private readonly seeds: Random;
  private readonly count: number;
  /** The usual length of a solution. */
  private target: number | undefined;

  constructor(options: PuzzleOptions, variation: Variation, seeds: Random) {
    const { count, shape, difficulty, lastSize, ...shared } = options;
    this.factory = new MazeFactory({ ...shared, ...variation, solvable: true, onProgress: undefined });
    this.seeds = seeds;
    this.count = count;
  }

  next(isNew: (maze: Maze) => boolean): GeneratedMaze {
    this.target ??= this.medianLength();
    const { target } = this;
    const isNearTarget = (steps: number): boolean => steps * SPREAD >= target && steps <= target * SPREAD;
    return this.nextCandidate((maze, steps) => isNearTarget(steps) && isNew(maze)).maze;
  }

  private medianLength(): number {
    const lengths = Array.from({ length: SAMPLES }, () => this.nextCandidate(() => true).steps);
    return lengths.sort((a, b) => a - b)[SAMPLES >> 1];
  }

  /** The next maze that has the right difficulty, and is accepted. */
  private nextCandidate(accepts: (maze: Maze, steps: number) => boolean): Candidate {
    for (let tries = 0; tries < MOST_TRIES_IN_A_ROW; tries++) {
      const seed = this.seeds.below(SEED_LIMIT);
      const maze = this.factory.generate(new Random(seed));
      const solution = solutionOf(maze);
      if (this.factory.hasDifficulty(solution) && accepts(maze, solution.steps)) {
        return { maze: this.factory.finished(maze, seed), steps: solution.steps };
      }
    }
    throw new MazeError('invalid-option', puzzleErrors.tooFew({ count: this.count }));
  }
}

/** Where rooms are not square, the doors are links. */
function wallsKey({ grid }: Maze): string {
  const doors = grid.links.map(({ from, to }) => [grid.cellAt(from.x, from.y), grid.cellAt(to.x, to.y)].sort().join());
  return `${grid.width} ${grid.open.join('')} ${doors.sort().join(' ')}`;
}
