import { MazeError, oneOf, rowNamed } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { Random, resolveSeed } from '../core/random.js';
import { Maze, spaceOf } from '../maze/maze.js';
import { analyzeSolution, type Solution } from '../maze/solution.js';
import { quote } from '../messages/values.js';
import { shapes } from '../shapes/shapes.js';
import { ellerRows } from './by-rows.js';
import type { Watch } from './carver.js';
import { type EndPlacement, endPlacements, placeEnds } from './end-placement.js';
import {
  type GeneratorName,
  generators,
  type Recipe,
  type RunnableGenerator,
  runnableGenerators,
} from './generators.js';
import { roomsInSilhouette } from './mask.js';

export const difficulties = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof difficulties)[number];

export interface GenerateOptions extends Watch {
  /** `backtracker` unless given. */
  readonly algorithm?: GeneratorName;
  /** The size, in the generator's own unit: rooms or cells. */
  readonly width: number;
  readonly height: number;
  /** If it is left out, one is chosen, and the result reports it. */
  readonly seed?: number;
  /** Each cell's chance of being a wall at first, from 0 to 1: 0.3 for `noise` and 0.44 for `caves` unless given. */
  readonly density?: number;
  /** Makes sure that a route joins the ends. */
  readonly solvable?: boolean;
  /** Each dead end's chance of being opened into a loop, from 0 to 1. */
  readonly braid?: number;
  /** A silhouette for the maze to fill. */
  readonly mask?: Pixels;
  /** `corners` unless given. */
  readonly ends?: EndPlacement;
  /** The lowest, middle or highest third of the scores of mazes made with these options. */
  readonly difficulty?: Difficulty;
}

export type GeneratedMaze = Maze & { readonly seed: number };

/** The bands come from this many mazes of fixed seeds. Users keep seeds, so it must never change. */
const SAMPLES = 45;
const MOST_PLACES_GRADED = 250_000;
const WIDEST_STREAM = 10_000_000;

/** Makes any number of mazes to one set of options. */
export class Workshop {
  private readonly generator: RunnableGenerator;
  private readonly recipe: Recipe;
  private readonly options: GenerateOptions;
  /** The least and the greatest score that the difficulty allows. */
  private band = [0, Number.POSITIVE_INFINITY];

  constructor(options: GenerateOptions) {
    this.generator = rowNamed('generator', options?.algorithm ?? 'backtracker', runnableGenerators);
    checkGridSize(options?.width, options?.height);
    const { width, height, mask, difficulty } = options;
    if (this.generator.unit === 'rooms') checkGridSize(2 * width + 1, 2 * height + 1);
    for (const option of ['density', 'solvable', 'braid', 'mask', 'ends', 'difficulty'] as const) {
      if (options[option] === undefined || this.generator.options.includes(option)) continue;
      const able = generators.filter((each) => each.options.includes(option)).map(({ name }) => name);
      throw new MazeError('invalid-option', `${this.generator.name} takes no ${option}; use one of ${able.join(', ')}`);
    }
    for (const option of ['density', 'braid'] as const) {
      const share = options[option] ?? 0;
      if (typeof share === 'number' && share >= 0 && share <= 1) continue;
      throw new MazeError('invalid-option', `${option} is a share from 0 to 1, such as 0.3, not ${quote(share)}`);
    }
    oneOf('ends', options.ends ?? 'corners', endPlacements);
    this.options = options;
    this.recipe = {
      ...options,
      rooms: mask === undefined ? undefined : roomsInSilhouette(mask, width, height),
      trace: undefined,
      onProgress: undefined,
    };
    if (difficulty !== undefined) this.grade(difficulties.indexOf(oneOf('difficulty', difficulty, difficulties)));
  }

  private grade(third: number): void {
    if (this.recipe.width * this.recipe.height > MOST_PLACES_GRADED) {
      throw new MazeError('too-large', 'a difficulty can be asked for up to a size of 500×500');
    }
    const scores = Array.from({ length: SAMPLES }, (_, seed) => {
      this.options.onProgress?.(seed / SAMPLES);
      return solutionOf(this.make(new Random(seed))).difficulty;
    }).sort((a, b) => a - b);
    const size = SAMPLES / 3;
    this.band = [
      third === 0 ? 0 : scores[third * size],
      third === 2 ? Number.POSITIVE_INFINITY : scores[(third + 1) * size - 1],
    ];
  }

  fits({ difficulty }: Solution): boolean {
    return difficulty >= this.band[0] && difficulty <= this.band[1];
  }

  make(random: Random, watch: Watch = {}): Maze {
    const { unit } = this.generator;
    const grid = this.generator.make({ ...this.recipe, ...watch }, random);
    const [start, goal] = placeEnds(shapes[unit].geometry(grid), this.options.ends ?? 'corners');
    return new Maze(grid, { frame: { kind: unit }, start, goals: [goal] });
  }
}

/** A generated maze that takes a difficulty always has a solution. */
export function solutionOf(maze: Maze): Solution {
  return analyzeSolution(maze, spaceOf(maze), maze.start ?? maze.goals[0], maze.goals) as Solution;
}

/** Makes a maze with its ends marked. The same options and seed always give the same maze. */
export function generateMaze(options: GenerateOptions): GeneratedMaze {
  const seed = resolveSeed(options?.seed);
  const workshop = new Workshop(options);
  const random = new Random(seed);
  const { trace, onProgress, difficulty } = options;
  for (;;) {
    const maze = workshop.make(random, { trace, onProgress });
    if (difficulty === undefined || workshop.fits(solutionOf(maze))) return Object.assign(maze, { seed });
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
export function streamEller({
  width,
  height,
  seed: asked,
}: Pick<GenerateOptions, 'width' | 'height' | 'seed'>): MazeRows {
  if (!Number.isSafeInteger(width) || !Number.isSafeInteger(height) || width < 1 || height < 1)
    checkGridSize(width, height);
  if (width > WIDEST_STREAM)
    throw new MazeError('too-large', 'a streamed maze is over the limit of 10 million rooms across');
  const seed = resolveSeed(asked);
  return { width: 2 * width + 1, height: 2 * height + 1, seed, rows: ellerRows(width, height, new Random(seed)) };
}
