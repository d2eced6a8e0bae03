import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMaze, generateMaze, generatePuzzles, inspectMaze, parseMaze, solveMaze } from '../../src/index.js';
import { errorOf } from '../support/maps.js';
import { doorsOf, GENERATORS, keyOf, maskOf, mazesOf, SHAPES, stepsFrom } from '../support/shapes.js';

const RUNS = { numRuns: 40 };
const RING_SIZES = [1, 8, 16, 16, 32, 32, 32, 32, 64];

function expectPerfect(maze) {
  const doors = doorsOf(maze);
  expect(stepsFrom(doors, maze.startPoint).size).toBe(doors.size);
  expect(maze.grid.links).toHaveLength(doors.size - 1);
}

it('has seven generators for every shape', () => {
  expect(GENERATORS.join(' ')).toBe('backtracker prim kruskal wilson aldous-broder hunt-and-kill growing-tree');
});

describe.each(SHAPES)('%s', (shape) => {
  it.each(GENERATORS)('is filled by %s with a perfect maze', (algorithm) => {
    fc.assert(
      fc.property(mazesOf(shape, { algorithm: fc.constant(algorithm) }), (maze) => {
        expectPerfect(maze);
        const rings = RING_SIZES.slice(0, maze.height).reduce((sum, size) => sum + size);
        expect(doorsOf(maze).size).toBe(shape === 'circle' ? rings : maze.width * maze.height);
      }),
      RUNS,
    );
  });

  // The fixtures are frozen: users keep seeds.
  it('keeps the mazes of its seeds', async () => {
    const options = [
      ...GENERATORS.map((algorithm) => ({ algorithm })),
      { braid: 0.4, ends: 'farthest', difficulty: 'hard' },
    ];
    const lines = options.map((each) => {
      const maze = generateMaze({ shape, width: 5, height: 5, seed: 1, ...each });
      const doors = maze.grid.links.map(({ from, to }) => `${keyOf(from)}-${keyOf(to)}`);
      return `${JSON.stringify(each)} from ${keyOf(maze.startPoint)} to ${keyOf(maze.goalPoints[0])}\n${doors.join(' ')}\n`;
    });
    await expect(lines.join('')).toMatchFileSnapshot(`../fixtures/seeds/shape-${shape}.txt`);
  });

  it('has figures that agree with a count of its doors', () => {
    fc.assert(
      fc.property(mazesOf(shape, { braid: fc.constantFrom(0, 0.5, 1) }), (maze) => {
        const doors = [...doorsOf(maze).values()];
        expect(inspectMaze(maze)).toMatchObject({
          deadEnds: doors.filter(({ length }) => length === 1).length,
          junctions: doors.filter(({ length }) => length > 2).length,
          loops: maze.grid.links.length - doors.length + 1,
        });
      }),
      RUNS,
    );
  });

  it('loses most dead ends to braiding', () => {
    const deadEnds = (braid) =>
      inspectMaze(generateMaze({ shape, algorithm: 'prim', width: 9, height: 9, seed: 2, braid })).deadEnds;
    expect(deadEnds(1)).toBeLessThan(deadEnds(0) / 4);
  });

  it('puts the farthest ends as far apart as any two rooms', () => {
    const maze = generateMaze({ shape, width: 6, height: 6, seed: 4, ends: 'farthest' });
    const doors = doorsOf(maze);
    const rooms = [...doors.keys()].map((key) => key.split(',')).map(([x, y]) => ({ x, y }));
    expect(solveMaze(maze).steps).toBe(Math.max(...rooms.flatMap((room) => [...stepsFrom(doors, room).values()])));
  });

  it('scores a hard maze above an easy one', () => {
    const score = (difficulty) =>
      inspectMaze(generateMaze({ shape, width: 7, height: 7, seed: 1, difficulty })).solution.difficulty;
    expect(score('hard')).toBeGreaterThan(score('easy'));
  });

  it('opens from its frozen file, and is saved the same', () => {
    const text = readFileSync(`test/fixtures/maze-v2-${shape}.json`, 'utf8');
    const maze = parseMaze(text);
    expect(maze.frame).toEqual({ kind: 'shaped', shape });
    expectPerfect(maze);
    expect(formatMaze(maze, 'json')).toBe(text);
    expect(errorOf(() => formatMaze(maze, 'art')).message).toMatch(/json/i);
  });
});

