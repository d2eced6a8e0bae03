import { describe, expect, it } from 'vitest';
import {
  Grid,
  generateMaze,
  inspectMaze,
  Maze,
  Pathfinder,
  solve,
  solveMaze,
  stepMap,
  Trace,
} from '../../src/index.js';
import { errorOf } from '../support/maps.js';
import { hexLayouts, toAxial } from '../support/reference-moves.js';

const at = (x, y) => ({ x, y });

describe('A* among links', () => {
  it('heads for a cheap link that lies the other way, and is not led astray by others', () => {
    const grid = new Grid(200, 200);
    grid.addLink(at(0, 0), at(199, 199));
    const through = solve(grid, at(10, 10), at(190, 190));
    expect(through.cost).toBe(39);
    expect(through.visited).toBeLessThan(150);
    expect(solve(grid, at(100, 20), at(160, 20)).visited).toBeLessThan(200);
  });

  it('stays guided among thousands of short jumps', () => {
    const grid = new Grid(200, 200);
    for (let y = 0; y < 200; y += 2) for (let x = 0; x < 190; x += 5) grid.addLink(at(x, y), at(x + 5, y), { cost: 4 });
    const route = solve(grid, at(0, 100), at(190, 100));
    expect(route.cost).toBe(152);
    expect(route.visited).toBeLessThan(400);
  });

  it('is guided across a seam and among hexagons', () => {
    expect(solve(new Grid(200, 200, { wrap: 'xy' }), at(5, 5), at(180, 180)).visited).toBeLessThan(200);
    expect(solve(new Grid(200, 200, { hex: 'odd-r' }), at(5, 5), at(100, 100)).visited).toBeLessThan(700);
  });
});

describe('rules for one query', () => {
  it('use the index when its route pays nothing', () => {
    const finder = new Pathfinder(new Grid(9, 9));
    const { method } = finder.prepare();
    expect(finder.find(at(0, 0), at(8, 0), { avoid: [at(4, 4)] })).toMatchObject({ algorithm: method, cost: 8 });
    expect(finder.find(at(0, 0), at(8, 0), { avoid: [at(4, 0)] })).toMatchObject({ algorithm: 'astar', cost: 10 });
  });

  it('let a unit leave an avoided start, but reach no avoided goal', () => {
    const avoid = new Set([at(0, 0), at(2, 0)]);
    expect(solve(new Grid(3, 1), at(0, 0), at(1, 0), { avoid }).cost).toBe(1);
    expect(solve(new Grid(3, 1), at(0, 0), at(2, 0), { avoid }).status).toBe('unreachable');
  });

  it('keep all of a large unit off an avoided cell, and follow its links', () => {
    const grid = new Grid(6, 2);
    const finder = new Pathfinder(grid, { unitSize: 2, avoid: [at(3, 1)] });
    expect(finder.find(at(0, 0), at(4, 0)).status).toBe('unreachable');
    grid.addLink(at(1, 0), at(4, 0));
    expect(finder.find(at(0, 0), at(4, 0)).cost).toBe(2);
  });

  it('make one turn across an open field', () => {
    expect(solve(new Grid(100, 100), at(3, 7), at(90, 80), { fewestTurns: true }).path.waypoints()).toHaveLength(3);
  });

  it.each([-1, Number.NaN, undefined, '2'])('refuse a penalty of %s', (amount) => {
    expect(errorOf(() => solve(new Grid(3, 1), at(0, 0), at(2, 0), { penalty: () => amount })).code).toBe(
      'invalid-option',
    );
  });
});

describe('a combination without meaning', () => {
  it.each(['jps', 'track-left', 'bug2', 'flood'])('is refused by %s', (algorithm) => {
    const error = errorOf(() => solve(new Grid(4, 4, { hex: 'odd-r' }), at(0, 0), at(3, 3), { algorithm }));
    expect(error).toMatchObject({ code: 'unsupported', message: expect.stringContaining(algorithm) });
  });

  it('is refused for large units and for solvers that ignore costs', () => {
    expect(errorOf(() => new Pathfinder(new Grid(4, 4, { wrap: 'x' }), { unitSize: 2 })).code).toBe('unsupported');
    expect(errorOf(() => new Pathfinder(new Grid(4, 4), { algorithm: 'dfs', fewestTurns: true })).code).toBe(
      'invalid-option',
    );
  });
});

describe('smoothing', () => {
  it('keeps both ends of a link, and a path is closed once its link is gone', () => {
    const grid = new Grid(20, 5);
    grid.addLink(at(2, 2), at(17, 2));
    const finder = new Pathfinder(grid);
    const route = finder.find(at(0, 0), at(19, 4), { smooth: true });
    expect(route.smoothed).toEqual([at(0, 0), at(2, 2), at(17, 2), at(19, 4)]);
    grid.removeLink(at(2, 2), at(17, 2));
    expect(finder.isPathOpen(route.path)).toBe(false);
  });

  it('cuts across no avoided cell and no ledge', () => {
    const grid = new Grid(5, 5);
    const straight = [at(0, 0), at(4, 4)];
    expect(solve(grid, ...straight, { smooth: true }).smoothed).toEqual(straight);
    expect(solve(grid, ...straight, { smooth: true, avoid: [at(2, 2)] }).smoothed).not.toEqual(straight);
    grid.setExits(2, 2, ['north']);
    expect(solve(grid, ...straight, { smooth: true }).smoothed).not.toEqual(straight);
  });
});

