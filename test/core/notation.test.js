import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatMessage, formatPoint, Grid, Maze, parseMaze, parsePoint, solve, solveMaze } from '../../src/index.js';
import { errorOf } from '../support/maps.js';

const TEXTBOOK = { coords: 'row,col', base: 1 };
const origin = { x: 0, y: 0 };

it('writes the row first, from 1', () => {
  expect(formatPoint({ x: 4, y: 0 }, TEXTBOOK)).toBe('1,5');
});

it('reads back the points that it writes', () => {
  const notations = fc.record({ coords: fc.constantFrom('x,y', 'row,col'), base: fc.constantFrom(0, 1) });
  fc.assert(
    fc.property(fc.integer(), fc.integer(), notations, (x, y, notation) => {
      expect(parsePoint(formatPoint({ x, y }, notation), notation)).toEqual({ x, y });
    }),
  );
});

it.each([
  ['3', {}, 'invalid-point'],
  ['row=1,row=2', {}, 'invalid-point'],
  ['1,2', { base: 2 }, 'invalid-option'],
  ['1,2', { coords: 'rc' }, 'invalid-option'],
])('refuses %j with %j', (text, notation, code) => {
  expect(errorOf(() => parsePoint(text, notation)).code).toBe(code);
});

it("gives a program's own sentence the points as its users write them", () => {
  const { detail } = errorOf(() => solve(new Grid(2, 2), origin, { x: 8, y: 5 }));
  const sentences = { 'grid.outside': ({ point }) => `${point.x} ${point.y}` };
  expect(formatMessage(detail, { ...TEXTBOOK, sentences })).toBe('6 9');
  expect(detail.params.point).toEqual({ x: 8, y: 5 });
});

it.each([[{ x: 9, y: 0 }], [[0, 1]], [{ x: 0.5, y: 0 }], [null]])('names the option for %j in avoid', (entry) => {
  const grid = new Grid(2, 2);
  expect(errorOf(() => solve(grid, origin, origin, { avoid: [entry] })).message).toContain('`avoid`');
  expect(errorOf(() => solveMaze(new Maze(grid), { avoid: [entry] })).message).toContain('`avoid`');
});

it('restates points that lie deep in a message, each once', () => {
  const ambiguous = errorOf(() => solveMaze(parseMaze('4 4\n0000\n0000\n0000\n0000\n1 2 3 1\n'))).detail;
  expect(formatMessage(ambiguous, TEXTBOOK)).toContain("if from 1, give `from: '1,2'` `to: '3,1'`");
  const inLink = errorOf(() => parseMaze('S.G', { links: [{ from: origin, to: { x: 8, y: 5 } }] })).detail;
  expect(formatMessage(inLink, TEXTBOOK)).toContain('the point 6,9 is outside');
});
