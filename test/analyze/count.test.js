import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countRoutes, Grid, generateMaze, Maze, parseMaze } from '../../src/index.js';
import { errorOf } from '../support/maps.js';
import { allRoutes, exercises, makeExercise } from '../support/reference-exercises.js';

const open = (width, height = width) => new Maze(new Grid(width, height));
const factorial = (n) => (n === 0n ? 1n : n * factorial(n - 1n));
const choose = (n, k) => factorial(n) / factorial(k) / factorial(n - k);

it('agrees with a list of every route, for every kind of move', () => {
  fc.assert(
    fc.property(exercises, (recipe) => {
      const exercise = makeExercise(recipe, recipe.kinds.includes('rooms') ? 5 : 4);
      const { map, maze, options, movesOf } = exercise;
      const places = map.rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
      const choices = places.reduce((product, place) => product * Math.max(1, movesOf(place).length - 1), 1);
      fc.pre(choices < 2e7);
      const routes = allRoutes(exercise);
      const least = (measure) => routes.reduce((best, route) => Math.min(best, measure(route)), Infinity);
      const steps = least(({ places }) => places.length - 1);
      const cost = least((route) => route.cost);
      expect(countRoutes(maze, options)).toEqual({
        routes: BigInt(routes.length),
        shortest: BigInt(routes.filter(({ places }) => places.length - 1 === steps).length),
        steps: routes.length > 0 ? steps : null,
        cheapest: BigInt(routes.filter((route) => route.cost < cost + 1e-9).length),
        cost: routes.length > 0 ? expect.closeTo(cost, 9) : null,
      });
    }),
  );
});

it('counts the self-avoiding walks across an open square', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((side) => countRoutes(open(side)).routes);
  expect(counts).toEqual([1n, 2n, 12n, 184n, 8512n, 1262816n, 575780564n, 789360053252n]);
});

it("counts a king's walks across an open 6×6 within the usual limit", () => {
  const counts = [2, 3, 4, 6].map((side) => countRoutes(open(side), { diagonal: 'always' }).routes);
  expect(counts).toEqual([5n, 235n, 96371n, 22132498074021n]);
});

it('counts shortest and cheapest routes exactly, far beyond what a number holds', () => {
  expect(countRoutes(open(301, 201), { limit: 0 })).toMatchObject({ routes: null, shortest: choose(500n, 200n) });
  // The sums of 200 diagonal and 100 straight moves are rounded differently in each order.
  expect(countRoutes(open(301, 201), { limit: 0, diagonal: 'always' }).cheapest).toBe(choose(300n, 100n));
});

it('tells costs apart that differ only in their twelfth digit', () => {
  const { grid } = open(2);
  grid.setCost(1, 0, 1e11);
  grid.setCost(0, 1, 1e11 + 1);
  expect(countRoutes(new Maze(grid))).toMatchObject({ shortest: 2n, cheapest: 1n });
});

it('counts each way through a ring of free links once', () => {
  const { grid } = parseMaze('..#.#.#..');
  const ring = [1, 3, 7, 5].map((x) => ({ x, y: 0 }));
  for (const [index, place] of ring.entries()) grid.addLink(place, ring[(index + 1) % 4], { cost: 0 });
  expect(countRoutes(new Maze(grid))).toEqual({ routes: 2n, shortest: 2n, steps: 4, cheapest: 2n, cost: 2 });
});

it('spends none of its limit on corridors and dead ends', () => {
  expect(countRoutes(generateMaze({ width: 120, height: 120, seed: 1 }), { limit: 1 }).routes).toBe(1n);
});

it('sweeps a long strip the narrow way', () => {
  const [lying, standing] = [open(60, 4), open(4, 60)].map((maze) => countRoutes(maze, { limit: 100_000 }).routes);
  expect(lying).toBeGreaterThan(10n ** 30n);
  expect(standing).toBe(lying);
});

it('gives up only the count of all routes at the limit', () => {
  expect(countRoutes(open(6), { limit: 100 })).toMatchObject({ routes: null, shortest: 252n });
});

it('finds none from a wall', () => {
  expect(countRoutes(parseMaze('#..\n...'), { from: { x: 0, y: 0 } })).toMatchObject({ routes: 0n, steps: null });
});

it.each([-1, 1.5, '9', Number.NaN])('refuses the limit %s', (limit) => {
  expect(errorOf(() => countRoutes(open(2), { limit })).code).toBe('invalid-option');
});
