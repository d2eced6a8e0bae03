import { Moves } from '../core/moves.js';
import type { Space } from '../core/space.js';
import { farthestPair } from '../maze/diameter.js';
import type { Maze } from '../maze/maze.js';
import { waysOn } from '../maze/ways-on.js';
import { largestRegion, type Regions, regionsOf } from '../search/regions.js';
import { forEachPlace } from '../shapes/geometry.js';

export interface Structure {
  /** Places with one way out. */
  readonly deadEnds: number;
  /** Places with three or more. */
  readonly junctions: number;
  /** How many links could be closed without cutting anything off. */
  readonly loops: number;
  /** The fewest steps between the two places that are farthest apart in the largest region. */
  readonly longestRoute: number;
  /** False in a large maze with loops or with anything one-way, where some route may be longer. */
  readonly isLongestExact: boolean;
}

/** The figures take whatever is one-way as if it led both ways. */
export function structureOf(maze: Maze, directed: Space, directedRegions: Regions): Structure {
  const { grid, geometry } = maze;
  const space = directed.with({ isTwoWay: true });
  const regions = grid.isDirected ? regionsOf(space) : directedRegions;
  const moves = new Moves(space);
  const largest = largestRegion(regions.sizes);
  const seen = new Uint8Array(regions.count);
  let deadEnds = 0;
  let junctions = 0;
  let loops = 0;
  let inLargest = -1;
  forEachPlace(geometry, (cell) => {
    const { x, y } = grid.pointAt(cell);
    const region = regions.at(x, y);
    if (region === null) return;
    const degree = waysOn(geometry, moves, cell).length;
    deadEnds += Number(degree === 1);
    junctions += Number(degree > 2);
    // Loops are links, less places, plus regions. Each link is counted from both its ends.
    loops += degree / 2 - seen[region];
    seen[region] = 1;
    if (region === largest && inLargest < 0) inLargest = cell;
  });
  const longest = inLargest < 0 ? { steps: 0, isExact: true } : farthestPair(space, geometry, inLargest, loops === 0);
  const longestRoute = longest.steps / geometry.movesPerStep;
  return { deadEnds, junctions, loops, longestRoute, isLongestExact: longest.isExact && !grid.isDirected };
}
