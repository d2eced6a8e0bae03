import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Grid, generateMaze, Pathfinder, parseMaze, solve, solveMaze } from '../../src/index.js';
import { fractions } from '../support/fractions.js';
import { errorOf, gridOf, problems, rowsOf } from '../support/maps.js';
import { isLegalMove, isOpen, leastTo, leastTotals, moveCost, walk } from '../support/reference.js';

const at = (x, y) => ({ x, y });
const cellsOf = ({ rows }) => rows.flatMap((row, y) => row.map((_, x) => at(x, y)));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, fc.boolean(), check));

function finderFor(map, prepared, options) {
  const grid = gridOf(map);
  const finder = new Pathfinder(grid, { diagonal: map.diagonal, ...options });
  if (prepared) finder.prepare();
  return { grid, finder };
}

/** The route must be legal, have the cost that it claims, list only true turns, and cost `least`. */
function expectCheapest(map, route, start, least) {
  if (least === Infinity) return expect(route.cost).toBe(null);
  const cells = [...route.path];
  expect([cells[0], cells.length]).toEqual([start, route.steps + 1]);
  expect(walk(map, cells)).toBeCloseTo(least, 7);
  expect(route.cost).toBeCloseTo(least, 7);
  const isTurn = (cell, index) =>
    ['x', 'y'].some((axis) => cells[index - 1]?.[axis] + cells[index + 1]?.[axis] !== 2 * cell[axis]);
  expect(route.path.waypoints()).toEqual(cells.filter(isTurn));
}

/** Blocks and slanted walls, which have the long ties and staircases that noise lacks. */
const landscapes = problems({ side: 70, weighted: fc.constant(false) }).map((map) => {
  const random = fractions(map.seed);
  const shapes = Array.from({ length: 14 }, () => [random() * 70, random() * 70, random() * 9, random() * 9, random()]);
  const covers = (x, y, [atX, atY, wide, high, kind]) =>
    kind < 0.5
      ? Math.abs(x - atX) < wide && Math.abs(y - atY) < high / 2
      : Math.abs(x - atX) / wide + Math.abs(y - atY) / high < 1;
  const rows = map.rows.map((row, y) => row.map((_, x) => +shapes.some((shape) => covers(x, y, shape))));
  rows[map.start.y][map.start.x] = 0;
  return { ...map, rows };
});
const wholeCosts = problems({ side: 24, weighted: fc.constant(true) }).map((map) => ({
  ...map,
  costs: map.costs.map((row) => row.map((cost) => Math.min(7, Math.ceil(cost * 4) / 4))),
}));
const trees = problems({ side: 21 }).map((map) => {
  const carved = rowsOf(generateMaze({ width: 10, height: 10, seed: map.seed }).grid);
  const rows = map.rows.map((row, y) => row.map((_, x) => carved[y][x]));
  return { ...map, rows };
});

describe.each([
  ['noise', problems({ side: 40 })],
  ['landscapes', landscapes],
  ['costs in quarters', wholeCosts],
  ['perfect mazes', trees],
])('on %s', (_, maps) => {
  it('finds a cheapest route again and again, prepared or not', () =>
    holds(maps, (map, prepared) => {
      const { finder } = finderFor(map, prepared);
      const totals = leastTotals(map, map.start);
      const random = fractions(map.seed);
      const cells = cellsOf(map);
      for (let count = 0; count < 6; count++) {
        const goal = cells[Math.floor(random() * cells.length)];
        const route = finder.find(map.start, goal);
        expectCheapest(map, route, map.start, totals[goal.y][goal.x]);
        if (route.cost !== null) expect(route.path.waypoints().at(-1)).toEqual(goal);
      }
      expectCheapest(map, finder.find(map.start, map.goals), map.start, leastTo(totals, map.goals));
    }));
});

