import type { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { BUILD } from '../core/trace.js';
import { backtracker } from './backtracker.js';
import { braid } from './braid.js';
import { binaryTree, eller, sidewinder } from './by-rows.js';
import { Site, type Watch } from './carver.js';
import { division } from './division.js';
import { aldousBroder, growingTree, huntAndKill, prim, wilson } from './growing.js';
import { kruskal } from './kruskal.js';
import { breakThrough, scatterWalls } from './noise.js';
import { caves, dungeon } from './tiles.js';

export type GeneratorName =
  | 'backtracker'
  | 'prim'
  | 'kruskal'
  | 'wilson'
  | 'aldous-broder'
  | 'hunt-and-kill'
  | 'growing-tree'
  | 'eller'
  | 'sidewinder'
  | 'binary-tree'
  | 'division'
  | 'noise'
  | 'caves'
  | 'dungeon';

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

/** Checked options, with the mask as 1 for each room that exists. */
export interface Recipe extends Watch {
  readonly width: number;
  readonly height: number;
  readonly density?: number;
  readonly solvable?: boolean;
  readonly braid?: number;
  readonly rooms?: Uint8Array;
}

export interface RunnableGenerator extends MazeGenerator {
  make(recipe: Recipe, random: Random): Grid;
}

const CONNECTED = ['solvable', 'ends', 'difficulty'];

function perfect(
  name: GeneratorName,
  description: string,
  carve: (site: Site) => void,
  fits: 'any shape' | 'rectangles',
): RunnableGenerator {
  return {
    name,
    description,
    guarantee: 'exactly one route between any two rooms',
    unit: 'rooms',
    options: [...CONNECTED, 'braid', ...(fits === 'any shape' ? ['mask'] : [])],
    make(recipe, random) {
      const site = new Site(recipe.width, recipe.height, random, recipe, recipe.rooms);
      carve(site);
      if (recipe.braid) braid(site, recipe.braid);
      return site.finish();
    },
  };
}

const tableOfGenerators = (): RunnableGenerator[] => [
  perfect('backtracker', 'long winding corridors, carved depth-first', backtracker, 'any shape'),
  perfect('prim', 'many short dead ends, spreading from one room', prim, 'any shape'),
  perfect('kruskal', 'short branches, joined in a random order', kruskal, 'any shape'),
  perfect('wilson', 'no bias: every maze is equally likely', wilson, 'any shape'),
  perfect('aldous-broder', 'no bias either, by one long and slow random walk', aldousBroder, 'any shape'),
  perfect('hunt-and-kill', 'long corridors and few dead ends', huntAndKill, 'any shape'),
  perfect('growing-tree', 'between backtracker and prim', growingTree, 'any shape'),
  perfect('eller', 'a row at a time, so any height can be streamed to a file', eller, 'rectangles'),
  perfect('sidewinder', 'an open top row, and easy going upwards', sidewinder, 'rectangles'),
  perfect('binary-tree', 'open along the top and right, with a diagonal grain', binaryTree, 'rectangles'),
  perfect('division', 'long straight walls, and boxes within boxes', division, 'rectangles'),
  {
    name: 'noise',
    description: 'walls scattered at random',
    guarantee: 'a route only if it is made solvable',
    unit: 'cells',
    options: ['density', 'solvable'],
    make({ width, height, density = 0.3, solvable, trace }, random) {
      const grid = scatterWalls(width, height, density, random);
      if (solvable) breakThrough(grid);
      trace?.begin(grid.stride);
      for (let at = 0; trace && at < width * height; at++) {
        const cell = grid.cellAt(at % width, Math.floor(at / width));
        if (grid.open[cell] === 0) trace.record(BUILD, cell, 0);
      }
      return grid;
    },
  },
  {
    name: 'caves',
    description: 'rounded caverns, smoothed out of noise',
    guarantee: 'a route between any two open cells',
    unit: 'cells',
    options: [...CONNECTED, 'density'],
    make: (recipe, random) => caves(recipe.width, recipe.height, recipe.density ?? 0.44, random, recipe),
  },
  {
    name: 'dungeon',
    description: 'rectangular halls, joined by corridors',
    guarantee: 'a route between any two open cells',
    unit: 'cells',
    options: CONNECTED,
    make: (recipe, random) => dungeon(recipe.width, recipe.height, random, recipe),
  },
];

export const runnableGenerators: readonly RunnableGenerator[] = /* @__PURE__ */ tableOfGenerators();

export const generators: readonly MazeGenerator[] = /* @__PURE__ */ runnableGenerators.map(
  ({ make: _make, ...generator }) => generator,
);
