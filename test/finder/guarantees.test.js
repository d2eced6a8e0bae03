import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSearch, findRegions, Maze, solve, solvers, stepMap, Trace } from '../../src/index.js';
import { gridOf, problems, rowsOf } from '../support/maps.js';
import { leastTo, leastTotals, walk } from '../support/reference.js';

const plain = (route) => JSON.parse(JSON.stringify(route));

describe.each(solvers)('$name', ({ name: algorithm, optimal, complete }) => {
  const maps = problems(algorithm === 'jps' ? { weighted: fc.constant(false) } : {});

  it('gives a legal path and the right verdict, is optimal where promised, and leaves the grid alone', () => {
    fc.assert(
      fc.property(maps, (map) => {
        const { start, goals, diagonal, seed } = map;
        const grid = gridOf(map);
        const route = solve(grid, start, goals, { algorithm, diagonal, seed });
        const cheapest = leastTo(leastTotals(map, start), goals);
        expect(rowsOf(grid)).toEqual(map.rows);
        if (route.status !== 'found') {
          expect(route.status).toBe(complete ? 'unreachable' : 'looped');
          if (complete) expect(cheapest).toBe(Infinity);
          expect([route.steps, route.cost, [...route.path]]).toEqual([null, null, []]);
          walk(map, [...(route.walk ?? [])]);
          return;
        }
        const cells = [...route.path];
        expect([cells[0], cells.at(-1), cells.length - 1]).toEqual([start, route.goal, route.steps]);
        expect(goals).toContainEqual(route.goal);
        expect(route.cost).toBeCloseTo(walk(map, cells), 8);
        if (optimal === 'cost') expect(route.cost).toBeCloseTo(cheapest, 7);
        if (optimal === 'steps')
          expect(route.steps).toBe(
            leastTo(
              leastTotals(map, start, () => 1),
              goals,
            ),
          );
      }),
    );
  });

  it('gives the same route and trace however the run is sliced or traced', () => {
    fc.assert(
      fc.property(maps, fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }), (map, budgets) => {
        const grid = gridOf(map);
        const options = { algorithm, diagonal: map.diagonal, seed: map.seed };
        const [whole, sliced] = [new Trace(), new Trace()];
        const expected = plain(solve(grid, map.start, map.goals, options));
        expect(plain(solve(grid, map.start, map.goals, { ...options, trace: whole }))).toEqual(expected);
        const search = createSearch(grid, map.start, map.goals, { ...options, trace: sliced });
        let route;
        for (let slice = 0; !route; slice++) route = search.run(budgets[slice % budgets.length]);
        expect(plain(route)).toEqual(expected);
        expect([...sliced]).toEqual([...whole]);
      }),
    );
  });

  it('pauses when its budget is spent, and answers for the grid as it is after an edit', () => {
    const map = { rows: [Array(30).fill(0)] };
    const grid = gridOf(map);
    const trace = new Trace();
    const search = createSearch(grid, { x: 0, y: 0 }, { x: 29, y: 0 }, { algorithm, trace });
    expect(search.run(1)).toBeUndefined();
    expect(trace.length).toBeGreaterThan(0);
    grid.setWall(1, 0, true);
    expect(search.run().status).toBe(complete ? 'unreachable' : 'looped');
  });

  it('reports an end on a wall as blocked', () => {
    const grid = gridOf({ rows: [[0, 1]] });
    expect(solve(grid, { x: 0, y: 0 }, { x: 1, y: 0 }, { algorithm }).status).toBe('blocked');
    expect(solve(grid, { x: 1, y: 0 }, { x: 0, y: 0 }, { algorithm }).status).toBe('blocked');
  });

  // Flood fill refuses a map of this size.
  if (algorithm !== 'flood')
    it('follows a corridor far longer than any call stack', () => {
      const grid = gridOf({ rows: [Array(200_000).fill(0)] });
      expect(solve(grid, { x: 0, y: 0 }, { x: 199_999, y: 0 }, { algorithm }).steps).toBe(199_999);
    });
});

it('tracking finds every route between two cells on the edge', () => {
  fc.assert(
    fc.property(problems(), fc.constantFrom('track-left', 'track-right'), fc.nat(15), (map, algorithm, sides) => {
      const onEdge = ({ x, y }, side) =>
        [
          { x: 0, y },
          { x, y: 0 },
          { x: map.rows[0].length - 1, y },
          { x, y: map.rows.length - 1 },
        ][side];
      const [start, goal] = [onEdge(map.start, sides & 3), onEdge(map.goals[0], sides >> 2)];
      const rows = structuredClone(map.rows);
      for (const { x, y } of [start, goal]) rows[y][x] = 0;
      const isSolvable = leastTo(leastTotals({ ...map, rows }, start), [goal]) < Infinity;
      const route = solve(gridOf({ rows }), start, goal, { algorithm, diagonal: map.diagonal });
      expect(route.status).toBe(isSolvable ? 'found' : 'looped');
    }),
  );
});

it('the step map and the regions agree with the reference', () => {
  fc.assert(
    fc.property(problems(), (map) => {
      const { start, diagonal } = map;
      const grid = gridOf(map);
      const expected = leastTotals(map, start, () => 1).map((row) => row.map((n) => (n === Infinity ? null : n)));
      const steps = stepMap(new Maze(grid), { from: start, diagonal });
      const regions = findRegions(grid, { diagonal });
      const home = regions.at(start.x, start.y);
      expect(expected.map((row, y) => row.map((_, x) => steps.at(x, y)))).toEqual(expected);
      expect(steps.farthest).toBe(Math.max(...expected.flat()));
      expect(expected.flatMap((row, y) => row.map((_, x) => regions.at(x, y) === home))).toEqual(
        expected.flat().map((n) => n !== null),
      );
      expect(regions.sizes[home]).toBe(expected.flat().filter((n) => n !== null).length);
    }),
  );
});
