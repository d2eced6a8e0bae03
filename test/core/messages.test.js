import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { diagnoseRoute, explainRoute, formatMessage, Grid, MazeError, parseMaze, solveMaze } from '../../src/index.js';
import * as catalogue from '../../src/messages/en/index.js';
import { errorOf } from '../support/maps.js';

const maze = parseMaze('S#\n#G');
const [hint] = diagnoseRoute(maze, solveMaze(maze));

it('gives a hint as data that survives a copy, and as the same English', () => {
  expect(hint).toMatchObject({ id: 'route.needsDiagonals', severity: 'hint' });
  expect(explainRoute(maze, solveMaze(maze))).toEqual([formatMessage(structuredClone(hint))]);
});

it("says a message in a program's own terms", () => {
  expect(formatMessage(hint)).toContain("try `diagonal: 'always'`.");
  expect(formatMessage(hint, { option: (name, value) => `<${name} ${value}>` })).toContain('try <diagonal always>.');
  const { detail } = errorOf(() => new Grid(2, 2).setCost(1, 0, -3));
  const sentences = { 'grid.badCost': ({ point, value }) => `row ${point.y}, column ${point.x}: ${value}?` };
  expect(formatMessage(detail, { sentences })).toBe('row 0, column 1: -3?');
});

it('words a message inside another in the same terms', () => {
  const error = new MazeError('bad-syntax', hint, { line: 2, column: 5 });
  expect(formatMessage(error.detail, { option: () => 'THIS' })).toMatch(/^line 2, column 5: A route .* try THIS\.$/);
});

it("still makes an error of a caller's own text", () => {
  const error = new MazeError('unsupported', 'no dragons', { line: 1, column: 2 });
  expect([error.message, formatMessage(error.detail)]).toEqual(Array(2).fill('line 1, column 2: no dragons'));
});

it('gives every sentence an id of its own', () => {
  const ids = Object.values(catalogue).flatMap((topic) => Object.values(topic).map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

const libraryFiles = readdirSync('src', { recursive: true }).filter((name) => /^(?!cli).*\.ts$/.test(name));
const filesMatching = (pattern) => libraryFiles.filter((name) => pattern.test(readFileSync(`src/${name}`, 'utf8')));

it('names no flag in the library', () => {
  expect(filesMatching(/(?<=[a-z:,;] |['"`])--[a-z]{2,}(?![\w.[])/)).toEqual([]);
});

it('raises no error with a sentence from outside the catalogue', () => {
  expect(filesMatching(/new MazeError\(\s*'[\w-]+',\s*['"`]/)).toEqual([]);
});
