import { runToEnd } from '../core/engine.js';
import { Goals } from '../core/goals.js';
import { Moves } from '../core/moves.js';
import { isPlace } from '../core/places.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { breadthFirst } from '../search/bfs.js';
import type { Maze } from './maze.js';
import { waysOn } from './ways-on.js';

/** Figures about a route with the fewest steps. They count places: cells, or rooms. */
export interface Solution {
  readonly steps: number;
  readonly turns: number;
  /** Places on it where there is more than one way on. */
  readonly decisions: number;
  /** Whether it is the only route that never comes to a place twice. */
  readonly isUnique: boolean;
  /** The places that every route must pass, the ends included. */
  readonly mustPass: readonly Point[];
  /**
   * The expected walk of someone who takes each wrong turn with an even chance, follows it to its farthest end and
   * comes back: the steps, plus the depth of every wrong turn.
   */
  readonly difficulty: number;
}

/** Undefined if there is no route. The ends are cells. */
export function analyzeSolution(maze: Maze, space: Space, from: Point, to: readonly Point[]): Solution | undefined {
  const { grid, geometry } = maze;
  const { movesPerStep } = geometry;
  const openGoals = to.filter(({ x, y }) => grid.isOpen(x, y));
  const goals = new Goals(openGoals.map(({ x, y }) => grid.cellAt(x, y)));
  if (!grid.isOpen(from.x, from.y)) return undefined;
  const { path } = runToEnd(breadthFirst({ space, start: grid.cellAt(from.x, from.y), goals }));
  if (!path) return undefined;
  const route = Int32Array.from(path, ({ x, y }) => grid.cellAt(x, y));
  const last = route.length - 1;
  const moves = new Moves(space);
  /** For a cell of the route, its index on it plus one; -1 for other cells once they are flooded. */
  const marks = new Int32Array(grid.open.length);
  for (const [index, cell] of route.entries()) marks[cell] = index + 1;

  /** The farthest index on the route that a way round has led to so far. Another goal counts as beyond its end. */
  let rejoins = 0;
  let isUnique = true;
  function rejoinAt(index: number): void {
    rejoins = Math.max(rejoins, index);
    isUnique = false;
  }
  /** Floods a wrong turn that leaves the route at `index`, and returns its depth. */
  function explore(first: number, index: number): number {
    let depth = 0;
    marks[first] = -1;
    for (let wave = [first]; wave.length > 0; depth++) {
      const next: number[] = [];
      for (const cell of wave) {
        if (goals.has(cell)) {
          rejoinAt(last + 1);
          continue;
        }
        for (let move = moves.list(cell) - 1; move >= 0; move--) {
          const neighbour = moves.cells[move];
          if (marks[neighbour] > index + 1) rejoinAt(marks[neighbour] - 1);
          if (marks[neighbour] !== 0) continue;
          marks[neighbour] = -1;
          next.push(neighbour);
        }
      }
      wave = next;
    }
    return Math.floor(depth / movesPerStep);
  }

  const mustPass: Point[] = [];
  let decisions = 0;
  let detours = 0;
  let steps = -1;
  for (const [index, cell] of route.entries()) {
    if (!isPlace(geometry, cell)) continue;
    steps++;
    if (rejoins <= index) mustPass.push(maze.toPoint(grid.pointAt(cell)));
    let hasChoice = false;
    for (const neighbour of index < last ? waysOn(geometry, moves, cell) : []) {
      if (marks[neighbour] > 0) continue;
      hasChoice = true;
      if (marks[neighbour] === 0) detours += explore(neighbour, index);
    }
    decisions += Number(hasChoice);
  }
  return {
    steps,
    turns: Math.max(0, geometry.pathInPlaces(path).waypoints().length - 2),
    decisions,
    isUnique,
    mustPass,
    difficulty: steps + detours,
  };
}
