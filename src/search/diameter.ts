import { runToEnd } from '../core/engine.js';
import { Goals } from '../core/goals.js';
import type { Grid } from '../core/grid.js';
import type { Moves } from '../core/moves.js';
import { BreadthFirst } from './bfs.js';

/** Floods are repeated until they have covered about this many cells, but there are always at least three. */
const MOST_CELLS_FLOODED = 20_000_000;

export interface FarthestPair {
  readonly from: number;
  readonly to: number;
  /** In cells. */
  readonly steps: number;
  /** False if the work ran out before it was proved that no pair is farther apart. */
  readonly isExact: boolean;
}

/**
 * The two places farthest apart in the region of `seed`. A flood from one place bounds how far any other can be
 * from anything, and the next flood starts from the place with the highest bound, until no bound beats the best.
 */
export function farthestPair(
  grid: Grid,
  moves: Moves,
  pitch: number,
  seed: number,
  isTree: boolean = false,
): FarthestPair {
  const steps = new Int32Array(grid.open.length).fill(-1);
  const bounds = new Int32Array(grid.open.length).fill(2 ** 30);
  const eachPlace = (visit: (cell: number) => void): void => {
    for (let y = pitch - 1; y < grid.height; y += pitch) {
      for (let cell = grid.cellAt(pitch - 1, y), end = grid.cellAt(grid.width, y); cell < end; cell += pitch)
        if (steps[cell] >= 0) visit(cell);
    }
  };
  let best = { from: seed, to: seed, steps: 0 };
  let start = seed;
  for (let floods = 1; ; floods++) {
    runToEnd(new BreadthFirst({ grid, moves, start, goals: new Goals([]) }, steps));
    let farthest = start;
    eachPlace((cell) => {
      if (steps[cell] > steps[farthest]) farthest = cell;
    });
    if (steps[farthest] > best.steps) best = { from: start, to: farthest, steps: steps[farthest] };
    eachPlace((cell) => {
      bounds[cell] = Math.min(bounds[cell], steps[farthest] + steps[cell]);
    });
    eachPlace((cell) => {
      if (bounds[cell] > bounds[start]) start = cell;
    });
    // In a tree, whatever is farthest from anywhere is an end of a longest route.
    const isExact = bounds[start] <= best.steps || (isTree && floods === 2);
    if (isExact || floods >= Math.max(3, MOST_CELLS_FLOODED / steps.length)) return { ...best, isExact };
  }
}
