import { expect, it } from 'vitest';
import { Grid, Maze, Pathfinder, parseMaze, solve, solveMaze, solvers } from '../../src/index.js';
import { errorOf } from '../support/maps.js';

const LARGEST = 1e290;
const from = { x: 0, y: 0 };
const to = { x: 19, y: 19 };
const metres = (resolution) => ({ kind: 'metres', resolution, origin: from, yaw: 0 });
const jsonWith = (fields) => JSON.stringify({ format: 'mazewright', version: 2, rows: ['...'], ...fields });
const filledWith = (cost) => Grid.fromFlat(20, 20, new Uint8Array(400), { cost: () => cost });

it.each([
  ['a link in JSON', () => parseMaze(jsonWith({ links: [{ from, to: { x: 2, y: 0 }, cost: 1e308 }] }))],
  ['a link', () => new Grid(20, 20).addLink(from, to, { cost: 1e308 })],
  ['a penalty', () => solve(new Grid(20, 20), from, to, { penalty: () => 1e308 })],
  [
    'a penalty in metres',
    () =>
      solveMaze(new Maze(new Grid(3, 1), { frame: metres(0.05) }), {
        from,
        to: { x: 0.12, y: 0 },
        penalty: () => 1e308,
      }),
  ],
])('refuses a cost that could overflow in %s', (_, action) => {
  expect(errorOf(action).message).toContain('1e290');
});

it.each(['auto', 'astar', 'dijkstra', 'bfs'])('%s says so if the cost of its route overflows', (algorithm) => {
  for (const diagonal of ['never', 'always']) {
    for (const live of [undefined, false, true]) {
      const finder = new Pathfinder(filledWith(1e308), { diagonal });
      if (live !== undefined) finder.prepare({ live });
      expect(errorOf(() => finder.find(from, to, { algorithm })).code).toBe('invalid-cost');
    }
  }
  expect(errorOf(() => solveMaze(parseMaze('SrrG', { legend: 'r=1e308' }), { algorithm })).message).toContain(
    'too large',
  );
});

it('goes round cells whose cost would overflow', () => {
  expect(solveMaze(parseMaze('SrrG\n....', { legend: 'r=1e308' })).cost).toBe(5);
});

it.each([LARGEST, 1e-300, Number.MIN_VALUE])('adds up cells that cost %d', (cost) => {
  const grid = filledWith(cost);
  const routes = solvers
    .filter(({ name, optimal }) => optimal === 'cost' && name !== 'jps')
    .map(({ name }) => solve(grid, from, to, { algorithm: name }));
  for (const live of [false, true]) {
    const finder = new Pathfinder(grid);
    finder.prepare({ live });
    routes.push(finder.find(from, to), finder.find(from, to, { fewestTurns: true }));
  }
  for (const route of routes) expect(route.cost / cost).toBeCloseTo(38);
});
