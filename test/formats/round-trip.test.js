import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadMaze } from '../../src/formats/index.js';
import {
  findEnds,
  formatLosses,
  formatMaze,
  Grid,
  generateMaze,
  generators,
  Maze,
  mazeFormats,
  parseMaze,
  solveMaze,
} from '../../src/index.js';
import { fileWriters, readMaze, saveMaze } from '../../src/node/index.js';
import { Layout } from '../../src/render/layout.js';
import { workspace } from '../support/cli.js';
import { fractions } from '../support/fractions.js';
import { rowsOf } from '../support/maps.js';

const { path } = workspace();
const mazeWriters = fileWriters.filter(({ holdsMaze }) => holdsMaze);
const lossesOf = (maze, format) => formatLosses(maze, format, ({ id }) => id);

function fits(maze, format) {
  const { needsRooms } = mazeFormats.find(({ name }) => name === format) ?? {};
  if (needsRooms && maze.unit !== 'rooms') return false;
  return format !== 'maz' || (maze.width === 16 && maze.height === 16);
}

async function readBack(maze, { content }) {
  const pieces = Array.from(await content(maze), (piece) => Buffer.from(piece));
  return loadMaze(Buffer.concat(pieces));
}

function endsOf(maze) {
  const { start, goals } = findEnds(maze);
  const key = (point) => JSON.stringify(maze.toCell(point));
  return [key(start), ...goals.map(key).sort()].join();
}

/** The walls must be the same, and a loss must be named for each other thing that is not, and for no more. */
async function expectRoundTrip(maze, writer) {
  const back = await readBack(maze, writer);
  expect(rowsOf(back.grid).join('\n')).toBe(rowsOf(maze.grid).join('\n'));
  const changes = {
    'loss.title': back.title !== maze.title,
    'loss.ends': endsOf(back) !== endsOf(maze),
    'loss.coordinates': back.frame.yUp !== maze.frame.yUp,
    'loss.rooms': back.unit !== maze.unit,
    'loss.diagonal': back.diagonal !== maze.diagonal,
  };
  expect(lossesOf(maze, writer.name)).toEqual(Object.keys(changes).filter((id) => changes[id]));
}

describe.each(generators)('a maze of $name', ({ name: algorithm, unit, options }) => {
  const sizes = [
    [5, 5],
    [6, 9],
    [16, 16],
    [60, 40],
    ...(unit === 'rooms'
      ? [
          [2, 1],
          [1, 3],
        ]
      : []),
  ];

  it('reads back the same from every format', async () => {
    for (const [width, height] of sizes) {
      for (const [seed, ends] of ['centre', 'farthest', 'corners'].entries()) {
        const maze = generateMaze({
          algorithm,
          width,
          height,
          seed,
          ends: options.includes('ends') ? ends : undefined,
        });
        for (const writer of mazeWriters) if (fits(maze, writer.name)) await expectRoundTrip(maze, writer);
      }
    }
  });

  it.each(['png', 'svg', 'gif'])('is solved from its .%s, between its ends and through no wall', async (extension) => {
    const maze = generateMaze({ algorithm, width: 13, height: 11, seed: 1, solvable: true });
    const style = { cellSize: 20 };
    await saveMaze(path(`picture.${extension}`), maze, style);
    const route = solveMaze(await readMaze(path(`picture.${extension}`)));
    const layout = new Layout(maze, style);
    const isAt = (pixel, centre, reach) => Math.max(Math.abs(pixel.x - centre.x), Math.abs(pixel.y - centre.y)) < reach;
    expect(route.status).toBe('found');
    expect(isAt(route.start, layout.centreOf(maze.startPoint), 20)).toBe(true);
    expect(isAt(route.goal, layout.centreOf(maze.goalPoints[0]), 20)).toBe(true);
    const cells = rowsOf(maze.grid).flatMap((row, y) => row.map((isWall, x) => ({ x, y, isWall })));
    const walls = cells.filter(({ isWall }) => isWall).map((cell) => layout.projection.centreOf(cell));
    const reach = unit === 'rooms' ? 2 : 9;
    expect([...route.path].filter((pixel) => walls.some((wall) => isAt(pixel, wall, reach)))).toEqual([]);
  });
});

