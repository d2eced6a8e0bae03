// A shortcut that stops working still gives right answers. These tests count work, so that lost speed shows.
import { describe, expect, it, vi } from 'vitest';
import { Grid, generateMaze, Maze, Pathfinder, parseMaze, solve, solveMaze, Trace } from '../../src/index.js';
import { Labeller } from '../../src/indexes/labeller.js';
import { Workspace } from '../../src/search/workspace.js';

const at = (x, y) => ({ x, y });
const SIDE = 61;
const corner = at(SIDE - 1, SIDE - 1);

/** Long walls with a gap at alternate ends, which lead a straight-line heuristic astray. */
function zigzag() {
  const grid = new Grid(SIDE, SIDE);
  for (let y = 10; y < SIDE - 1; y += 10) {
    for (let x = 0; x < SIDE - 3; x++) grid.setWall(y % 20 === 0 ? SIDE - 1 - x : x, y);
  }
  return grid;
}

function withCost(grid, cost = 3) {
  grid.setCost(SIDE - 1, 0, cost);
  return grid;
}

function chequered(grid) {
  for (let y = 0; y < SIDE; y++) for (let x = y % 2; x < SIDE; x += 2) grid.setCost(x, y, 2);
  return grid;
}

function prepared(grid, options) {
  const finder = new Pathfinder(grid, options);
  finder.prepare();
  return finder;
}

describe('which method answers', () => {
  const tree = () => generateMaze({ width: 30, height: 30, seed: 1 }).grid;
  const several = [at(59, 59), at(1, 59)];

  it.each([
    ['four moves', zigzag(), {}, at(59, 59), 'astar'],
    ['several goals', zigzag(), {}, several, 'bfs'],
    ['several goals and a cost limit', zigzag(), { maxCost: 999 }, several, 'astar'],
    ['eight moves', zigzag(), { diagonal: 'no-corners' }, at(59, 59), 'jps'],
    ['eight moves and one cost', withCost(zigzag()), { diagonal: 'no-corners' }, at(59, 59), 'jps'],
    ['eight moves and costs everywhere', chequered(zigzag()), { diagonal: 'no-corners' }, at(59, 59), 'astar'],
  ])('unprepared, with %s', (_, grid, options, goal, algorithm) => {
    expect(solve(grid, at(1, 1), goal, options)).toMatchObject({ status: 'found', algorithm });
  });

  it.each([
    ['no options', undefined, at(59, 59)],
    ['several goals', undefined, several],
    ['a cost limit', { maxCost: 9999 }, at(59, 59)],
    ['a distance to stop within', { within: 2 }, at(59, 59)],
    ['the nearest cell allowed', { nearest: true }, at(59, 59)],
  ])('prepared, with %s', (_, options, goal) => {
    for (const [algorithm, grid] of Object.entries({ tree: tree(), 'hub-labels': zigzag() })) {
      const finder = prepared(grid);
      expect(finder.find(at(1, 1), goal, options)).toMatchObject({ status: 'found', algorithm });
      expect(finder.createSearch(at(1, 1), goal, options).run(1)).toMatchObject({ status: 'found', algorithm });
    }
  });

  it('searches, though prepared, for a trace or a solver asked for by name', () => {
    const finder = prepared(zigzag());
    const trace = new Trace();
    expect(finder.find(at(0, 0), corner, { trace }).algorithm).toBe('astar');
    expect(trace.length).toBeGreaterThan(100);
    expect(finder.find(at(0, 0), corner, { algorithm: 'dijkstra' }).algorithm).toBe('dijkstra');
  });
});

