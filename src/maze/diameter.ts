import { runToEnd } from '../core/engine.js';
import { NO_GOALS } from '../core/goals.js';
import type { Places } from '../core/places.js';
import type { Space } from '../core/space.js';
import { breadthFirst } from '../search/bfs.js';
import { forEachPlace } from '../shapes/geometry.js';

/** Floods are repeated until they have covered about this many cells, but there are always at least three. */
const MOST_CELLS_FLOODED = 20_000_000;

export interface FarthestPair {
  readonly from: number;
  readonly to: number;
  /** In moves on the grid. */
  readonly steps: number;
  /** False if the work ran out before it was proved that no pair is farther apart. */
  readonly isExact: boolean;
}

/**
 * The two places farthest apart in the region of `seed`. A flood from one place bounds how far any other can be
 * from anything, and the next flood starts from the place with the highest bound, until no bound beats the best.
 */
export function farthestPair(space: Space, places: Places, seed: number, isTree: boolean = false): FarthestPair {
  const steps = new Int32Array(space.open.length).fill(-1);
  const bounds = new Int32Array(space.open.length).fill(2 ** 30);
  const forEachFlooded = (visit: (cell: number) => void): void => {
    forEachPlace(places, (cell) => {
      if (steps[cell] >= 0) visit(cell);
    });
  };
  let best = { from: seed, to: seed, steps: 0 };
  let start = seed;
  for (let floods = 1; ; floods++) {
    runToEnd(breadthFirst({ space, start, goals: NO_GOALS }, steps));
    let farthest = start;
    forEachFlooded((cell) => {
      if (steps[cell] > steps[farthest]) farthest = cell;
    });
    if (steps[farthest] > best.steps) best = { from: start, to: farthest, steps: steps[farthest] };
    forEachFlooded((cell) => {
      bounds[cell] = Math.min(bounds[cell], steps[farthest] + steps[cell]);
    });
    forEachFlooded((cell) => {
      if (bounds[cell] > bounds[start]) start = cell;
    });
    // In a tree, whatever is farthest from anywhere is an end of a longest route.
    const isExact = bounds[start] <= best.steps || (isTree && floods === 2);
    if (isExact || floods >= Math.max(3, MOST_CELLS_FLOODED / steps.length)) return { ...best, isExact };
  }
}