describe.each(['square', 'hex', 'triangle', 'weave'])('a mask of two pieces, in %s rooms', (shape) => {
  const mask = maskOf(['            ', ' ###   #### ', ' ###   #### ', ' ###   #### ', '            ']);
  const options = { shape, mask, width: 30, height: 9, seed: 1 };

  it('says that a piece is left out', () => {
    const maze = generateMaze(options);
    expect(maze.warnings).toMatchObject([{ params: { pieces: 2 } }]);
    expect(maze.startPoint.x).toBeGreaterThan(15);
    expect(generatePuzzles({ ...options, count: 1 }).mazes[0].warnings).toEqual(maze.warnings);
  });

  it.each(GENERATORS)('is joined into one perfect maze by %s', (algorithm) => {
    const { leftOut, total } = generateMaze(options).warnings[0].params;
    const maze = generateMaze({ ...options, algorithm, joinPieces: true });
    expect(maze.warnings).toBeUndefined();
    const { open, regions, loops } = inspectMaze(maze);
    expect({ regions, loops }).toEqual({ regions: 1, loops: 0 });
    expect(open).toBeGreaterThan(total);
    expect(open).toBeLessThan(total + leftOut / 2);
  });
});

it.each([
  [{ shape: 'star' }, 'invalid-option', /hex, triangle, circle/],
  [{ shape: 'hex', algorithm: 'eller' }, 'invalid-option', /eller needs square/],
  [{ shape: 'hex', width: 501, height: 500 }, 'too-large', /250,000/],
  [{ shape: 'weave', width: 101, height: 100, difficulty: 'easy' }, 'too-large', /10,000/],
  [{ shape: 'circle', width: 251, height: 251 }, 'too-large', /250/],
  [{ shape: 'circle', width: 4 }, 'invalid-option', /rings/],
  [{ shape: 'circle', mask: maskOf([' # ']) }, 'invalid-option', /mask/],
  [{ shape: 'triangle', width: 1 }, 'invalid-option', /at least 2/],
  [{ joinPieces: true }, 'invalid-option', /silhouette/],
])('refuses case %#', (options, code, words) => {
  const error = errorOf(() => generateMaze({ width: 3, height: 3, ...options }));
  expect(error.code).toBe(code);
  expect(error.message).toMatch(words);
});

it('mixes shapes in a set, each of which its seed and variation make again', () => {
  const shape = ['square', ...SHAPES];
  const { mazes, variations } = generatePuzzles({ shape, count: 6, width: 10, height: 12, seed: 1 });
  expect(variations.map((each) => `${each.shape} ${each.width}x${each.height}`)).toEqual([
    ...['square 10x12', 'hex 10x12', 'triangle 13x9', 'circle 5x5', 'weave 10x12', 'square 10x12'],
  ]);
  for (const [index, maze] of mazes.entries()) {
    expect(formatMaze(generateMaze({ ...variations[index], seed: maze.seed }), 'json')).toBe(formatMaze(maze, 'json'));
  }
});

it('refuses a set that is too large at its end before it makes any maze', () => {
  const shares = [];
  const sizes = { width: 5, height: 5, lastSize: { width: 90, height: 90 } };
  const options = {
    ...sizes,
    shape: 'circle',
    count: 3,
    difficulty: 'easy',
    onProgress: (share) => shares.push(share),
  };
  expect(errorOf(() => generatePuzzles(options)).code).toBe('too-large');
  expect(shares).toEqual([]);
});

it('refuses a set of too many shaped rooms', () => {
  const options = { shape: 'hex', width: 100, height: 100, count: 101 };
  expect(errorOf(() => generatePuzzles(options)).message).toMatch(/a million rooms/);
});
