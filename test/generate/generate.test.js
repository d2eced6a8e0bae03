import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  findRegions,
  formatMaze,
  generateMaze,
  generatePuzzles,
  generators,
  inspectMaze,
  solveMaze,
  streamEller,
  Trace,
} from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';
import { leastTotals } from '../support/reference.js';

const side = fc.integer({ min: 1, max: 12 });
const wallsOf = (maze) => rowsOf(maze.grid).flat().filter(Boolean).length;

const perfect = generators.filter(({ unit }) => unit === 'rooms').map(({ name }) => name);

it.each(perfect)('%s carves a spanning tree inside a closed border', (algorithm) => {
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const { grid } = generateMaze({ algorithm, width, height, seed });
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
  [{ algorithm: 'eller', mask: {} }, /eller takes no `mask`; use one of backtracker, prim/],
  [{ algorithm: 'caves', braid: 1 }, /takes no `braid`/],
  [{ seed: 1.5 }, /whole number/],
  [{ width: 20_000, height: 20_000 }, /limit/],
])('refuses %o', (options, message) => {
  expect(errorOf(() => generateMaze({ width: 3, height: 3, ...options })).message).toMatch(message);
});

// There are 192 perfect mazes of 3×3 rooms. With 191 degrees of freedom, chance takes χ² past 260 once in 1,500 times.
it.each([
  ['wilson', true],
  ['aldous-broder', true],
  ['kruskal', false],
])('%s makes every maze equally often: %s', (algorithm, isUniform) => {
  const [kinds, each] = [192, 150];
  const counts = new Map();
  for (let seed = 0; seed < kinds * each; seed++) {
    const key = generateMaze({ algorithm, width: 3, height: 3, seed }).grid.toFlat().join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect([counts.size, chiSquare < 260]).toEqual([kinds, isUniform]);
});

it.each(['caves', 'dungeon'])('%s is one region inside a closed border', (algorithm) => {
  const length = fc.integer({ min: 5, max: 60 });
  fc.assert(
    fc.property(length, length, fc.nat(), (width, height, seed) => {
      const maze = generateMaze({ algorithm, width, height, seed });
      const rows = rowsOf(maze.grid);
      expect([findRegions(maze.grid).count, solveMaze(maze).status]).toEqual([1, 'found']);
      expect([...rows[0], ...rows.at(-1), ...rows.flatMap((row) => [row[0], row.at(-1)])]).not.toContain(0);
    }),
  );
});

it.each(generators.filter(({ options }) => options.includes('mask')))('$name fills a ring with a tree', ({ name }) => {
  const isIn = (at) => Math.abs(Math.hypot((at % 40) - 19.5, Math.floor(at / 40) - 19.5) - 14) < 5;
  const data = Uint8Array.from({ length: 6400 }, (_, at) => (at % 4 < 3 && isIn(at >> 2) ? 0 : 255));
  const maze = generateMaze({ algorithm: name, width: 15, height: 15, seed: 1, mask: { width: 40, height: 40, data } });
  expect(inspectMaze(maze)).toMatchObject({ regions: 1, loops: 0, solvable: true });
  expect([maze.grid.isOpen(1, 1), maze.grid.isOpen(15, 15), maze.grid.isOpen(15, 3)]).toEqual([false, false, true]);
});

it.each(generators)('the trace of $name turns cells over until they are the maze', ({ name }) => {
  const trace = new Trace();
  const { grid } = generateMaze({ algorithm: name, width: 12, height: 9, seed: 4, trace });
  const last = new Map([...trace].map(({ kind, x, y }) => [`${x},${y}`, grid.isOpen(x, y) === (kind === 'carve')]));
  expect([last.size > 20, [...last.values()].every(Boolean)]).toEqual([true, true]);
});

it('braids away dead ends, and puts the ends as far apart as can be', () => {
  const size = { width: 12, height: 9, seed: 1 };
  expect(inspectMaze(generateMaze({ ...size, braid: 1 })).deadEnds).toBe(0);
  const { solution, longestRoute } = inspectMaze(generateMaze({ ...size, ends: 'farthest' }));
  expect(solution.steps).toBe(longestRoute);
  expect(solveMaze(generateMaze({ ...size, ends: 'centre' }))).toMatchObject({ start: { y: 0 }, goal: { x: 6, y: 4 } });
});

it('keeps the bands of difficulty apart', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((difficulty) =>
    [1, 2, 3, 4, 5].map(
      (seed) => inspectMaze(generateMaze({ width: 15, height: 15, seed, difficulty })).solution.difficulty,
    ),
  );
  expect([Math.max(...easy) <= Math.min(...medium), Math.max(...medium) <= Math.min(...hard)]).toEqual([true, true]);
});

it('keeps the maze of a seed under the other options', () =>
  expect(
    formatMaze(
      generateMaze({ width: 16, height: 10, seed: 1, braid: 0.3, ends: 'farthest', difficulty: 'hard' }),
      'art',
    ),
  ).toMatchFileSnapshot('../fixtures/seeds/options.txt'));

it('makes a set of different mazes, near in length, each of which its seed makes again', () => {
  const options = { width: 15, height: 15, difficulty: 'medium' };
  const { mazes } = generatePuzzles({ ...options, count: 30, seed: 1 });
  const lengths = mazes.map((maze) => solveMaze(maze).steps).sort((a, b) => a - b);
  expect(Math.max(lengths[29] / lengths[14], lengths[15] / lengths[0])).toBeLessThan(1.15);
  expect(new Set(mazes.map((maze) => formatMaze(maze, 'art'))).size).toBe(30);
  expect(rowsOf(generateMaze({ ...options, seed: mazes[7].seed }).grid)).toEqual(rowsOf(mazes[7].grid));
  expect(errorOf(() => generatePuzzles({ width: 2, height: 2, count: 9, seed: 1 })).message).toMatch(/not 9 different/);
});

it('streams the same maze that eller makes whole', () => {
  const size = { width: 7, height: 5, seed: 3 };
  expect(Array.from(streamEller(size).rows, (row) => [...row])).toEqual(
    rowsOf(generateMaze({ ...size, algorithm: 'eller' }).grid),
  );
});
