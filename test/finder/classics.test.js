import { describe, expect, it } from 'vitest';
import { findRegions, Grid, parseMaze, solve, solveMaze, stepMap, Trace } from '../../src/index.js';
import { errorOf, example } from '../support/maps.js';

const eight = example('eight.txt');
const origin = { x: 0, y: 0 };

describe('known answers', () => {
  it('the step map keeps the start, walls and unreached cells apart', () => {
    const maze = example('steps.in');
    const steps = stepMap(maze);
    expect(solveMaze(maze, { algorithm: 'bfs' }).steps).toBe(13);
    expect([0, 1, 2, 3, 4].map((x) => steps.at(x, 0))).toEqual([0, null, 4, 5, 6]);
    expect([0, 1, 2, 3, 4].map((x) => steps.at(x, 5))).toEqual([null, null, 13, 12, 13]);
  });

  it('eight moves: depth-first takes 27 steps, breadth-first 23, and four moves find nothing', () => {
    expect(solveMaze(eight, { algorithm: 'dfs', diagonal: 'always' }).steps).toBe(27);
    expect(solveMaze(eight, { algorithm: 'bfs', diagonal: 'always' }).steps).toBe(23);
    expect(solveMaze(eight).status).toBe('unreachable');
  });

  it.each([
    ['track-right', '173217076002176031265322432100214322210'],
    ['track-left', '132271233221211200635567107345355667010154566670771123354271210123223100'],
  ])('%s gives the published chain code', (algorithm, code) => {
    expect(solveMaze(eight, { algorithm, diagonal: 'always' }).path.chainCode('south')).toBe(code);
  });

  it('depth-first goes east, then clockwise', () => {
    const { path } = solve(new Grid(3, 3), { x: 1, y: 1 }, { x: 2, y: 0 }, { algorithm: 'dfs' });
    expect(path.chainCode()).toBe('06442200');
  });

  it('regions are flooded up, down, left, right, in reading order', () => {
    const trace = new Trace();
    const regions = findRegions(parseMaze('..#.\n..#.').grid, { trace });
    expect(regions.sizes).toEqual([4, 2]);
    expect([...trace].map(({ x, y, value }) => `${x}${y}:${value}`).join(' ')).toBe('00:0 01:0 11:0 10:0 30:1 31:1');
  });
});

describe('random-dfs', () => {
  const run = (seed) => solve(new Grid(6, 6), origin, { x: 5, y: 5 }, { algorithm: 'random-dfs', seed });

  it('varies with the seed, and reports a seed that repeats the route', () => {
    expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => run(seed).path.chainCode())).size).toBeGreaterThan(4);
    const route = run(undefined);
    expect(run(route.seed).path.chainCode()).toBe(route.path.chainCode());
  });

  it('keeps the route of a seed', () => {
    expect(run(7).path.chainCode()).toMatchInlineSnapshot(`"0600206066446006"`);
  });
});

describe('wall followers', () => {
  it('tracking circles an island that Bug2 reaches', () => {
    const island = example('island.txt');
    expect(solveMaze(island, { algorithm: 'track-left' }).status).toBe('looped');
    expect(solveMaze(island, { algorithm: 'bug2' }).status).toBe('found');
  });

  it('the heading chooses the wall to follow', () => {
    const firstMove = (heading) => {
      const route = solve(new Grid(3, 3), origin, { x: 2, y: 2 }, { algorithm: 'track-right', heading });
      return (route.walk ?? route.path).chainCode()[0];
    };
    expect([firstMove(undefined), firstMove('north')]).toEqual(['6', '0']);
    expect(errorOf(() => firstMove('north-east')).code).toBe('invalid-option');
  });

  it('in the open, tracking walks east to a wall first', () => {
    const route = solve(new Grid(5, 5), { x: 2, y: 2 }, { x: 4, y: 4 }, { algorithm: 'track-left' });
    expect(route.path.chainCode()).toBe('0066');
  });

  it.each(['track-left', 'bug2'])('%s hands out its moves instead of keeping them', (algorithm) => {
    const options = { algorithm, diagonal: 'always' };
    const goal = { x: 14, y: 10 };
    const kept = solve(eight.grid, origin, goal, options);
    const moves = [];
    const route = solve(eight.grid, origin, goal, { ...options, onMove: (to) => moves.push(to) });
    expect([origin, ...moves]).toEqual([...kept.path]);
    expect([route.status, route.steps, route.cost, route.path.length]).toEqual(['found', kept.steps, kept.cost, 0]);
  });

  it('only ever feel the cells beside them', () => {
    for (const algorithm of ['track-left', 'track-right', 'bug2']) {
      const trace = new Trace();
      solveMaze(eight, { algorithm, diagonal: 'always', trace });
      let here = origin;
      for (const event of trace) {
        expect(Math.max(Math.abs(event.x - here.x), Math.abs(event.y - here.y))).toBeLessThanOrEqual(1);
        if (event.kind === 'move') here = event;
      }
      expect(here).toMatchObject({ x: 14, y: 10 });
    }
  });
});

it('a trace stops at its limit, and the search goes on', () => {
  const trace = new Trace({ limit: 100 });
  expect(solve(new Grid(30, 30), origin, { x: 29, y: 29 }, { algorithm: 'bfs', trace }).steps).toBe(58);
  expect([trace.length, trace.truncated, trace.at(0)]).toEqual([100, true, { kind: 'reach', x: 0, y: 0, value: 0 }]);
});
