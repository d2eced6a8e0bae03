import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inspectMaze, Maze, parseMaze } from '../../src/index.js';
import { gridOf, problems } from '../support/maps.js';
import { isLegalMove, leastTo, leastTotals } from '../support/reference.js';

const stepsFrom = (map, start) => leastTotals(map, start, () => 1);
const cellsOf = ({ rows }) => rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [{ x, y }])));
const without = (map, { x, y }) => ({ ...map, rows: map.rows.with(y, map.rows[y].with(x, 1)) });

/** Counts routes that repeat no cell, up to two. */
function countRoutes(map, from, goals) {
  if (goals.some(({ x, y }) => x === from.x && y === from.y)) return 1;
  const rest = without(map, from);
  let count = 0;
  for (const next of cellsOf(rest)) {
    if (count < 2 && isLegalMove(map, from, next) && leastTo(stepsFrom(rest, next), goals) < Infinity)
      count += countRoutes(rest, next, goals);
  }
  return count;
}

it('agrees with brute force on the longest route, uniqueness and the cells that must be passed', () => {
  fc.assert(
    fc.property(problems({ side: 6, diagonal: fc.constantFrom('never', 'always') }), (map) => {
      const { start, goals, diagonal } = map;
      const { solution, longestRoute, regions } = inspectMaze(new Maze(gridOf(map), { start, goals }), { diagonal });
      const longest = Math.max(...cellsOf(map).flatMap((cell) => stepsFrom(map, cell).flat().filter(Number.isFinite)));
      if (regions === 1) expect(longestRoute).toBe(longest);
      expect(solution?.steps ?? Infinity).toBe(leastTo(stepsFrom(map, start), goals));
      if (!solution) return;
      const cuts = cellsOf(map).filter((cell) => leastTo(stepsFrom(without(map, cell), start), goals) === Infinity);
      expect(solution.mustPass.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(cuts);
      expect(solution.isUnique).toBe(countRoutes(map, start, goals) === 1);
    }),
  );
});

it('counts the figures of a thin-wall maze in rooms', () => {
  const maze = parseMaze('+--+--+--+\n|S       |\n+  +--+  +\n|     |G |\n+--+--+--+');
  expect(inspectMaze(maze)).toMatchObject({
    deadEnds: 2,
    junctions: 0,
    loops: 0,
    longestRoute: 5,
    solution: { steps: 3, turns: 1, decisions: 1, isUnique: true, difficulty: 5 },
  });
});