describe('how many cells are visited', () => {
  it.each([
    ['four moves', new Grid(SIDE, SIDE), {}],
    ['eight moves', new Grid(SIDE, SIDE), { diagonal: 'always' }],
    ['whole costs', withCost(new Grid(SIDE, SIDE)), {}],
    ['any costs', withCost(new Grid(SIDE, SIDE), Math.PI), {}],
  ])('A* keeps beside its route on open ground, with %s', (_, grid, options) => {
    const { visited, steps } = solve(grid, at(2, 9), at(58, 44), { ...options, algorithm: 'astar' });
    expect(visited).toBeLessThan(6 * steps);
  });

  it('A* breaks ties towards the goal, though sums of diagonals differ in their last bits', () => {
    const { visited, steps } = solve(new Grid(300, 300), at(290, 3), at(7, 200), {
      diagonal: 'always',
      algorithm: 'astar',
    });
    expect(visited).toBeLessThan(6 * steps);
  });

  it('noise gets landmarks at once, and two stacks where there is no detour', () => {
    const labelling = vi.spyOn(Labeller.prototype, 'explore');
    const { grid } = generateMaze({
      algorithm: 'noise',
      width: 100,
      height: 100,
      density: 0.12,
      seed: 1,
      solvable: true,
    });
    expect(prepared(grid).find(at(0, 0), at(99, 99)).algorithm).toBe('astar');
    expect(prepared(grid, { diagonal: 'no-corners' }).prepare().method).toBe('landmarks');
    expect(labelling).not.toHaveBeenCalled();
    labelling.mockRestore();
  });

  it('a perfect maze gets a tree, also after a region was walled up', () => {
    const grid = Grid.from([[0, 0, 1, 0]]);
    const finder = prepared(grid);
    grid.setWall(3, 0);
    expect(finder.prepare().method).toBe('tree');
  });

  it('A* heads for the nearest of several goals', () => {
    const goals = [at(45, 30), at(0, 0), at(0, 60)];
    expect(solve(new Grid(SIDE, SIDE), at(30, 30), goals, { algorithm: 'astar' }).visited).toBeLessThan(60);
  });

  it('jump point search visits only corners', () => {
    expect(solve(zigzag(), at(0, 0), corner, { diagonal: 'no-corners' }).visited).toBeLessThan(25);
  });

  it('landmarks save most of a search on a map with costs', () => {
    const grid = chequered(zigzag());
    const unprepared = solve(grid, at(0, 0), corner);
    expect(prepared(grid).find(at(0, 0), corner).visited).toBeLessThan(unprepared.visited / 3);
  });

  it.each([5, 0.25])('one cell of cost %d does not slow the whole map', (cost) => {
    for (const diagonal of ['never', 'no-corners']) {
      const grid = zigzag();
      grid.setCost(33, 35, cost);
      expect(solve(grid, at(0, 0), corner, { diagonal }).visited).toBeLessThan(60);
      expect(solve(grid, at(2, 2), at(50, 2), { diagonal, algorithm: 'astar' }).visited).toBeLessThan(500);
    }
  });

  it('A* is still guided where every cell costs 10', () => {
    const grid = new Grid(SIDE, SIDE);
    for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) grid.setCost(x, y, 10);
    expect(solve(grid, at(2, 9), at(58, 44), { algorithm: 'astar' }).visited).toBeLessThan(400);
  });

  it('a search with landmarks goes the way that suits them', () => {
    const finder = prepared(
      chequered(generateMaze({ algorithm: 'caves', width: SIDE, height: SIDE, density: 0.38, seed: 1 }).grid),
    );
    const open = finder.range(at(30, 30), 999);
    const pairs = open.slice(0, 40).map((_, index) => [open[20 * index], open.at(-1 - 13 * index)]);
    const visited = (options) =>
      pairs
        .flatMap((ends) => [ends, ends.toReversed()])
        .reduce((sum, ends) => sum + finder.find(...ends, options).visited, 0);
    expect(visited()).toBeLessThan(0.98 * visited({ algorithm: 'astar' }));
  });

  it('a cost limit stops a search early', () => {
    for (const grid of [zigzag(), withCost(zigzag())]) {
      expect(solve(grid, at(0, 0), corner, { maxCost: 10 }).visited).toBeLessThan(5);
    }
  });

  it('a goal in another region costs no search once prepared, nor a flood to find the nearest cell', () => {
    const grid = zigzag();
    for (let x = 0; x < SIDE; x++) grid.setWall(x, 55);
    const search = prepared(grid).createSearch(at(0, 0), corner, { nearest: true });
    expect(search.run(40)).toMatchObject({ status: 'partial', algorithm: 'hub-labels' });
  });
});

describe('memory', () => {
  it('a second search allocates no arrays', () => {
    const finder = new Pathfinder(zigzag(), { diagonal: 'always' });
    finder.find(at(0, 0), corner);
    const allocate = vi.spyOn(Workspace.prototype, 'allocate');
    finder.find(at(5, 5), corner);
    expect(allocate).not.toHaveBeenCalled();
    allocate.mockRestore();
  });

  it('four moves without costs need no priority queue', () => {
    const search = new Pathfinder(zigzag()).createSearch(at(0, 0), corner);
    search.run();
    expect(search.bytes).toBeLessThan(4 * SIDE * SIDE);
  });

  it.each([{}, { diagonal: 'no-corners' }, { algorithm: 'dijkstra' }])(
    'searches that run side by side do not disturb each other, with %o',
    (options) => {
      const finder = new Pathfinder(zigzag(), options);
      const pairs = [
        [at(0, 0), corner],
        [at(0, 60), at(30, 5)],
      ];
      const alone = pairs.map((ends) => finder.find(...ends));
      // Searches that shared their marks would soon count differently, long before they lost their way.
      const visitedAfter = (count) => {
        const twins = Array.from({ length: count }, () => finder.createSearch(at(30, 35), at(0, 0)));
        for (let turn = 0; turn < 4; turn++) for (const twin of twins) twin.run(2);
        return twins[0].visited;
      };
      expect(visitedAfter(2)).toBe(visitedAfter(1));
      const searches = pairs.map((ends) => finder.createSearch(...ends));
      let routes = [];
      for (let turn = 0; turn < 5000 && !(routes[0] && routes[1]); turn++) {
        routes = searches.map((search) => search.run(2));
      }
      expect(routes).toEqual(alone);
    },
  );
});

describe('cost limits', () => {
  it('a field ends at its limit', () => {
    const field = new Pathfinder(new Grid(9, 1)).field(at(0, 0), { maxCost: 3 });
    expect([3, 4].map((x) => field.costAt(x, 0))).toEqual([3, null]);
  });

  it('a route that costs just the limit is within it', () => {
    const grid = new Grid(4, 1);
    for (const x of [1, 2, 3]) grid.setCost(x, 0, 0.1);
    expect(solve(grid, at(0, 0), at(3, 0), { maxCost: 0.3 }).status).toBe('found');
  });

  it("a robot's map counts distances and limits in metres", () => {
    const maze = new Maze(new Grid(9, 1), { frame: { kind: 'metres', resolution: 0.5, origin: at(0, 0), yaw: 0 } });
    const ends = { from: at(0.25, 0.25), to: at(4.25, 0.25) };
    expect(solveMaze(maze, { ...ends, within: 1, maxCost: 3 })).toMatchObject({ steps: 6, cost: 3 });
  });

  it('a limit in a maze of rooms counts rooms', () => {
    const maze = parseMaze('+--+--+--+--+\n|S        G |\n+--+--+--+--+');
    expect([3, 2.9].map((maxCost) => solveMaze(maze, { maxCost }).status)).toEqual(['found', 'unreachable']);
  });
});
