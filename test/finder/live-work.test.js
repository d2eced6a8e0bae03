// How much work edits cause, counted in cells and slices.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Space } from '../../src/core/space.js';
import { Grid, generateMaze, Pathfinder, Trace } from '../../src/index.js';
import { Landmarks } from '../../src/indexes/landmarks.js';
import { LiveRegions } from '../../src/indexes/regions.js';
import { PriorityQueue } from '../../src/search/priority-queue.js';
import { SearchTree } from '../../src/search/search-tree.js';
import { fractions } from '../support/fractions.js';

const at = (x, y) => ({ x, y });
const noise = (side) =>
  generateMaze({ algorithm: 'noise', width: side, height: side, density: 0.2, seed: 1, solvable: true }).grid;
const toggle = (grid, { x, y }) => grid.setWall(x, y, grid.isOpen(x, y));

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** How many cells all searches and repairs take from their queues while `work` runs. */
function cellsPopped(work) {
  const { pop } = PriorityQueue.prototype;
  let count = 0;
  PriorityQueue.prototype.pop = function counted() {
    count++;
    return pop.call(this);
  };
  try {
    work();
  } finally {
    PriorityQueue.prototype.pop = pop;
  }
  return count;
}

function live(grid, options) {
  const finder = new Pathfinder(grid, options);
  finder.prepare({ live: true });
  return finder;
}

describe('a live index', () => {
  const maze = generateMaze({ width: 30, height: 30, seed: 2, braid: 0.2 }).grid;
  const random = fractions(3);
  const room = () => at(1 + 2 * Math.floor(random() * 30), 1 + 2 * Math.floor(random() * 30));
  const pairs = Array.from({ length: 100 }, () => [room(), room()]);
  const visitedBy = (finder) => pairs.reduce((sum, ends) => sum + finder.find(...ends).visited, 0);

  it.each([
    ['built', () => new Grid(maze.width, maze.height)],
    ['dug', () => generateMaze({ width: 30, height: 30, seed: 9 }).grid],
  ])('is about as good as a new one, after a maze was %s on it', (_, makeGrid) => {
    const grid = makeGrid();
    const finder = live(grid);
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) grid.setWall(x, y, !maze.isOpen(x, y));
      finder.find(...pairs[y]);
    }
    for (let round = 0; round < 12; round++) visitedBy(finder);
    expect(visitedBy(finder)).toBeLessThan(1.3 * visitedBy(live(maze)));
    expect(visitedBy(finder)).toBeLessThan(0.5 * visitedBy(new Pathfinder(maze)));
  });

  it('needs no repair for a new wall', () => {
    const space = new Space(noise(64));
    const landmarks = new Landmarks(space, new LiveRegions(space));
    for (let x = 0; x < 40; x++) space.grid.setWall(x, 30);
    expect(cellsPopped(() => expect(landmarks.usable()).toHaveLength(16))).toBe(0);
  });

  it('spreads a large repair over many calls, unless it is told to finish', () => {
    const grid = new Grid(200, 200);
    for (let y = 0; y < 199; y++) grid.setWall(100, y);
    const finder = live(grid);
    grid.setWall(100, 0, false);
    const calls = Array.from({ length: 20 }, () =>
      cellsPopped(() => expect(finder.find(at(0, 0), at(199, 0)).cost).toBe(199)),
    );
    expect(Math.max(...calls)).toBeLessThan(13_000);
    expect(cellsPopped(() => finder.prepare({ live: true }))).toBeGreaterThan(50_000);
    expect(cellsPopped(() => finder.find(at(0, 0), at(199, 0)))).toBeLessThan(50);
  });

  it('knows without a search that a goal was walled in', () => {
    const grid = new Grid(30, 30);
    const finder = live(grid);
    for (const { x, y } of [at(28, 29), at(29, 28)]) grid.setWall(x, y);
    expect(finder.find(at(0, 0), at(29, 29))).toMatchObject({ status: 'unreachable', visited: 0 });
  });
});

it('repairs a live field locally', () => {
  const grid = noise(128);
  let field;
  const fresh = cellsPopped(() => {
    field = new Pathfinder(grid).field(at(0, 0), { live: true });
  });
  const random = fractions(4);
  const repairs = cellsPopped(() => {
    for (let edit = 0; edit < 100; edit++) {
      toggle(grid, at(9 + Math.floor(random() * 119), Math.floor(random() * 128)));
      field.costAt(0, 0);
    }
  });
  expect(repairs / 100).toBeLessThan(fresh / 100);
});

