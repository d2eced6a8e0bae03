import type { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';

type Area = Pick<Grid, 'width' | 'height' | 'isOpen'>;

export function borderLength({ width, height }: Area): number {
  return width === 1 || height === 1 ? width * height : 2 * (width + height) - 4;
}

/** The cell at a place on the border, counted clockwise from the top left. */
function borderCell({ width, height }: Area, place: number): Point {
  const right = width - 1;
  const bottom = height - 1;
  if (place <= right) return { x: place, y: 0 };
  if (place <= right + bottom) return { x: right, y: place - right };
  if (place <= 2 * right + bottom) return { x: 2 * right + bottom - place, y: bottom };
  return { x: 0, y: 2 * (right + bottom) - place };
}

/** The unbroken runs of open cells round the border. */
export function borderGaps(grid: Area): { middle: Point; length: number }[] {
  const count = borderLength(grid);
  const runs: { first: number; length: number }[] = [];
  for (let place = 0; place < count; place++) {
    const { x, y } = borderCell(grid, place);
    if (!grid.isOpen(x, y)) continue;
    const run = runs.at(-1);
    if (run && run.first + run.length === place) run.length++;
    else runs.push({ first: place, length: 1 });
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