/** Mazes of rooms with any walls at all, and so with gaps in the border. */
const roomMazes = fc
  .record({
    size: fc.oneof(fc.constant([16, 16]), fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))),
    density: fc.constantFrom(0.3, 0.6, 0.9, 0.97),
    seed: fc.nat(),
    yUp: fc.boolean(),
    start: fc.constantFrom(undefined, { x: 1, y: 1 }),
    title: fc.constantFrom(undefined, 'Hall'),
  })
  .map(({ size: [width, height], density, seed, yUp, ...marks }) => {
    const random = fractions(seed);
    const cell = (x, y) => (x % 2 === y % 2 ? x % 2 === 0 : random() < density);
    const rows = Array.from({ length: 2 * height + 1 }, (_, y) =>
      Array.from({ length: 2 * width + 1 }, (_, x) => cell(x, y)),
    );
    return new Maze(Grid.from(rows), { frame: { kind: 'rooms', yUp }, ...marks });
  });

it.each(mazeWriters)('$name reads back a maze with gaps in its border', (writer) => {
  const mazes = roomMazes.filter((maze) => fits(maze, writer.name));
  return fc.assert(fc.asyncProperty(mazes, (maze) => expectRoundTrip(maze, writer)));
});

it.each([
  [300, 2],
  [1200, 2],
  [2, 1200],
])('every format reads back %d×%d rooms with a gap in each long wall', async (width, height) => {
  const { grid, frame } = generateMaze({ width, height, seed: 1 });
  for (const y of [0, 2, 4]) grid.setWall(1, y, false);
  const maze = new Maze(grid, { frame });
  for (const writer of mazeWriters) if (fits(maze, writer.name)) await expectRoundTrip(maze, writer);
});

it('leaves a matrix of six columns, and a file of 256 line feeds, what they are', () => {
  expect(parseMaze('0 0 0 1 1 1').source.format).toBe('matrix');
  expect(() => parseMaze('\n'.repeat(256))).toThrow(expect.objectContaining({ code: 'empty-file' }));
});

it.each(['thin', 'mouse', 'num', 'maz'])('%s closes a solid room in, and says so', (format) => {
  const { grid, frame } = generateMaze({ width: 16, height: 16, seed: 1 });
  grid.setWall(3, 3);
  const maze = new Maze(grid, { frame });
  const back = parseMaze(formatMaze(maze, format)).grid;
  expect([back.isOpen(2, 3), back.isOpen(4, 3), back.isOpen(3, 2), back.isOpen(3, 4)]).not.toContain(true);
  expect(lossesOf(maze, format)).toContain('loss.solidRooms');
  expect(lossesOf(maze, 'art')).not.toContain('loss.solidRooms');
});

describe('PBM', () => {
  // The fixture is frozen: users hold files like it.
  it('opens version 1', async () => {
    const bytes = readFileSync('test/fixtures/maze-v1.pbm');
    const maze = await loadMaze(bytes);
    expect([formatMaze(maze, 'art'), solveMaze(maze).steps]).toEqual(['####\n...#\n##.#\n', 3]);
    expect(formatMaze(await loadMaze(bytes, { invert: true }), 'art')).toBe('....\n###.\n..#.\n');
  });

  const plainBitmap = (rows) => `P1\n${rows[0].length} ${rows.length}\n${rows.map((row) => row.join('')).join('\n')}\n`;

  it('does not invert a closed maze that has no comment', async () => {
    for (let seed = 0; seed < 40; seed++) {
      const rows = rowsOf(generateMaze({ width: 5, height: 5, seed }).grid);
      expect(rowsOf((await loadMaze(plainBitmap(rows))).grid)).toEqual(rows);
    }
  });

  it('still inverts light walls inside a dark margin', async () => {
    const { grid } = generateMaze({ width: 5, height: 5, seed: 2 });
    grid.setWall(1, 0, false);
    grid.setWall(9, 10, false);
    const margin = Array(13).fill(1);
    const rows = [margin, ...rowsOf(grid).map((row) => [1, ...row.map((wall) => 1 - wall), 1]), margin];
    expect((await loadMaze(plainBitmap(rows))).source.description).toContain('light for a wall');
  });

  it.each([
    'P1# comment\n3 2\n010\n000\n',
    'P1\n3# width\n2# height\n010\n000\n',
    'P1\r# old line ends\r3 2\r010\r000\r',
    'P2# grey\n3 2 9# most\n9 0 9 9 9 9',
    'P4#\n3 2# then the bytes\n\x40\x00',
  ])('takes a comment anywhere in the header of %j', async (text) => {
    expect(formatMaze(await loadMaze(Buffer.from(text, 'latin1')), 'art')).toBe('.#.\n...\n');
  });
});
