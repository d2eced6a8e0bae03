import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';

type Area = Pick<Grid, 'width' | 'height' | 'isOpen'>;

export function borderLength({ width, height }: Area): number {
  return width === 1 || height === 1 ? width * height : 2 * (width + height) - 4;
}

/** The cell at an index on the border, counted clockwise from the top left. */
function borderCell({ width, height }: Area, index: number): Point {
  const right = width - 1;
  const bottom = height - 1;
  if (index <= right) return { x: index, y: 0 };
  if (index <= right + bottom) return { x: right, y: index - right };
  if (index <= 2 * right + bottom) return { x: 2 * right + bottom - index, y: bottom };
  return { x: 0, y: 2 * (right + bottom) - index };
}

/** The unbroken runs of open cells round the border. */
export function borderGaps(grid: Area): { middle: Point; length: number }[] {
  const count = borderLength(grid);
  const runs: { first: number; length: number }[] = [];
  for (let index = 0; index < count; index++) {
    const { x, y } = borderCell(grid, index);
    if (!grid.isOpen(x, y)) continue;
    const run = runs.at(-1);
    if (run && run.first + run.length === index) run.length++;
    else runs.push({ first: index, length: 1 });
  }
  const last = runs.at(-1);
  const isRing = grid.width > 1 && grid.height > 1;
  if (isRing && last && runs.length > 1 && runs[0].first === 0 && last.first + last.length === count) {
    last.length += runs[0].length;
    runs.shift();
  }
  return runs.map(({ first, length }) => ({
    middle: borderCell(grid, (first + ((length - 1) >> 1)) % count),
    length,
  }));
}
