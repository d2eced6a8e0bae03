// Hexagons, wrapping, links, exits and rules for one query, alone and mixed, against a naive reference.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findRegions, Grid, Pathfinder, Trace } from '../../src/index.js';
import { fractions } from '../support/fractions.js';
import { distance, fewestLegs, isOpen, isSame, keyOf, leastFrom, walk } from '../support/reference-moves.js';
import { KINDS, makeWorld, recipes } from '../support/worlds.js';

const PREPARATIONS = [undefined, {}, { live: true }];

describe.each([...KINDS, 'mixed'])('a map of the kind %s', (kind) => {
  const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / (kind === 'mixed' ? 2 : 12));

  /** Runs `check` on many worlds, unprepared, prepared and live, with edits between the rounds. */
  function inEveryWorld(rounds, check, side = 12) {
    const property = fc.property(recipes(kind), (recipe) => {
      const world = makeWorld(recipe, side);
      const finder = new Pathfinder(world.grid, { diagonal: world.map.diagonal });
      const preparation = world.pick(PREPARATIONS);
      for (let round = 0; round < rounds; round++) {
        if (preparation && !finder.isPrepared) finder.prepare(preparation);
        check({ ...world, finder, start: world.pick(world.cells), goals: world.newGoals(), rules: world.newRules() });
        world.edit();
      }
    });
    fc.assert(property, { numRuns });
  }

  function expectCheapest({ map, start, goals, rules }, route) {
    const least = Math.min(...goals.map(leastFrom(map, start, rules)));
    if (least === Infinity) return expect(route.cost).toBe(null);
    expect(route.path.at(0)).toEqual(start);
    expect(goals).toContainEqual(route.path.at(-1));
    expect(route.cost).toBeCloseTo(least, 6);
    expect(walk(map, route.path, rules)).toBeCloseTo(least, 6);
  }

  it('has a cheapest route found, with or without a trace, and loses no index to a query', () =>
    inEveryWorld(
      8,
      (world) => {
        const { finder, start, goals, rules, pick } = world;
        const { isPrepared } = finder;
        const options = pick([{}, {}, { algorithm: 'astar' }, { algorithm: 'dijkstra' }, { trace: new Trace() }]);
        expectCheapest(world, finder.find(start, goals, { ...rules, ...options }));
        expect(finder.isPrepared).toBe(isPrepared);
      },
      18,
    ));

  it('gives the other solvers a legal route, and bfs the fewest steps', () =>
    inEveryWorld(3, ({ map, finder, start, goals, rules }) => {
      const fewest = Math.min(...goals.map(leastFrom(map, start, rules, () => 1)));
      for (const algorithm of ['bfs', 'dfs', 'random-dfs', 'greedy']) {
        const route = finder.find(start, goals, { ...rules, algorithm, seed: 1 });
        expect(route.status === 'found').toBe(fewest < Infinity);
        if (route.status !== 'found') continue;
        expect(goals).toContainEqual(route.path.at(-1));
        expect(walk(map, route.path, rules)).toBeCloseTo(route.cost, 6);
        if (algorithm === 'bfs') expect(route.steps).toBe(fewest);
      }
    }));

  it('has the fewest turns among its cheapest routes', () =>
    inEveryWorld(4, (world) => {
      const { map, finder, start, goals, rules } = world;
      const route = finder.find(start, goals, { ...rules, fewestTurns: true });
      expectCheapest(world, route);
      if (route.status !== 'found') return;
      const legs = route.path.chainCode().match(/\*|(\d)\1*/g) ?? [];
      expect(legs.length).toBe(fewestLegs(map, start, goals, rules));
    }));

  it('may be edited between the slices of a search', () =>
    inEveryWorld(4, (world) => {
      const { finder, start, goals, rules, pick, edit } = world;
      const search = finder.createSearch(start, goals, { ...rules, fewestTurns: pick([false, false, true]) });
      let route = search.run(2);
      for (; !route; route = search.run(pick([1, 5, 20]))) edit();
      expectCheapest(world, route);
    }));

  it('has right fields, live or not', () =>
    inEveryWorld(1, ({ map, finder, cells, goals, rules, pick, edit }) => {
      const live = finder.field(goals, { ...rules, live: true });
      for (let round = 0; round < 10; round++, edit()) {
        const from = pick(cells);
        for (const field of [live, finder.field(goals, rules)]) {
          const path = field.pathFrom(from.x, from.y);
          expectCheapest({ map, start: from, goals, rules }, { path, cost: field.costAt(from.x, from.y) });
          expect(field.next(from.x, from.y)).toEqual(path.at(1) ?? null);
        }
      }
    }));

  it('has right ranges', () =>
    inEveryWorld(2, ({ map, finder, cells, start, rules, pick }) => {
      const limit = pick([0, 1, 3, 6.3]);
      const costAt = leastFrom(map, start, rules);
      const range = finder.range(start, limit, rules);
      const expected = cells.filter((cell) => costAt(cell) <= limit + 1e-9);
      expect(range.map(keyOf).sort()).toEqual(expected.map(keyOf).sort());
      for (const cell of range) expect(cell.cost).toBeCloseTo(costAt(cell), 6);
    }));

  it('calls nothing reachable that is not', () =>
    inEveryWorld(10, ({ map, grid, finder, cells, start, goals: [goal], pick }) => {
      const leads = (from, to, on = map) => leastFrom(on, from)(to) < Infinity;
      expect(finder.isReachable(start, goal)).toBe(leads(start, goal));
      const wall = pick(cells);
      const rows = map.rows.map((row, y) => row.map((was, x) => (isSame(wall, { x, y }) ? 1 : was)));
      expect(finder.wouldBlock(wall, start, goal)).toBe(!leads(start, goal, { ...map, rows }));
      const regions = findRegions(grid, map);
      const shareRegion = isOpen(map, start) && regions.at(start.x, start.y) === regions.at(goal.x, goal.y);
      expect(shareRegion).toBe(leads(start, goal) && leads(goal, start));
    }));

  it('is walked to within a distance, or else as near as can be', () =>
    inEveryWorld(4, ({ map, finder, cells, start, goals, rules, pick }) => {
      if (!isOpen(map, start)) return;
      const within = pick([0, 1, 1.5, 2, 4]);
      const costAt = leastFrom(map, start, rules);
      const gap = (cell) => Math.min(...goals.map((goal) => distance(map, cell, goal)));
      const reached = cells.filter((cell) => costAt(cell) < Infinity);
      const leastGap = Math.max(within, Math.min(...reached.map(gap)));
      const route = finder.find(start, goals, { ...rules, within, nearest: true });
      expect(route.status).toBe(leastGap === within ? 'found' : 'partial');
      expectCheapest({ map, start, goals: reached.filter((cell) => gap(cell) <= leastGap + 1e-9), rules }, route);
    }));

  it('keeps to a cost limit', () =>
    inEveryWorld(3, ({ map, finder, start, goals, rules }) => {
      const least = Math.min(...goals.map(leastFrom(map, start, rules)));
      expect(finder.find(start, goals, { ...rules, maxCost: 4 }).status === 'found').toBe(least <= 4 + 1e-9);
      const part = finder.find(start, goals, { ...rules, maxCost: 4, nearest: true });
      if (isOpen(map, start)) expect(walk(map, part.path, rules)).toBeLessThan(4 + 1e-9);
    }));

  it('has paths, waypoints and smoothed routes that can be walked', () =>
    inEveryWorld(3, ({ finder, start, goals, rules }) => {
      const route = finder.find(start, goals, { ...rules, smooth: true });
      if (route.status !== 'found') return;
      for (const form of [route.path, route.path.toArray(), route.path.waypoints(), route.smoothed]) {
        expect(finder.isPathOpen(form)).toBe(true);
      }
    }));
});

// Only on a large map does the heuristic leave out links that are far away.
it.each([{}, { wrap: 'xy' }, { hex: 'even-q', wrap: 'x' }, { hex: 'odd-r' }])(
  'finds a cheapest route among scattered portals on a large map of %j',
  (layout) => {
    const random = fractions(3);
    const [width, height] = [70, 41];
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => +(random() < 0.2)));
    const anyCell = () => ({ x: Math.floor(random() * width), y: Math.floor(random() * height) });
    const links = [1, 1, 0, 2.5, 9, 1].map((cost) => ({ from: anyCell(), to: anyCell(), cost, oneWay: false }));
    const map = { rows, costs: rows.map((row) => row.map(() => 1)), diagonal: 'never', links, exits: {}, ...layout };
    const grid = Grid.from(rows, layout);
    for (const link of links) grid.addLink(link.from, link.to, link);
    const finder = new Pathfinder(grid);
    for (const start of [anyCell(), anyCell(), anyCell()]) {
      const leastTo = leastFrom(map, start, {});
      for (const goal of Array.from({ length: 150 }, anyCell)) {
        expect(finder.find(start, goal).cost ?? Infinity).toBeCloseTo(leastTo(goal), 6);
      }
    }
  },
);
