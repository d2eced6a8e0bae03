import type { Point } from '../core/point.js';
import type { Maze } from '../maze/maze.js';

export interface CellExits {
  readonly cell: Point;
  readonly directions: readonly number[];
}

/** The open cells that may be left in only some of the directions that their shape has, in reading order. */
export function* cellsWithExits({ grid, geometry }: Maze): Iterable<CellExits> {
  if (!grid.isDirected) return;
  const moves = geometry.directions;
  for (let cell = 0; cell < grid.open.length; cell++) {
    const closed = grid.closedSidesOf(cell);
    if (closed === 0 || grid.open[cell] === 0) continue;
    const directions = moves.filter((direction) => (closed & (1 << direction)) === 0);
    if (directions.length < moves.length) yield { cell: grid.pointAt(cell), directions };
  }
}
