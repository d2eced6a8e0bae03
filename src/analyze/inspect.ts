import { MazeError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import { type EndOptions, type Ends, findEnds } from '../maze/ends.js';
import { type Maze, spaceOf } from '../maze/maze.js';
import { analyzeSolution, type Solution } from '../maze/solution.js';
import { findRegions } from '../search/regions.js';
import { type Structure, structureOf } from './structure.js';

export interface InspectOptions extends EndOptions {
  readonly diagonal?: Diagonal;
}

/** Figures about a maze, counted in the units of its frame: cells or rooms. */
export interface MazeFigures extends Partial<Ends>, Partial<Structure> {
  readonly width: number;
  readonly height: number;
  readonly unit: string;
  readonly open: number;
  /** Wall cells or, in a thin-wall maze, wall segments, the border included. */
  readonly walls: number;
  /** Open places whose cost is not 1. */
  readonly weighted: number;
  readonly regions: number;
  readonly largestRegion: number;
  /** Whether a route leads from the start to a goal; null where the ends are not known. */
  readonly solvable: boolean | null;
  readonly solution?: Solution;
}

export function inspectMaze(maze: Maze, options: InspectOptions = {}): MazeFigures {
  const ends = endsIfKnown(maze, options);
  const { grid, geometry, width, height } = maze;
  const space = spaceOf(maze, options.diagonal);
  const regions = findRegions(grid, { diagonal: space.diagonal });
  const regionOf = (point: Point): number | null => {
    const { x, y } = maze.toCell(point);
    return regions.at(x, y);
  };

  const sizes = new Int32Array(regions.count);
  let open = 0;
  let weighted = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = geometry.cellOf({ x, y });
      const region = regions.at(cell.x, cell.y);
      if (region === null) continue;
      sizes[region]++;
      open++;
      if (grid.getCost(cell.x, cell.y) !== 1) weighted++;
    }
  }
  const wallCells = grid.width * grid.height - regions.sizes.reduce((sum, size) => sum + size, 0);
  const startRegion = ends ? regionOf(ends.start) : null;
  const figures = {
    width,
    height,
    unit: maze.unit,
    open,
    walls: geometry.countWalls(wallCells),
    weighted,
    regions: sizes.reduce((count, size) => count + Number(size > 0), 0),
    largestRegion: sizes.reduce((largest, size) => Math.max(largest, size), 0),
    ...ends,
    solvable: ends ? startRegion !== null && ends.goals.some((goal) => regionOf(goal) === startRegion) : null,
  };
  // In a drawn maze every pixel is a junction, so the other figures would mean nothing.
  if (maze.picture) return figures;
  const toCell = (point: Point): Point => maze.toCell(point);
  const solution = ends && analyzeSolution(maze, space, toCell(ends.start), ends.goals.map(toCell));
  // A one-way route leads from one region into another.
  return { ...figures, ...structureOf(maze, space, regions), solution, ...(solution && { solvable: true }) };
}

function endsIfKnown(maze: Maze, options: EndOptions): Ends | undefined {
  try {
    return findEnds(maze, options);
  } catch (error) {
    if (error instanceof MazeError && error.code === 'no-ends') return undefined;
    throw error;
  }
}
