import { MazeError, quote, rowNamed } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { checkGridSize } from '../core/limits.js';
import { Maze } from '../core/maze.js';
import { Random, resolveSeed } from '../core/random.js';
import { carveBacktracker } from './backtracker.js';
import { breakThrough, scatterWalls } from './noise.js';

export type GeneratorName = 'backtracker' | 'noise';

export interface GenerateOptions {
  /** `backtracker` unless given. */
  readonly algorithm?: GeneratorName;
  /** The size, in the generator's own unit: rooms or cells. */
  readonly width: number;
  readonly height: number;
  /** If it is left out, one is chosen, and the result reports it. */
  readonly seed?: number;
  /** For `noise`: each cell's chance of being a wall, from 0 to 1; 0.3 unless given. */
  readonly density?: number;
  /** Makes sure that a route joins the ends. */
  readonly solvable?: boolean;
}

/** One row of the table of generators. */
export interface MazeGenerator {
  readonly name: GeneratorName;
  readonly description: string;
  readonly guarantee: string;
  /** What its width and height count. */
  readonly unit: 'rooms' | 'cells';
  /** The options that it honours, beside the size and the seed. */
  readonly options: readonly string[];
}

interface RunnableGenerator extends MazeGenerator {
  make(options: GenerateOptions, random: Random): Grid;
}

const runnableGenerators: readonly RunnableGenerator[] = [
  {
    name: 'backtracker',
    description: 'long winding corridors, carved depth-first',
    guarantee: 'exactly one route between any two rooms',
    unit: 'rooms',
    options: ['solvable'],
    make: ({ width, height }, random) => carveBacktracker(width, height, random),
  },
  {
    name: 'noise',
    description: 'walls scattered at random',
    guarantee: 'a route only if it is made solvable',
    unit: 'cells',
    options: ['density', 'solvable'],
    make({ width, height, density = 0.3, solvable }, random) {
      if (typeof density !== 'number' || !(density >= 0 && density <= 1)) {
        throw new MazeError('invalid-option', `density is a share from 0 to 1, such as 0.3, not ${quote(density)}`);
      }
      const grid = scatterWalls(width, height, density, random);
      if (solvable) breakThrough(grid);
      return grid;
    },
  },
];

export const generators: readonly MazeGenerator[] = /* @__PURE__ */ runnableGenerators.map(
  ({ make: _make, ...generator }) => generator,
);

/** Makes a maze with its ends marked at the top left and bottom right. A seed always gives the same maze. */
export function generateMaze(options: GenerateOptions): Maze & { readonly seed: number } {
  const generator = rowNamed('generator', options?.algorithm ?? 'backtracker', runnableGenerators);
  checkGridSize(options?.width, options?.height);
  for (const option of ['density', 'solvable'] as const) {
    if (options[option] === undefined || generator.options.includes(option)) continue;
    const able = generators.filter((each) => each.options.includes(option)).map(({ name }) => name);
    throw new MazeError('invalid-option', `${generator.name} takes no ${option}; use ${able.join(' or ')}`);
  }
  const seed = resolveSeed(options.seed);
  const grid = generator.make(options, new Random(seed));
  const inset = generator.unit === 'rooms' ? 1 : 0;
  const maze = new Maze(grid, {
    frame: { kind: generator.unit },
    start: { x: inset, y: inset },
    goals: [{ x: grid.width - 1 - inset, y: grid.height - 1 - inset }],
  });
  return Object.assign(maze, { seed });
}
