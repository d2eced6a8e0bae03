import { parseMaze } from 'mazewright';
import { solveBatch } from 'mazewright/node';
import { expect, it } from 'vitest';

it('answers a batch with a penalty, though threads are asked for', async () => {
  const query = { start: { x: 0, y: 0 }, goal: { x: 3, y: 0 } };
  const options = { threads: 2, penalty: (x) => (x === 2 ? 10 : 0) };
  const costs = [];
  for await (const { cost } of solveBatch(parseMaze('S..G'), [query, query], options)) costs.push(cost);
  expect(costs).toEqual([13, 13]);
});
