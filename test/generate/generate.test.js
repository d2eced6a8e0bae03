import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMaze, generateMaze, generators } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';
import { leastTotals } from '../support/reference.js';

const side = fc.integer({ min: 1, max: 12 });
const wallsOf = (maze) => rowsOf(maze.grid).flat().filter(Boolean).length;

it('the backtracker carves a spanning tree inside a closed border', () => {
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const { grid } = generateMaze({ width, height, seed });
      const rows = rowsOf(grid);
      const reached = leastTotals({ rows }, { x: 1, y: 1 }).flat().filter(Number.isFinite).length;
      const open = rows.flat().filter((wall) => !wall).length;
      expect([reached, open, grid.open.reduce((sum, cell) => sum + cell, 0)]).toEqual(
        Array(3).fill(2 * width * height - 1),
      );
      expect([...rows[0], ...rows.at(-1), ...rows.flatMap((row) => [row[0], row.at(-1)])]).not.toContain(0);
    }),
  );
});

it('solvable noise opens the fewest walls that give a route', () => {
  fc.assert(
    fc.property(side, side, fc.constantFrom(0, 0.3, 0.6, 1), fc.nat(), (width, height, density, seed) => {
      const options = { algorithm: 'noise', width, height, density, seed };
      const [before, after] = [generateMaze(options), generateMaze({ ...options, solvable: true })];
      const rows = rowsOf(before.grid);
      const start = { x: 0, y: 0 };
      const fewest = leastTotals(
        { rows: rows.map((row) => row.map(() => 0)) },
        start,
        (_map, _from, { x, y }) => rows[y][x],
      );
      expect(wallsOf(before) - wallsOf(after)).toBe(fewest.at(-1).at(-1));
      expect(
        leastTotals({ rows: rowsOf(after.grid) }, start)
          .at(-1)
          .at(-1),
      ).toBeLessThan(Infinity);
    }),
  );
});

it('noise has the density asked for', () => {
  expect(
    wallsOf(generateMaze({ algorithm: 'noise', width: 200, height: 200, density: 0.2, seed: 5 })) / 40_000,
  ).toBeCloseTo(0.2, 2);
});

// The fixtures are frozen: users keep seeds.
it.each(generators)('$name keeps the maze of a seed, and reports the seed that it chose', async ({ name }) => {
  const options = { algorithm: name, width: 16, height: 10, solvable: true };
  await expect(formatMaze(generateMaze({ ...options, seed: 1 }), 'art')).toMatchFileSnapshot(
    `../fixtures/seeds/${name}.txt`,
  );
  const maze = generateMaze(options);
  expect(rowsOf(generateMaze({ ...options, seed: maze.seed }).grid)).toEqual(rowsOf(maze.grid));
});

it.each([
  [{ density: 0.5 }, /noise/],
  [{ algorithm: 'noise', density: 30 }, /0 to 1/],
  [{ seed: 1.5 }, /whole number/],
  [{ width: 20_000, height: 20_000 }, /limit/],
])('refuses %o', (options, message) => {
  expect(errorOf(() => generateMaze({ width: 3, height: 3, ...options })).message).toMatch(message);
});