it('stays right across edits, also in the middle of a sliced search', () =>
  holds(problems({ side: 40 }), (given, prepared) => {
    const map = structuredClone(given);
    const { grid, finder } = finderFor(map, prepared);
    const random = fractions(map.seed + 1);
    const cells = cellsOf(map);
    for (let round = 0; round < 4; round++) {
      const search = finder.createSearch(map.start, map.goals[0]);
      const before = [...finder.find(map.start, map.goals[0]).path];
      search.run(3);
      const pool = round % 2 === 0 && before.length > 0 ? before : cells;
      const { x, y } = pool[Math.floor(random() * pool.length)];
      if (map.costs && round > 1) map.costs[y][x] = random() * 3 + 0.01;
      else map.rows[y][x] ^= 1;
      grid.setWall(x, y, map.rows[y][x] === 1);
      grid.setCost(x, y, map.costs?.[y][x] ?? 1);
      const least = leastTo(leastTotals(map, map.start), [map.goals[0]]);
      expectCheapest(map, search.run(), map.start, least);
      expectCheapest(map, finder.find(map.start, map.goals[0]), map.start, least);
      const isLegal = (cell, index) =>
        index ? isLegalMove(map, before[index - 1], cell) : isOpen(map, cell.x, cell.y);
      expect(finder.isPathOpen(before)).toBe(before.length > 0 && before.every(isLegal));
    }
  }));

const requests = fc.tuple(problems(), fc.constantFrom(0, 1, 1.5, 2.3, 5), fc.constantFrom(undefined, 0, 3, 7.5));

it('stops within a distance, goes to the nearest cell, and keeps to a cost limit', () =>
  holds(requests, ([given, within, maxCost], prepared) => {
    const map = structuredClone(given);
    const { start, goals } = map;
    if (within > 0 && apart(start, goals[0]) > 0) map.rows[goals[0].y][goals[0].x] = 1;
    const { finder } = finderFor(map, prepared);
    const totals = leastTotals(map, start);
    const inRange = cellsOf(map).filter(({ x, y }) => totals[y][x] <= (maxCost ?? 1e99) + 1e-9);
    const gap = (cell) => Math.min(...goals.map((goal) => apart(cell, goal)));
    const leastGap = Math.min(...inRange.map(gap));
    const best = leastTo(
      totals,
      inRange.filter((cell) => gap(cell) <= Math.max(within, leastGap) + 1e-9),
    );
    expectCheapest(map, finder.find(start, goals, { within, maxCost }), start, leastGap <= within ? best : Infinity);
    const near = finder.find(start, goals, { within, maxCost, nearest: true });
    const end = near.path.at(-1);
    expect(near.status).toBe(leastGap <= within ? 'found' : 'partial');
    const atGoal = cellsOf(map).filter((cell) => gap(cell) <= within + 1e-9);
    const toGoal = leastTo(totals, atGoal);
    if (near.status === 'partial' && toGoal < Infinity) {
      // The turn is the beginning of a cheapest route, and one more step of that would be over the limit.
      expectCheapest(map, near, start, totals[end.y][end.x]);
      const isOnTheWay = (cell, cost) => Math.abs(cost + leastTo(leastTotals(map, cell), atGoal) - toGoal) < 1e-7;
      const steps = cellsOf(map).filter((cell) => isLegalMove(map, end, cell));
      const costs = steps.map((cell) => [cell, near.cost + moveCost(map, end, cell)]);
      expect(near.cost).toBeLessThan(maxCost + 1e-9);
      expect(costs.some(([cell, cost]) => cost > maxCost && isOnTheWay(cell, cost))).toBe(true);
    } else {
      expectCheapest(map, near, start, best);
      expect(gap(end)).toBeLessThan(Math.max(within, leastGap) + 1e-9);
    }
    if (maxCost !== undefined) expect(finder.range(start, maxCost).length).toBe(inRange.length);
  }));

it.each([1e-300, 1e-9, 1e12, Number.MAX_VALUE])('is not misled by a start that costs %d', (cost) =>
  fc.assert(
    fc.property(problems({ weighted: fc.constant(true) }), fc.boolean(), (given, prepared) => {
      const map = structuredClone(given);
      map.costs[map.start.y][map.start.x] = cost;
      const route = finderFor(map, prepared).finder.find(map.start, map.goals);
      expectCheapest(map, route, map.start, leastTo(leastTotals(map, map.start), map.goals));
    }),
    { numRuns: 60 },
  ),
);

it('walks round a long wall, a turn at a time', () => {
  const grid = new Grid(11, 11);
  for (let y = 0; y <= 9; y++) grid.setWall(5, y);
  const finder = new Pathfinder(grid, { nearest: true, maxCost: 4 });
  const turns = [finder.find(at(2, 0), at(8, 0))];
  while (turns.length < 9 && turns.at(-1).status !== 'found')
    turns.push(finder.find(turns.at(-1).path.at(-1), at(8, 0)));
  expect(turns.map(({ cost }) => cost)).toEqual([4, 4, 4, 4, 4, 4, 2]);
});

