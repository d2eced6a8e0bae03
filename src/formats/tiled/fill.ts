import type { Point } from '../../core/point.js';
import type { Board } from './board.js';
import { extentOf } from './vectors.js';

/** Scanline fill: makes walls of the tiles whose middle lies inside an outline on the lattice. Says if there were any. */
export function fillOutline(board: Board, outline: readonly Point[]): boolean {
  const { lattice, nodeBounds: bounds } = board;
  const { min, max } = extentOf(outline);
  const firstRow = Math.max(bounds.y, Math.ceil(min.y));
  const lastRow = Math.min(bounds.y + bounds.height - 1, max.y);
  let hasFilled = false;
  for (let y = firstRow; y <= lastRow; y++) {
    const crossings = crossingsAt(outline, y);
    // The inside lies between the first crossing and the second, the third and the fourth, and so on.
    for (let index = 0; index < crossings.length; index += 2) {
      const first = Math.max(bounds.x, Math.ceil(crossings[index]));
      const end = Math.min(bounds.x + bounds.width, crossings[index + 1]);
      for (let x = first; x < end; x++) {
        const tile = lattice.tileOf({ x, y });
        board.setWall(tile);
        hasFilled ||= board.has(tile);
      }
    }
  }
  return hasFilled;
}

/** The x of each point where the outline crosses a horizontal line, from left to right. */
function crossingsAt(outline: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (const [index, from] of outline.entries()) {
    const to = outline[(index + 1) % outline.length];
    const beginsAbove = from.y <= y;
    const endsAbove = to.y <= y;
    if (beginsAbove !== endsAbove) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  }
  return crossings.sort((a, b) => a - b);
}
