// Long random runs of edits. After each, everything that follows edits must agree with the naive reference.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid, Pathfinder } from '../../src/index.js';
import { fractions } from '../support/fractions.js';
import { gridOf, problems } from '../support/maps.js';
import { isOpen, leastTo, leastTotals, moveCost, walk } from '../support/reference.js';

const at = (x, y) => ({ x, y });
const cellsOf = ({ rows }) => rows.flatMap((row, y) => row.map((_, x) => at(x, y)));
const fewerRuns = (share) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns * share) });
const COSTS = [1, 1, 0.25, 0.1, 2, 3.7, 50];

/** A map, the same as a grid, and random edits of both. Costs are absent, rare, in patches, or everywhere. */
function changing(given, costs) {
  const random = fractions(given.seed + 1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const patches = Array.from({ length: 7 }, () => pick(COSTS));
  const costAt = (x, y) => ({ everywhere: pick(COSTS), patches: patches[((x >> 3) + 3 * (y >> 3)) % 7] })[costs] ?? 1;
  const map = structuredClone({ ...given, costs: given.rows.map((row, y) => row.map((_, x) => costAt(x, y))) });
  const grid = gridOf(map);
  const cells = cellsOf(map);
  const wallChance = pick([0.15, 0.3, 0.45]);
  const edit = ({ x, y } = pick(cells)) => {
    if (costs !== 'none' && random() < (costs === 'rare' ? 0.05 : 0.4)) map.costs[y][x] = pick(COSTS);
    else map.rows[y][x] = +(random() < wallChance);
    grid.setWall(x, y, map.rows[y][x] === 1);
    grid.setCost(x, y, map.costs[y][x]);
  };
  const editSome = () => {
    for (let left = pick([1, 1, 1, 2, 9]); left > 0; left--) edit();
  };
  return { map, grid, cells, random, pick, edit, editSome };
}

const worlds = (side) =>
  fc.tuple(problems({ side, weighted: fc.constant(false) }), fc.constantFrom('none', 'rare', 'patches', 'everywhere'));

function expectCheapest(map, route, start, least) {
  if (least === Infinity) return expect(route.cost).toBe(null);
  const cells = route.path.toArray();
  expect(cells[0]).toEqual(start);
  expect(walk(map, cells)).toBeCloseTo(least, 6);
  expect(route.cost).toBeCloseTo(least, 6);
}

describe.each(['live', 'not at all'])('prepared %s', (how) => {
  function finderFor(grid, { diagonal }) {
    const finder = new Pathfinder(grid, { diagonal });
    if (how === 'live') finder.prepare({ live: true });
    return finder;
  }

  it('finds a cheapest route after every edit', () =>
    fc.assert(
      fc.property(worlds(36), ([given, costs]) => {
        const { map, grid, cells, pick, edit, editSome } = changing(given, costs);
        const finder = finderFor(grid, map);
        for (let round = 0; round < 40; round++) {
          const start = pick(cells);
          const totals = leastTotals(map, start);
          for (const goals of [[pick(cells)], [pick(cells)], map.goals]) {
            const route = finder.find(start, goals);
            expectCheapest(map, route, start, leastTo(totals, goals));
            if (goals === map.goals && route.steps) edit(pick(route.path.toArray()));
          }
          editSome();
        }
        expect(finder.isPrepared).toBe(how === 'live');
      }),
      fewerRuns(0.2),
    ));

  it('finishes sliced searches on a map that changes between all slices', () =>
    fc.assert(
      fc.property(worlds(30), fc.constantFrom('auto', 'auto', 'astar', 'dijkstra'), ([given, costs], algorithm) => {
        const { map, grid, cells, pick, editSome } = changing(given, costs);
        const finder = finderFor(grid, map);
        const maxCost = pick([undefined, undefined, 20]);
        const search = finder.createSearch(map.start, map.goals, { algorithm, maxCost });
        let route;
        for (let slices = 0; !route; slices++) {
          expect(slices).toBeLessThan(cells.length + 9);
          editSome();
          finder.find(pick(cells), pick(cells));
          route = search.run(12);
        }
        const least = leastTo(leastTotals(map, map.start), map.goals);
        expectCheapest(map, route, map.start, least > maxCost + 1e-9 ? Infinity : least);
      }),
    ));

  it('gives a sliced search the nearest cell of the map as it is at the end', () =>
    fc.assert(
      fc.property(worlds(24), ([given, costs]) => {
        const { map, grid, pick, editSome } = changing(given, costs);
        const finder = finderFor(grid, map);
        const options = { nearest: true, within: pick([0, 0, 2]), maxCost: pick([undefined, undefined, 6]) };
        const search = finder.createSearch(map.start, map.goals[0], options);
        let route;
        for (let slices = 0; !route; slices++) {
          expect(slices).toBeLessThan(999);
          editSome();
          route = search.run(12);
        }
        const fresh = new Pathfinder(gridOf(map), { diagonal: map.diagonal });
        const unlimited = fresh.find(map.start, map.goals[0], { within: options.within });
        const expected = fresh.find(map.start, map.goals[0], options);
        expect(route.status).toBe(expected.status);
        // Equally cheap routes to the goal may be cut off at different costs.
        const isCutOff = unlimited.cost > options.maxCost;
        if (!isCutOff) expectCheapest(map, route, map.start, expected.cost ?? Infinity);
      }),
    ));
});

it.each(['bfs', 'dfs', 'greedy', 'tremaux'])('%s gives a route that fits the map as it is at the end', (algorithm) =>
  fc.assert(
    fc.property(worlds(30), ([given, costs]) => {
      const { map, grid, edit } = changing(given, costs);
      const search = new Pathfinder(grid, { diagonal: map.diagonal }).createSearch(map.start, map.goals, { algorithm });
      for (let slices = 0; slices < 5; slices++) {
        search.run(9);
        edit();
      }
      const route = search.run();
      const fewest = leastTo(
        leastTotals(map, map.start, () => 1),
        map.goals,
      );
      expect(route.status === 'found').toBe(fewest < Infinity);
      if (route.status === 'found') expect(walk(map, route.path.toArray())).toBeCloseTo(route.cost, 6);
      if (algorithm === 'bfs') expect(route.steps ?? Infinity).toBe(fewest);
    }),
    fewerRuns(0.3),
  ),
);

it('keeps a live field right, and a plain one as it was', () =>
  fc.assert(
    fc.property(worlds(16), ([given, costs]) => {
      const { map, grid, cells, pick, edit, editSome } = changing(given, costs);
      const goals = map.goals.slice(0, 3);
      const maxCost = pick([undefined, 7.5]);
      const finder = new Pathfinder(grid, { diagonal: map.diagonal });
      const field = finder.field(goals, { live: true, maxCost });
      const plain = finder.field(goals);
      const before = cells.map(({ x, y }) => plain.costAt(x, y));
      for (let round = 0; round < 30; round++) {
        if (round % 7 === 0) edit(goals[0]);
        editSome();
        const fromGoals = goals.map((goal) => leastTotals(map, goal, (_, from, to) => moveCost(map, to, from)));
        const wrong = cells.filter(({ x, y }) => {
          const least = Math.min(...fromGoals.map((totals) => totals[y][x]));
          if (least > (maxCost ?? 1e99) + 1e-9) return field.costAt(x, y) !== null || field.next(x, y) !== null;
          const costs = [field.costAt(x, y) ?? -1, walk(map, field.pathFrom(x, y).toArray())];
          return costs.some((cost) => Math.abs(cost - least) > 1e-7);
        });
        expect(wrong).toEqual([]);
      }
      expect(cells.map(({ x, y }) => plain.costAt(x, y))).toEqual(before);
    }),
    fewerRuns(0.2),
  ));

it('knows what is reachable, and what a wall would cut off, for units of any size', () =>
  fc.assert(
    fc.property(worlds(12), fc.constantFrom(1, 1, 2), ([given], unitSize) => {
      const { map, grid, cells, pick, editSome } = changing(given, 'none');
      const finder = new Pathfinder(grid, { diagonal: map.diagonal, unitSize });
      const body = cellsOf({ rows: Array(unitSize).fill(Array(unitSize).fill(0)) });
      const joins = (from, to, wall) => {
        const isFree = (x, y) => isOpen(map, x, y) && !(x === wall?.x && y === wall?.y);
        const rows = map.rows.map((row, top) =>
          row.map((_, left) => +!body.every(({ x, y }) => isFree(left + x, top + y))),
        );
        return leastTotals({ ...map, rows }, from)[to.y][to.x] < Infinity;
      };
      for (let round = 0; round < 25; round++) {
        const [from, to] = [pick(cells), pick(cells)];
        const wall = pick([pick(cells), ...finder.find(from, to).path]);
        expect(finder.wouldBlock(wall, from, to)).toBe(!joins(from, to, wall));
        expect(finder.isReachable(from, to)).toBe(joins(from, to));
        editSome();
      }
    }),
    fewerRuns(0.4),
  ));

it('catches up after more edits than the grid remembers', () => {
  const grid = new Grid(40, 40);
  for (let y = 0; y < 40; y++) grid.setWall(20, y);
  const finder = new Pathfinder(grid);
  finder.prepare({ live: true });
  const field = finder.field(at(39, 0), { live: true });
  const search = finder.createSearch(at(0, 0), at(19, 39));
  search.run(5);
  grid.setWall(20, 3, false);
  grid.setWall(19, 39);
  for (let index = 0; index < 5000; index++) grid.setWall(30, 30, index % 2 === 0);
  expect([finder.find(at(0, 0), at(39, 0)).cost, field.costAt(0, 0), search.run().status]).toEqual([45, 45, 'blocked']);
  expect(finder.isReachable(at(0, 0), at(39, 39))).toBe(true);
});
