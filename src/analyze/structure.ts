import type { Maze } from '../core/maze.js';
import type { Moves } from '../core/moves.js';
import { farthestPair } from '../search/diameter.js';
import { largestRegion, type Regions } from '../search/regions.js';

export interface Structure {
  /** Places with one way out. */
  readonly deadEnds: number;
  /** Places with three or more. */
  readonly junctions: number;
  /** How many links could be closed without cutting anything off. */
  readonly loops: number;
  /** The fewest steps between the two places that are farthest apart in the largest region. */
  readonly longestRoute: number;
  /** False in a large maze with loops, where `longestRoute` is the longest that was found. */
  readonly isLongestExact: boolean;
}

export function structureOf({ grid, frame }: Maze, moves: Moves, regions: Regions): Structure {
  const pitch = frame.kind === 'rooms' ? 2 : 1;
  const largest = largestRegion(regions.sizes);
  const seen = new Uint8Array(regions.count);
  let [deadEnds, junctions, loops, seed] = [0, 0, 0, -1];
  for (let y = pitch - 1; y < grid.height; y += pitch) {
    for (let x = pitch - 1; x < grid.width; x += pitch) {
      const region = regions.at(x, y);
      if (region === null) continue;
      const cell = grid.cellAt(x, y);
      let ways = 0;
      for (let direction = 0; direction < 8; direction++) {
        if (moves.allows(cell, direction) && grid.open[cell + pitch * moves.offsets[direction]] === 1) ways++;
      }
      deadEnds += Number(ways === 1);
      junctions += Number(ways > 2);
      // Loops are links, less places, plus regions. Each link is counted from both its ends.
      loops += ways / 2 - seen[region];
      seen[region] = 1;
      if (region === largest && seed < 0) seed = cell;
    }
  }
  const longest = seed < 0 ? { steps: 0, isExact: true } : farthestPair(grid, moves, pitch, seed, loops === 0);
  return { deadEnds, junctions, loops, longestRoute: longest.steps / pitch, isLongestExact: longest.isExact };
}