it('ends a turn in a room, not in a door', () => {
  const maze = parseMaze('+--+--+--+--+\n|S        G |\n+--+--+--+--+');
  expect(solveMaze(maze, { nearest: true, maxCost: 1.5 }).path.toArray()).toEqual([at(0, 0), at(1, 0)]);
});

it('measures the distance to a goal from the nearest cell of a large unit', () => {
  const grid = new Grid(8, 2);
  grid.setWall(6, 0);
  expect(solve(grid, at(0, 0), at(6, 0), { unitSize: 2, within: 1.5 })).toMatchObject({ status: 'found', cost: 4 });
});

it('stops a large unit within a distance, or as near as it can get', () =>
  holds(requests, ([map, within], prepared) => {
    const size = 2 + (map.seed % 2);
    const block = cellsOf({ rows: Array(size).fill(Array(size).fill(0)) });
    const fits = (left, top) => block.every((cell) => isOpen(map, left + cell.x, top + cell.y));
    const seen = { ...map, rows: map.rows.map((row, top) => row.map((_, left) => +!fits(left, top))) };
    const start = cellsOf(map).findLast(({ x, y }) => fits(x, y));
    if (!start || within === 0) return;
    const totals = leastTotals(seen, start);
    const reached = cellsOf(map).filter(({ x, y }) => totals[y][x] < Infinity);
    const gap = ({ x, y }) =>
      Math.min(...block.flatMap((cell) => map.goals.map((goal) => apart(at(x + cell.x, y + cell.y), goal))));
    const leastGap = Math.min(...reached.map(gap));
    const best = leastTo(
      totals,
      reached.filter((cell) => gap(cell) <= Math.max(within, leastGap) + 1e-9),
    );
    const { finder } = finderFor(map, prepared, { unitSize: size, within });
    expectCheapest(seen, finder.find(start, map.goals), start, leastGap <= within ? best : Infinity);
    expectCheapest(seen, finder.find(start, map.goals, { nearest: true }), start, best);
  }));

it('moves large units only where they fit, before and after an edit', () =>
  holds(problems(), (given, prepared) => {
    const map = structuredClone(given);
    const size = 2 + (map.seed % 2);
    const { grid, finder } = finderFor(map, prepared, { unitSize: size });
    const block = cellsOf({ rows: Array(size).fill(Array(size).fill(0)) });
    for (const { x, y } of [map.start, map.goals[0], at(map.rows[0].length >> 1, map.rows.length >> 1)]) {
      const fits = (left, top) => block.every((cell) => isOpen(map, left + cell.x, top + cell.y));
      const seen = { ...map, rows: map.rows.map((row, top) => row.map((_, left) => +!fits(left, top))) };
      expectCheapest(seen, finder.find(at(0, 0), map.goals), at(0, 0), leastTo(leastTotals(seen, at(0, 0)), map.goals));
      map.rows[y][x] ^= 1;
      grid.setWall(x, y, map.rows[y][x] === 1);
    }
  }));

it('gives every cell its cheapest way to the goals in one field', () =>
  holds(fc.oneof(problems(), wholeCosts), (map) => {
    const field = finderFor(map).finder.field(map.goals);
    const fromGoals = map.goals.map((goal) => leastTotals(map, goal, (_, from, to) => moveCost(map, to, from)));
    const wrong = cellsOf(map).filter(({ x, y }) => {
      const least = Math.min(...fromGoals.map((totals) => totals[y][x]));
      if (least === Infinity) return field.costAt(x, y) !== null || field.next(x, y) !== null;
      const path = [...field.pathFrom(x, y)];
      const costs = [field.costAt(x, y), walk(map, path)];
      return (
        costs.some((cost) => Math.abs(cost - least) > 1e-7) ||
        JSON.stringify(field.next(x, y)) !== JSON.stringify(path[1] ?? null)
      );
    });
    expect(wrong).toEqual([]);
  }));

