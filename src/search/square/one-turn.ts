import { directionOf } from '../../core/directions.js';
import type { SearchProblem } from '../../core/engine.js';
import type { Path } from '../../core/path.js';
import { PathBuilder } from '../../core/path-builder.js';

/**
 * The way to one goal in at most two straight legs, if no wall is on it. Without costs no route is cheaper, and none
 * of the cheapest has fewer turns.
 */
export function pathWithOneTurn({ space, start, goals }: SearchProblem): Path | undefined {
  const from = space.grid.pointAt(start);
  const to = space.grid.pointAt(goals.cells[0]);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const across: Leg = [directionOf(dx, 0), Math.abs(dx)];
  const down: Leg = [directionOf(0, dy), Math.abs(dy)];
  return walk([across, down]) ?? walk([down, across]);

  function walk(legs: readonly Leg[]): Path | undefined {
    const builder = new PathBuilder(start, space.stride);
    for (const [direction, length] of legs) {
      for (let left = length; left > 0; left--) {
        if (!space.allows(builder.last, direction)) return undefined;
        builder.move(direction);
      }
    }
    return builder.build();
  }
}

type Leg = readonly [direction: number, length: number];
