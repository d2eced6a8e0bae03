import { Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';

/** While a room is on the stack, its cell holds this plus the side by which it was entered. */
const ON_STACK = 2;

/**
 * Carves a perfect maze of `width`×`height` rooms by a random depth-first walk.
 * The stack lives in the grid's own cells, so carving needs no other memory.
 */
export function carveBacktracker(width: number, height: number, random: Random): Grid {
  const grid = new Grid(2 * width + 1, 2 * height + 1);
  const { open, stride } = grid;
  // The stored border stands where the rooms beyond the edge would be. Left open for now, it looks carved.
  open.fill(1);
  for (let y = 0; y < grid.height; y++) open.fill(0, grid.cellAt(0, y), grid.cellAt(grid.width, y));

  const offsets = Int32Array.of(1, stride, -1, -stride);
  const choices = new Uint8Array(4);
  const first = grid.cellAt(2 * random.below(width) + 1, 2 * random.below(height) + 1);
  let room = first;
  open[room] = 1;
  // The carved rooms always form one tree, because a door is only ever opened into an uncarved room.
  for (;;) {
    let count = 0;
    for (let side = 0; side < 4; side++) if (open[room + 2 * offsets[side]] === 0) choices[count++] = side;
    if (count > 0) {
      const side = choices[count === 1 ? 0 : random.below(count)];
      open[room + offsets[side]] = 1;
      room += 2 * offsets[side];
      open[room] = ON_STACK + side;
    } else if (room === first) {
      break;
    } else {
      const side = open[room] - ON_STACK;
      open[room] = 1;
      room -= 2 * offsets[side];
    }
  }

  open.fill(0, 0, stride);
  open.fill(0, open.length - stride);
  for (let rowStart = stride; rowStart < open.length; rowStart += stride) open.fill(0, rowStart - 1, rowStart + 1);
  return grid;
}