it('makes a live field afresh, when an edit cuts off most of it', () => {
  const grid = new Grid(100, 100);
  const field = new Pathfinder(grid).field(at(0, 0), { live: true });
  const forget = vi.spyOn(SearchTree.prototype, 'forget');
  grid.setCost(0, 0, 5);
  expect(field.costAt(99, 99)).toBe(202);
  expect(forget.mock.calls.length).toBeLessThan(3000);
});

describe('a sliced search', () => {
  /** A maze above a band of solid wall, in which edits cannot matter. */
  function mazeAboveRock() {
    const maze = generateMaze({ width: 20, height: 20, seed: 5, braid: 0.1 }).grid;
    return Grid.from(Array.from({ length: 50 }, (_, y) => Array.from({ length: 41 }, (_, x) => !maze.isOpen(x, y))));
  }

  function slicesNeeded(grid, options, betweenSlices, goal = at(39, 39)) {
    const search = new Pathfinder(grid, options).createSearch(at(1, 1), goal);
    let slices = 1;
    for (; slices < 5000 && !search.run(10); slices++) betweenSlices();
    return slices;
  }

  it.each([
    {},
    { diagonal: 'no-corners' },
    { nearest: true },
    ...['bfs', 'dfs', 'dijkstra', 'greedy', 'tremaux'].map((algorithm) => ({ algorithm })),
  ])('is not slowed by edits that it never comes near, with %o', (options) => {
    const grid = mazeAboveRock();
    const quiet = slicesNeeded(grid, options, () => {});
    expect(slicesNeeded(grid, options, () => toggle(grid, at(20, 47)))).toBeLessThanOrEqual(1.2 * quiet);
  });

  it.each([
    [{}, at(63, 63)],
    [{ diagonal: 'no-corners' }, at(63, 63)],
    [{ nearest: true }, at(70, 70)],
    [{ algorithm: 'bfs' }, at(63, 63)],
  ])('finishes though what it has explored keeps changing, with %o', (options, goal) => {
    const source = noise(64);
    const grid = Grid.from(
      Array.from({ length: 72 }, (_, y) => Array.from({ length: 72 }, (_, x) => x > 1 && !source.isOpen(x, y))),
    );
    const random = fractions(6);
    const edit = () => toggle(grid, at(3 + Math.floor(random() * 12), 3 + Math.floor(random() * 12)));
    expect(slicesNeeded(grid, options, edit, goal)).toBeLessThan(options.algorithm === 'bfs' ? 4000 : 2000);
  });

  it('starts again only once, though walls keep going up behind it', () => {
    const grid = noise(64);
    const search = new Pathfinder(grid).createSearch(at(0, 0), at(63, 63), { algorithm: 'astar' });
    const trace = new Trace();
    const begin = vi.spyOn(trace, 'begin');
    const traced = new Pathfinder(grid).createSearch(at(0, 0), at(63, 63), { trace });
    while (!traced.run(5)) {
      const { x, y } = trace.at(-1);
      if (x + y > 8 && x + y < 110) grid.setCost(x, y, 1.5);
    }
    expect([begin.mock.calls.length, traced.run().cost]).toEqual([2, search.run().cost]);
  });

  it('notices a cheap road that is laid where it has not been', () => {
    const grid = new Grid(40, 8);
    const search = new Pathfinder(grid).createSearch(at(0, 0), at(39, 0));
    search.run(2);
    for (let x = 0; x < 40; x++) grid.setCost(x, 6, 0.1);
    expect(search.run().cost).toBeCloseTo(15);
  });

  it('keeps to its budget after an edit that wastes nothing', () => {
    const grid = new Grid(60, 60);
    for (let y = 0; y < 60; y++) grid.setWall(50, y);
    const goals = Array.from({ length: 60 }, (_, y) => at(59, y));
    const search = new Pathfinder(grid).createSearch(at(0, 0), goals, { nearest: true });
    search.run(20);
    grid.setWall(55, 55);
    const slices = [];
    for (let route; !route; ) {
      slices.push(
        cellsPopped(() => {
          route = search.run(20);
        }),
      );
    }
    expect(Math.max(...slices)).toBeLessThan(30);
  });

  it('stays right while other searches repair the landmarks that it uses', () => {
    const random = fractions(8);
    const wrong = [];
    const requeue = vi.spyOn(SearchTree.prototype, 'requeue');
    for (let seed = 1; seed <= 15; seed++) {
      const { grid } = generateMaze({ width: 25, height: 25, seed, braid: 0.3 });
      const finder = live(grid);
      const room = () => at(1 + 2 * Math.floor(random() * 25), 1 + 2 * Math.floor(random() * 25));
      // After this many edits, searches soon earn a fresh measure of the landmarks.
      for (let edit = 0; edit < 200; edit++) {
        const { x, y } = room();
        if (x < 49) grid.setWall(x + 1, y, false);
      }
      finder.prepare({ live: true });
      const ends = [room(), room()];
      const search = finder.createSearch(...ends);
      while (!search.run(4)) for (let other = 0; other < 40; other++) finder.find(room(), room());
      if (search.run().cost !== new Pathfinder(grid).find(...ends).cost) wrong.push(seed);
    }
    expect(wrong).toEqual([]);
    expect(requeue).toHaveBeenCalled();
  });

  it('holds no memory before its first slice', () => {
    const made = vi.spyOn(globalThis, 'Uint16Array');
    const finder = new Pathfinder(new Grid(99, 99));
    const search = finder.createSearch(at(0, 0), at(98, 98));
    expect([made.mock.calls.length, search.bytes]).toEqual([0, 0]);
  });

  it('looks for the nearest cell a slice at a time', () => {
    const grid = new Grid(120, 120);
    for (let y = 0; y < 120; y++) for (let x = 40; x < 120; x++) grid.setWall(x, y);
    const goals = Array.from({ length: 60 }, (_, index) => at(119, 2 * index));
    const search = new Pathfinder(grid).createSearch(at(0, 0), goals, { nearest: true });
    let slices = 1;
    while (!search.run(20)) slices++;
    expect(slices).toBeGreaterThan(120);
    expect(search.run()).toMatchObject({ status: 'partial', cost: 39 });
  });
});

