import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatLosses, formatMaze, generateMaze, Maze, mazeFormats, parseMaze } from '../../src/index.js';
import { errorOf, gridOf, problems, rowsOf } from '../support/maps.js';

const costsOf = (grid) => rowsOf(grid).map((row, y) => row.map((_, x) => grid.getCost(x, y)));
const contentsOf = ({ grid, frame, start, goals, title }) => ({
  rows: rowsOf(grid),
  costs: costsOf(grid),
  frame,
  start,
  goals,
  title,
});

it.each(['matrix', 'art', 'csv'])('%s keeps the walls', (format) => {
  fc.assert(
    fc.property(problems(), fc.constantFrom(0, 1), (map, wall) => {
      const maze = new Maze(gridOf(map), { start: map.start, goals: map.goals });
      expect(rowsOf(parseMaze(formatMaze(maze, format, { wall }), { wall }).grid)).toEqual(map.rows);
    }),
  );
});

it('JSON keeps everything', () => {
  fc.assert(
    fc.property(problems(), fc.string({ unit: 'binary' }), (map, title) => {
      const maze = new Maze(gridOf(map), { start: map.start, goals: map.goals, title });
      expect(contentsOf(parseMaze(formatMaze(maze, 'json')))).toEqual(contentsOf(maze));
    }),
  );
});

it.each(mazeFormats)('$name says truly whether it keeps rooms', ({ name }) => {
  const maze = generateMaze({ width: 16, height: 16, seed: 2 });
  const back = parseMaze(formatMaze(maze, name));
  expect(rowsOf(back.grid)).toEqual(rowsOf(maze.grid));
  expect(formatLosses(maze, name).some((loss) => loss.startsWith('rooms'))).toBe(back.frame.kind !== 'rooms');
});

it('names what a format loses', () => {
  const maze = parseMaze('G9S', { legend: '9=9' });
  expect(['csv', 'art', 'json'].map((format) => formatLosses(maze, format))).toEqual([
    ['the start and goal', 'cell costs'],
    ['cell costs'],
    [],
  ]);
});

it.each(mazeFormats)(
  '$name says truly whether it keeps the ends, the coordinates and the diagonal rule',
  ({ name, needsRooms }) => {
    const loses = (maze, id) => formatLosses(maze, name, (loss) => loss.id).includes(id);
    const readBack = (maze) => parseMaze(formatMaze(maze, name));
    const { grid } = generateMaze({ width: 16, height: 16, seed: 2 });

    const mouse = new Maze(grid, {
      frame: { kind: 'rooms', yUp: true },
      start: { x: 5, y: 7 },
      goals: [{ x: 1, y: 1 }],
    });
    expect(loses(mouse, 'loss.ends')).toBe(readBack(mouse).start === undefined);
    expect(loses(mouse, 'loss.coordinates')).toBe(!readBack(mouse).frame.yUp);
    if (needsRooms) return;
    for (const diagonal of ['no-corners', 'always']) {
      const maze = new Maze(grid, { diagonal });
      expect(loses(maze, 'loss.diagonal')).toBe(readBack(maze).diagonal !== diagonal);
    }
  },
);

// The fixture is frozen: users hold files like it.
const version1 = readFileSync('test/fixtures/maze-v1.json', 'utf8');

it('opens format version 1, whole', () => {
  const maze = parseMaze(version1);
  expect(contentsOf(maze)).toEqual({
    title: 'Two rooms',
    frame: { kind: 'rooms' },
    start: { x: 1, y: 1 },
    goals: [{ x: 3, y: 1 }],
    rows: [
      [1, 0, 1, 1, 1],
      [1, 0, 0, 0, 1],
      [1, 1, 1, 1, 1],
    ],
    costs: [
      [1, 1, 1, 1, 1],
      [1, 1, 0.1, 0.1, 1],
      [1, 1, 1, 1, 1],
    ],
  });
});

it.each([
  ['"version": 1', '"version": 99', 'newer-version'],
  ['"#...#"', '"#..#"', 'bad-syntax'],
  ['0.1', '-1', 'invalid-cost'],
  ['"x":3', '"x":30', 'outside-grid'],
  ['  ]\n}', '', 'bad-syntax'],
])('refuses JSON in which %s became %s', (before, after, code) => {
  expect(errorOf(() => parseMaze(version1.replace(before, after))).code).toBe(code);
});
