import type { Moves } from '../core/moves.js';
import { LINK } from '../core/path.js';
import type { Geometry } from '../shapes/geometry.js';

/** The first cell of each way from a place to another. An opening in the outer wall leads to none. */
export function waysOn(geometry: Geometry, moves: Moves, cell: number): number[] {
  const ways: number[] = [];
  const count = moves.list(cell);
  for (let move = 0; move < count; move++) {
    const first = moves.cells[move];
    if (moves.headings[move] === LINK || geometry.grid.open[geometry.nextPlace(cell, first - cell)] === 1)
      ways.push(first);
  }
  return ways;
}