it.each(hexLayouts)('a wall among %s hexagons blocks just the lines that touch it', (hex) => {
  const cells = Array.from({ length: 36 }, (_, index) => at(index % 6, Math.floor(index / 6)));
  // A point is in a hexagon if no two of its three cube coordinates, taken from the middle, differ by more than 1.
  function touches(from, to, wall) {
    const [a, b, middle] = [from, to, wall].map((cell) => toAxial(hex, cell));
    const SAMPLES = 2520;
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const [q, r] = [0, 1].map((axis) => a[axis] + ((b[axis] - a[axis]) * sample) / SAMPLES - middle[axis]);
      if (Math.max(Math.abs(q - r), Math.abs(2 * q + r), Math.abs(q + 2 * r)) <= 1 + 1e-9) return true;
    }
    return false;
  }
  const wall = at(2, 3);
  const grid = new Grid(6, 6, { hex });
  grid.setWall(wall.x, wall.y);
  const finder = new Pathfinder(grid);
  for (const from of cells) {
    expect(cells.filter((to) => finder.canSee(from, to))).toEqual(cells.filter((to) => !touches(from, to, wall)));
  }
});

describe('a maze of rooms', () => {
  function linked() {
    const maze = generateMaze({ width: 8, height: 8, seed: 1 });
    maze.grid.addLink(maze.toCell(at(0, 0)), maze.toCell(at(7, 7)), { cost: 3 });
    return maze;
  }
  const ends = { from: at(0, 0), to: at(7, 7) };

  it.each(['auto', 'bfs'])('counts a link as one step at its own price for %s', (algorithm) => {
    const route = solveMaze(linked(), { ...ends, algorithm, penalty: () => 2 });
    expect(route).toMatchObject({ steps: 1, cost: 5 });
    expect(route.path.toArray()).toEqual([ends.from, ends.to]);
  });

  it('numbers rooms through a link', () => {
    const maze = linked();
    expect(stepMap(maze, ends).at(7, 7)).toBe(1);
    expect(inspectMaze(maze, ends)).toMatchObject({ loops: 1, solution: { steps: 1, isUnique: false } });
  });

  it('takes avoided points and penalties as rooms', () => {
    const maze = generateMaze({ width: 8, height: 8, seed: 1 });
    const { steps, path } = solveMaze(maze, ends);
    expect(solveMaze(maze, { ...ends, penalty: () => 2 }).cost).toBe(3 * steps);
    expect(solveMaze(maze, { ...ends, avoid: [path.at(3)] }).status).toBe('unreachable');
  });
});

it('inspects a one-way corridor as solvable in one direction', () => {
  const grid = new Grid(3, 1);
  grid.setExits(1, 0, ['east']);
  const figures = (from, to) => inspectMaze(new Maze(grid), { from, to });
  expect(figures(at(0, 0), at(2, 0))).toMatchObject({ solvable: true, regions: 2 });
  expect(figures(at(2, 0), at(0, 0)).solvable).toBe(false);
});

describe('careless use', () => {
  const [left, middle, right] = [0, 1, 2].map((x) => ({ x, y: 0 }));

  it('keeps avoiding the cells of an iterator that was given as a default', () => {
    const finder = new Pathfinder(new Grid(3, 1), { avoid: [middle].values() });
    expect([1, 2].map(() => finder.find(left, right).status)).toEqual(['unreachable', 'unreachable']);
  });

  it('cannot change a link behind the back of the grid', () => {
    const grid = new Grid(3, 1);
    grid.addLink(left, right);
    expect(() => Object.assign(grid.links[0], { cost: 0 })).toThrow(TypeError);
  });

  it('refuses options of the wrong kind', () => {
    expect(() => new Grid(3, 1).addLink(left, right, 5)).toThrow('{ cost: 2 }');
    expect(() => Grid.from([[1]], { isWall: [1] })).toThrow('functions of a tile');
  });

  it('goes on with a sliced search whose penalty threw', () => {
    const answers = [Number.NaN];
    const penalty = (x) => (x === 1 ? (answers.pop() ?? 0) : 0);
    const search = new Pathfinder(new Grid(3, 1)).createSearch(left, right, { penalty });
    expect(() => search.run()).toThrow('penalty');
    expect(search.run().cost).toBe(2);
  });

  it('refuses a link that ends between rooms', () => {
    const maze = generateMaze({ width: 5, height: 1, seed: 1 });
    maze.grid.addLink({ x: 2, y: 1 }, { x: 8, y: 1 });
    expect(() => solveMaze(maze)).toThrow('between rooms');
  });
});

it.each([{ wrap: 'x' }, { hex: 'odd-q' }])('takes the same route on %j when it is traced', (layout) => {
  const finder = new Pathfinder(new Grid(30, 30, layout));
  const find = (options) => finder.find({ x: 0, y: 0 }, { x: 5, y: 17 }, options);
  const trace = new Trace();
  const route = find({ trace });
  expect(route.path.chainCode()).toBe(find().path.chainCode());
  expect([...trace].filter(({ kind }) => kind === 'reach')).toHaveLength(route.visited);
});
