import type { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { generatorDescriptions, generatorGuarantees } from '../messages/en/generate.js';
import { phraseFor } from '../messages/phrases.js';
import { backtracker } from './backtracker.js';
import { braid } from './braid.js';
import { binaryTree, eller, sidewinder } from './by-rows.js';
import type { Carver, Observer } from './carver.js';
import { addCrossings } from './crossings.js';
import { division } from './division.js';
import { aldousBroder, growingTree, huntAndKill, prim, wilson } from './growing.js';
import { kruskal } from './kruskal.js';
import type { NeighbourTable } from './neighbours.js';
import { makeSolvable, scatterWalls, traceWalls } from './noise.js';
import { ShapeCarver } from './shape-carver.js';
import { SquareCarver } from './square-carver.js';
import { caves, dungeon } from './tiles.js';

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

/** Checked options. */
export interface GeneratorSettings {
  readonly width: number;
  readonly height: number;
  readonly density?: number;
  readonly solvable?: boolean;
  readonly braid?: number;
  /** The mask, as 1 for each room that exists. */
  readonly rooms?: Uint8Array;
  /** Absent for plain squares. */
  readonly shape?: { readonly neighbours: NeighbourTable; readonly hasCrossings?: boolean };
}

export interface GeneratorRow<Name extends string = string> extends Pick<MazeGenerator, 'unit' | 'options'> {
  readonly name: Name;
  readonly guarantee: keyof typeof generatorGuarantees;
  generate(settings: GeneratorSettings, random: Random, observer: Observer): Grid;
}

/** The options that make sense wherever every place can be reached. */
const CONNECTED_OPTIONS = ['solvable', 'ends', 'difficulty'];

/** A generator of perfect mazes that needs to know only which rooms are neighbours, and so takes any shape or mask. */
function forAnyShape<Name extends string>(name: Name, carve: (carver: Carver) => void): GeneratorRow<Name> {
  const row = forSquares(name, carve);
  return {
    ...row,
    options: [...row.options, 'mask', 'shape'],
    generate(settings, random, observer) {
      if (!settings.shape) return row.generate(settings, random, observer);
      const carver = new ShapeCarver(settings.shape.neighbours, random, observer, settings.rooms);
      carve(carver);
      if (settings.shape.hasCrossings) addCrossings(carver);
      if (settings.braid) braid(carver, settings.braid);
      return carver.finish();
    },
  };
}

/** A generator of perfect mazes, which carves a spanning tree of square rooms. */
function forSquares<Name extends string>(name: Name, carve: (carver: SquareCarver) => void): GeneratorRow<Name> {
  return {
    name,
    guarantee: 'perfect',
    unit: 'rooms',
    options: [...CONNECTED_OPTIONS, 'braid'],
    generate(settings, random, observer) {
      const carver = new SquareCarver(settings, random, observer, settings.rooms);
      carve(carver);
      if (settings.braid) braid(carver, settings.braid);
      return carver.finish();
    },
  };
}

/** A function, so that a bundle which generates nothing can drop the whole table. */
const makeRows = () =>
  [
    forAnyShape('backtracker', backtracker),
    forAnyShape('prim', prim),
    forAnyShape('kruskal', kruskal),
    forAnyShape('wilson', wilson),
    forAnyShape('aldous-broder', aldousBroder),
    forAnyShape('hunt-and-kill', huntAndKill),
    forAnyShape('growing-tree', growingTree),
    forSquares('eller', eller),
    forSquares('sidewinder', sidewinder),
    forSquares('binary-tree', binaryTree),
    forSquares('division', division),
    {
      name: 'noise',
      guarantee: 'none',
      unit: 'cells',
      options: ['density', 'solvable'],
      generate({ width, height, density = 0.3, solvable }, random, { trace }): Grid {
        const grid = scatterWalls(width, height, density, random);
        if (solvable) makeSolvable(grid);
        if (trace) traceWalls(grid, trace);
        return grid;
      },
    },
    {
      name: 'caves',
      guarantee: 'connected',
      unit: 'cells',
      options: [...CONNECTED_OPTIONS, 'density'],
      generate: ({ width, height, density }, random, observer): Grid =>
        caves(width, height, density ?? 0.44, random, observer),
    },
    {
      name: 'dungeon',
      guarantee: 'connected',
      unit: 'cells',
      options: CONNECTED_OPTIONS,
      generate: ({ width, height }, random, observer): Grid => dungeon(width, height, random, observer),
    },
  ] as const satisfies readonly GeneratorRow[];

export type GeneratorName = ReturnType<typeof makeRows>[number]['name'];

export const generatorTable: readonly GeneratorRow<GeneratorName>[] = /* @__PURE__ */ makeRows();

function describe({ name, guarantee, unit, options }: GeneratorRow<GeneratorName>): MazeGenerator {
  return {
    name,
    description: phraseFor(generatorDescriptions, name),
    guarantee: generatorGuarantees[guarantee]().text,
    unit,
    options,
  };
}

export const generators: readonly MazeGenerator[] = /* @__PURE__ */ generatorTable.map(describe);
