// Paths one move at a time, for spaces in which a straight line between two corners does not tell all.
import { pointBeside } from './layout.js';
import { Moves } from './moves.js';
import { LINK, Path, pathCost, SEAM } from './path.js';
import { PathBuilder } from './path-builder.js';
import { isInside } from './point.js';
import type { Space } from './space.js';

/** Every cell of a path, and the heading of each move between them: a direction, or `LINK`. */
export interface Steps {
  readonly cells: number[];
  readonly headings: number[];
}

export function pathOfSteps({ grid, stride }: Space, { cells, headings }: Steps): Path {
  if (grid.isRegular && !headings.includes(LINK)) {
    const builder = new PathBuilder(cells[0], stride);
    for (const heading of headings) builder.move(heading);
    return builder.build();
  }
  const withSeam = (heading: number, step: number): number => {
    if (heading === LINK) return LINK;
    const { x, y } = pointBeside(grid.hex, grid.pointAt(cells[step]), heading);
    return isInside(grid, x, y) ? heading : heading + SEAM;
  };
  return new Path(cells, stride, cells.length, grid.wrap ? headings.map(withSeam) : headings);
}

export function stepsOfPath({ offsets }: Space, path: Path): Steps {
  if (path.headings) return { cells: [...path.corners], headings: path.headings.map((heading) => heading % SEAM) };
  const cells = [path.corners[0]];
  const headings: number[] = [];
  for (const [direction, length] of path.legs()) {
    for (let left = length; left > 0; left--) {
      cells.push(cells[headings.length] + offsets[direction]);
      headings.push(direction);
    }
  }
  return { cells, headings };
}

/** The price of each move; infinite for one that cannot be made. */
export function pricesOfSteps(space: Space, { cells, headings }: Steps): number[] {
  const moves = new Moves(space);
  return headings.map((heading, step) => moves.priceBetween(cells[step], cells[step + 1], heading));
}

/** What a path costs in any space. */
export function routeCost(space: Space, path: Path): number {
  if (space.isRegular && !path.headings) return pathCost(space.grid, path);
  return pricesOfSteps(space, stepsOfPath(space, path)).reduce((sum, price) => sum + price, 0);
}
