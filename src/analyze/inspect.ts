import { MazeError } from '../core/errors.js';
import { type Maze, movesIn } from '../core/maze.js';
import type { Diagonal } from '../core/moves.js';
import type { Point } from '../core/point.js';
import { type EndOptions, type Ends, findEnds } from '../search/ends.js';
import { findRegions } from '../search/regions.js';
import { type Solution, studySolution } from '../search/solution.js';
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
  /** Whether the start shares a region with a goal; null where the ends are not known. */
  readonly solvable: boolean | null;
  readonly solution?: Solution;
}

export function inspectMaze(maze: Maze, options: InspectOptions = {}): MazeFigures {
  const ends = endsIfKnown(maze, options);
  const { grid, width, height } = maze;
  const moves = movesIn(maze, options.diagonal);
  const regions = findRegions(grid, { diagonal: moves.rule });
  const regionOf = (point: Point): number | null => {
    const { x, y } = maze.toCell(point);
    return regions.at(x, y);
  };

  const sizes = new Int32Array(regions.count);
  let open = 0;
  let weighted = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = maze.cellOfPlace({ x, y });
      const region = regions.at(cell.x, cell.y);
      if (region === null) continue;
      sizes[region]++;
      open++;
      if (grid.getCost(cell.x, cell.y) !== 1) weighted++;
    }
  }
  const wallCells = grid.width * grid.height - regions.sizes.reduce((sum, size) => sum + size, 0);
  const posts = maze.frame.kind === 'rooms' ? (width + 1) * (height + 1) : 0;
  const startRegion = ends ? regionOf(ends.start) : null;
  return {
    width,
    height,
    unit: maze.unit,
    open,
    walls: wallCells - posts,
    weighted,
    regions: sizes.reduce((count, size) => count + Number(size > 0), 0),
    largestRegion: sizes.reduce((largest, size) => Math.max(largest, size), 0),
    ...ends,
    solvable: ends ? startRegion !== null && ends.goals.some((goal) => regionOf(goal) === startRegion) : null,
    // In a drawn maze every pixel is a junction, so these would mean nothing.
    ...(!maze.picture && {
      ...structureOf(maze, moves, regions),
      solution:
        ends &&
        studySolution(
          maze,
          moves,
          maze.toCell(ends.start),
          ends.goals.map((goal) => maze.toCell(goal)),
        ),
    }),
  };
}

function endsIfKnown(maze: Maze, options: EndOptions): Ends | undefined {
  try {
    return findEnds(maze, options);
  } catch (error) {
    if (error instanceof MazeError && error.code === 'no-ends') return undefined;
    throw error;
  }
}
