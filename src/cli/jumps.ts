import type { Maze, Path, Point } from '../index.js';

/** A step that does not lead to a cell beside the last: through a link, or across a seam to the opposite edge. */
export interface Jump {
  readonly kind: 'link' | 'seam';
  readonly from: Point;
  readonly to: Point;
}

/** The jumps of a path, in order, by the number of steps before each. */
export function jumpsOf(maze: Maze, path: Path): Map<number, Jump> {
  const jumps = new Map<number, Jump>();
  const code = path.chainCode();
  if (!maze.grid.wrap && !code.includes('*')) return jumps;
  const points = path.toArray();
  for (let step = 0; step < code.length; step++) {
    const [from, to] = [points[step], points[step + 1]];
    if (code[step] === '*') jumps.set(step, { kind: 'link', from, to });
    else if (maze.grid.wrap && areApart(maze.toCell(from), maze.toCell(to)))
      jumps.set(step, { kind: 'seam', from, to });
  }
  return jumps;
}

function areApart(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) > 1 || Math.abs(a.y - b.y) > 1;
}