describe('asynchronous searches', () => {
  /** A clock that gains a millisecond whenever it is read. */
  function fakeClock() {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const clock = { now: 0 };
    vi.spyOn(performance, 'now').mockImplementation(() => clock.now++);
    return clock;
  }

  it('share one budget for each turn of the event loop', async () => {
    const clock = fakeClock();
    const finder = new Pathfinder(new Grid(40, 40), { algorithm: 'dijkstra' });
    const routes = Promise.all(
      Array.from({ length: 50 }, (_, y) => finder.findAsync(at(0, 0), at(39, y % 40), { sliceMilliseconds: 20 })),
    );
    await Promise.resolve();
    const turns = [clock.now];
    while (vi.getTimerCount() > 0) {
      const before = clock.now;
      vi.advanceTimersToNextTimer();
      turns.push(clock.now - before);
    }
    expect(Math.max(...turns)).toBeLessThan(30);
    expect((await routes).map(({ cost }) => cost)).toEqual(Array.from({ length: 50 }, (_, y) => 39 + (y % 40)));
  });

  it('see an edit that follows the call', async () => {
    const grid = new Grid(10, 10);
    const route = new Pathfinder(grid).findAsync(at(0, 0), at(9, 9));
    grid.setWall(9, 9);
    expect((await route).status).toBe('blocked');
  });

  it('let a short search overtake a long one, and reject one that fails', async () => {
    fakeClock();
    const finder = new Pathfinder(new Grid(90, 90), { algorithm: 'dijkstra' });
    const order = [];
    const all = Promise.all([
      finder.findAsync(at(0, 0), at(89, 89)).then(() => order.push('long')),
      finder.findAsync(at(0, 0), at(1, 1), { sliceMilliseconds: -1 }).catch(({ code }) => order.push(code)),
      finder.findAsync(at(0, 0), at(1, 1)).then(() => order.push('short')),
    ]);
    await vi.runAllTimersAsync();
    await all;
    expect(order.toSorted()).toEqual(['invalid-option', 'long', 'short']);
    expect(order.at(-1)).toBe('long');
  });
});
