import { expect, it } from 'vitest';
import { formatMaze, generateMaze, generatePuzzles } from '../../src/index.js';
import { errorOf } from '../support/maps.js';

const rising = { width: 6, height: 8, lastSize: { width: 16, height: 13 }, difficulty: 'rising', count: 6, seed: 1 };

it('lets size and difficulty rise through a set', () => {
  const { mazes, variations } = generatePuzzles(rising);
  expect(mazes.map(({ width, height }) => `${width}x${height}`).join()).toBe('6x8,8x9,10x10,12x11,14x12,16x13');
  expect(variations.map(({ difficulty }) => difficulty).join()).toBe('easy,easy,medium,medium,hard,hard');
});

it('gives what makes each maze again', () => {
  const { mazes, variations } = generatePuzzles(rising);
  const again = mazes.map(({ seed }, index) => generateMaze({ ...variations[index], seed }));
  expect(again.map((maze) => formatMaze(maze, 'json'))).toEqual(mazes.map((maze) => formatMaze(maze, 'json')));
});

it.each([
  [{ width: 101, height: 5 }, 'too-large'],
  [{ width: 0, height: 5 }, 'invalid-grid'],
  [{ width: 9 }, 'invalid-grid'],
])('refuses a last size of %j', (lastSize, code) => {
  expect(errorOf(() => generatePuzzles({ ...rising, lastSize })).code).toBe(code);
});