/** Whether a segment touches a cell's closed square: their boxes overlap, and the corners are not all on one side. */
function touches(a, b, { x, y }) {
  const sides = [-0.5, 0.5].flatMap((dx) =>
    [-0.5, 0.5].map((dy) => (b.x - a.x) * (y + dy - a.y) - (b.y - a.y) * (x + dx - a.x)),
  );
  const overlaps =
    x >= Math.min(a.x, b.x) && x <= Math.max(a.x, b.x) && y >= Math.min(a.y, b.y) && y <= Math.max(a.y, b.y);
  return overlaps && Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

it('sees and smooths only along lines that touch no wall', () =>
  holds(problems({ diagonal: fc.constantFrom('never', 'no-corners') }), (map) => {
    const { finder } = finderFor(map);
    const walls = cellsOf(map).filter(({ x, y }) => !isOpen(map, x, y));
    const isClear = (a, b) => !walls.some((wall) => touches(a, b, wall));
    for (const goal of map.goals) expect(finder.canSee(map.start, goal)).toBe(isClear(map.start, goal));
    const { smoothed, path } = finder.find(map.start, map.goals, { smooth: true });
    if (!smoothed) return;
    expect([smoothed[0], smoothed.at(-1)]).toEqual([map.start, [...path].at(-1)]);
    expect(smoothed.slice(1).every((point, index) => isClear(smoothed[index], point))).toBe(true);
    expect(finder.isPathOpen(smoothed)).toBe(true);
  }));

it('smooths an open field to one line, but not across a swamp', () => {
  expect(solve(new Grid(9, 5), at(0, 0), at(8, 4), { smooth: true }).smoothed).toEqual([at(0, 0), at(8, 4)]);
  expect(solveMaze(parseMaze('S~G\n...', { legend: '~=9' }), { smooth: true }).smoothed).toHaveLength(4);
});

it.each([
  ['tree', generateMaze({ width: 9, height: 9, seed: 1 }).grid],
  [
    'hub-labels',
    Grid.from([
      [0, 0, 0],
      [0, 1, 0],
      [0, 0, 0],
    ]),
  ],
  ['landmarks', parseMaze('.~\n..', { legend: '~=2' }).grid],
  ['landmarks', generateMaze({ algorithm: 'noise', width: 200, height: 200, density: 0.1, seed: 1 }).grid],
])('prepares %s, within 100 bytes a cell, until the next edit', (method, grid) => {
  const finder = new Pathfinder(grid);
  const built = finder.prepare();
  expect([built.method, finder.isPrepared]).toEqual([method, true]);
  expect(built.bytes).toBeLessThan(100 * (grid.width + 2) * (grid.height + 2));
  grid.setWall(1, 1, grid.isOpen(1, 1));
  expect(finder.isPrepared).toBe(false);
});

it('answers "unreachable" without a search once prepared', () => {
  const finder = new Pathfinder(Grid.from([[0, 0, 1, 0]]));
  finder.prepare();
  expect(finder.find(at(0, 0), at(3, 0))).toMatchObject({ status: 'unreachable', visited: 0 });
});

it('stays right when its stamps come round, and after more edits than the grid remembers', () => {
  const grid = new Grid(80, 80);
  const finder = new Pathfinder(grid, { diagonal: 'no-corners' });
  const costs = Array.from({ length: 5000 }, (_, index) => finder.find(at(0, 0), at(index % 80, 0)).cost);
  expect(costs).toEqual(costs.map((_, index) => index % 80));
  grid.setWall(5, 0);
  for (let index = 0; index < 5000; index++) grid.setWall(70, 70, index % 2 === 0);
  expect(finder.find(at(0, 0), at(9, 0)).cost).toBeCloseTo(7 + 2 * Math.SQRT2);
});

it('finds asynchronously, and stops when aborted', async () => {
  const finder = new Pathfinder(new Grid(60, 60), { algorithm: 'dijkstra' });
  const stopper = new AbortController();
  const [kept, dropped] = [undefined, stopper.signal].map((signal) =>
    finder.findAsync(at(0, 0), at(59, 59), { signal, sliceMilliseconds: 0 }),
  );
  stopper.abort();
  await expect(dropped).rejects.toMatchObject({ name: 'AbortError' });
  expect((await kept).steps).toBe(118);
});

it('counts distances and limits in rooms', () => {
  const maze = parseMaze('+--+--+--+--+\n|S       |G |\n+--+--+--+--+');
  expect(solveMaze(maze, { nearest: true })).toMatchObject({ status: 'partial', steps: 2 });
  expect(solveMaze(maze, { within: 2 })).toMatchObject({ status: 'found', steps: 1 });
  expect(solveMaze(maze, { within: 1, maxCost: 1 }).status).toBe('unreachable');
});

it.each([{ within: -1 }, { unitSize: 0 }, { maxCost: 3, algorithm: 'dfs' }, { nearest: true, algorithm: 'bug2' }])(
  'refuses %o',
  (options) => {
    expect(errorOf(() => new Pathfinder(new Grid(2, 2), options)).code).toBe('invalid-option');
  },
);
