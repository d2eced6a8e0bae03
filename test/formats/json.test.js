import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMaze, Grid, Maze, parseMaze } from '../../src/index.js';
import { errorOf, rowsOf } from '../support/maps.js';

// The fixtures are frozen: users hold files like them.
const version1 = readFileSync('test/fixtures/maze-v1.json', 'utf8');
const version2 = readFileSync('test/fixtures/maze-v2.json', 'utf8');

const perCell = (grid, read) => rowsOf(grid).map((row, y) => row.map((_, x) => read(x, y)));
const movesOf = (grid) => ({
  hex: grid.hex,
  wrap: grid.wrap,
  links: grid.links,
  exits: perCell(grid, (x, y) => grid.getExits(x, y)),
});
const versionOf = (grid) => JSON.parse(formatMaze(new Maze(grid), 'json')).version;
const withFields = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

it('opens format version 2, whole', () => {
  const { grid, title, startPoint, goalPoints, source } = parseMaze(version2);
  expect([title, startPoint, goalPoints]).toEqual(['Round the world', { x: -2, y: 10 }, [{ x: 1, y: 12 }]]);
  expect([source.description, source.notes]).toEqual(['Mazewright JSON, version 2', []]);
  expect(rowsOf(grid).map((row) => row.join(''))).toEqual(['00100', '01100', '00100']);
  expect(perCell(grid, (x, y) => grid.getCost(x, y))[1]).toEqual([1, 1, 1, 3, 3]);
  expect(movesOf(grid)).toEqual({
    hex: 'odd-r',
    wrap: 'x',
    links: [
      { from: { x: 1, y: 0 }, to: { x: 4, y: 2 }, cost: 2.5, oneWay: false },
      { from: { x: 3, y: 0 }, to: { x: 0, y: 2 }, cost: 0, oneWay: true },
    ],
    exits: [[null, null, null, null, ['east', 'south-west']], [[], null, null, null, null], Array(5).fill(null)],
  });
});

it.each([version1, version2])('writes a frozen file back byte for byte', (text) => {
  expect(formatMaze(parseMaze(text), 'json')).toBe(text);
});

it('writes version 2 only while a maze needs it', () => {
  expect([{}, { hex: 'even-q' }, { wrap: 'y' }].map((layout) => versionOf(new Grid(3, 3, layout)))).toEqual([1, 2, 2]);
  const grid = new Grid(3, 3);
  const ends = [
    { x: 0, y: 0 },
    { x: 2, y: 2 },
  ];
  const edits = [
    () => grid.addLink(...ends),
    () => grid.removeLink(...ends),
    () => grid.setExits(1, 1, ['west']),
    () => grid.setExits(1, 1, null),
  ];
  const versions = edits.map((edit) => {
    edit();
    return versionOf(grid);
  });
  expect(versions).toEqual([2, 1, 2, 1]);
});

it('keeps any hexagons, wrapping, links and exits', () => {
  const point = fc.record({ x: fc.nat(3), y: fc.nat(3) });
  const layout = fc.record({
    hex: fc.constantFrom(undefined, 'odd-r', 'even-r', 'odd-q', 'even-q'),
    wrap: fc.constantFrom(undefined, 'x', 'y', 'xy'),
  });
  const link = fc.tuple(point, point, fc.record({ cost: fc.constantFrom(0, 0.1, 1, 7), oneWay: fc.boolean() }));
  const exit = fc.tuple(point, fc.subarray(['north-east', 'north-west', 'south-west', 'south-east']));
  fc.assert(
    fc.property(layout, fc.array(link), fc.array(exit), (options, links, exits) => {
      const grid = new Grid(4, 4, options);
      for (const each of links) grid.addLink(...each);
      for (const [{ x, y }, directions] of exits) grid.setExits(x, y, directions);
      expect(movesOf(parseMaze(formatMaze(new Maze(grid), 'json')).grid)).toEqual(movesOf(grid));
    }),
  );
});

it('leaves out an exit through a side that hexagons lack', () => {
  const squares = new Grid(2, 2);
  squares.setExits(0, 0, ['east', 'south']);
  const text = formatMaze(new Maze(squares.laidOutAs({ hex: 'odd-r' })), 'json');
  expect(parseMaze(text).grid.getExits(0, 0)).toEqual(['east']);
});

const from = { x: 0, y: 0 };
const to = { x: 1, y: 2 };

it('takes null for a field that is left out, and gives a link its defaults', () => {
  const { grid } = parseMaze(withFields(version2, { hex: null, wrap: null, exits: null, links: [{ from, to }] }));
  expect(grid).toMatchObject({ hex: undefined, wrap: undefined, links: [{ from, to, cost: 1, oneWay: false }] });
});

it.each([
  [{ version: 3 }, 'newer-version', 'reads up to 2'],
  [{ version: '2' }, 'bad-syntax', '"version" is "2"'],
  [{ hex: true }, 'bad-syntax', '"hex" is true, and should be one of odd-r'],
  [{ wrap: 'z' }, 'bad-syntax', '"wrap" is "z"'],
  [{ wrap: 'y' }, 'invalid-grid', 'even number of rows'],
  [{ links: {} }, 'bad-syntax', '"links" should be a list'],
  [{ links: [null] }, 'bad-syntax', 'links[0] should be like'],
  [{ links: [{ from, to }, { from }] }, 'bad-syntax', 'links[1] should be like'],
  [{ links: [{ from, to: { x: 5, y: 0 } }] }, 'bad-syntax', 'links[0] names 5,0, which is outside the 5×3'],
  [{ links: [{ from, to, cost: -1 }] }, 'bad-syntax', 'the "cost" of links[0] is -1'],
  [{ links: [{ from, to, oneWay: 'false' }] }, 'bad-syntax', '"oneWay" in links[0]'],
  [{ exits: 'east' }, 'bad-syntax', '"exits" should be a list'],
  [{ exits: [from] }, 'bad-syntax', 'exits[0] should be like'],
  [{ exits: [{ ...from, directions: ['north'] }] }, 'bad-syntax', 'exits[0] has the direction "north"'],
  [{ frame: { kind: 'spiral' } }, 'invalid-option', 'unknown frame "spiral"'],
])('refuses version 2 with %j', (fields, code, words) => {
  const error = errorOf(() => parseMaze(withFields(version2, fields)));
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
});

it('refuses a link that ends between rooms', () => {
  const text = withFields(version1, { version: 2, links: [{ from: { x: 1, y: 1 }, to: { x: 2, y: 1 } }] });
  expect(errorOf(() => parseMaze(text)).message).toContain('links[0] names the cell 2,1, which lies between rooms');
});

it('warns of fields that it skips', () => {
  const old = parseMaze(withFields(version2, { version: 1, links: undefined, exits: undefined, hex: undefined }));
  expect([old.grid.wrap, old.source.notes]).toEqual([undefined, [expect.stringMatching(/"wrap".*"version": 2/)]]);
  expect(parseMaze(withFields(version2, { link: [] })).source.notes).toEqual([expect.stringContaining('["link"]')]);
});
