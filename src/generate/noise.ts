import { DX, DY, turn } from '../core/directions.js';
import { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import { BUILD, type Trace } from '../core/trace.js';

/** No direction has this number. */
const UNSEEN = 8;

/** Makes each cell a wall with chance `density`, except the top-left and bottom-right ones. */
export function scatterWalls(width: number, height: number, density: number, random: Random): Grid {
  const grid = new Grid(width, height);
  for (let y = 0; y < height; y++) {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < width; x++) if (random.fraction() < density) grid.open[first + x] = 0;
  }
  grid.setWall(0, 0, false);
  grid.setWall(width - 1, height - 1, false);
  return grid;
}

/**
 * Opens the fewest walls that give a four-move route between the top-left and bottom-right cells.
 * Drawing maps until one is solvable would never end at high densities.
 */
export function makeSolvable(grid: Grid): void {
  const { open, stride, width, height } = grid;
  const start = grid.cellAt(0, 0);
  const goal = grid.cellAt(width - 1, height - 1);
  const offsetOf = (direction: number): number => DY[direction] * stride + DX[direction];
  /** The direction in which each cell was entered. The border counts as seen. */
  const entry = new Uint8Array(open.length);
  for (let y = 0; y < height; y++) entry.fill(UNSEEN, grid.cellAt(0, y), grid.cellAt(width, y));
  entry[start] = 0;

  // Each round floods all that one more broken wall gives access to, and collects the walls round it.
  let pending = [start];
  while (entry[goal] === UNSEEN) {
    const walls: number[] = [];
    while (pending.length > 0) {
      const next: number[] = [];
      for (const cell of pending) {
        for (let direction = 0; direction < 8; direction += 2) {
          const neighbour = cell + offsetOf(direction);
          if (entry[neighbour] !== UNSEEN) continue;
          entry[neighbour] = direction;
          if (open[neighbour] === 1) next.push(neighbour);
          else walls.push(neighbour);
        }
      }
      pending = next;
    }
    pending = walls;
  }
  for (let cell = goal; cell !== start; cell += offsetOf(turn(entry[cell], 4))) open[cell] = 1;
}

/** Records each wall of a finished grid as built, in reading order. */
export function traceWalls(grid: Grid, trace: Trace): void {
  trace.begin(grid.stride);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!grid.isOpen(x, y)) trace.record(BUILD, grid.cellAt(x, y), 0);
    }
  }
}
