import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Grid, Maze, parseMaze, solve, solveMaze } from '../../src/index.js';
import { gridOf, problems } from '../support/maps.js';

it('indexes a path as an array of its cells would be', () =>
  fc.assert(
    fc.property(problems(), (map) => {
      const { path } = solve(gridOf(map), map.start, map.goals, { diagonal: map.diagonal, algorithm: 'dfs' });
      const cells = [...path];
      const inRange = Array.from({ length: 2 * cells.length + 3 }, (_, index) => index - cells.length - 1);
      const indexes = [...inRange, 1.7, -0.5, Number.NaN];
      expect(indexes.map((index) => path.at(index))).toEqual(indexes.map((index) => cells.at(index)));
      expect(path.toArray()).toEqual(cells);
    }),
  ));

it("clones a route with its points, in the maze's own coordinates", () => {
  const frame = { kind: 'cells', origin: { x: 10, y: -5 } };
  const route = solveMaze(new Maze(new Grid(3, 1), { frame }));
  const points = [10, 11, 12].map((x) => ({ x, y: -5 }));
  expect(structuredClone(route)).toEqual({ ...route, path: { length: 3, points } });
  expect(route.path.at(-1)).toEqual(points[2]);
  expect(JSON.parse(JSON.stringify(route)).path).toEqual(points);
});

it('gives the marks of a maze in the coordinates that solveMaze takes', () => {
  const maze = parseMaze('+--+--+--+--+\n|    S     G|\n+--+--+--+--+');
  expect([maze.startPoint, maze.goalPoints]).toEqual([{ x: 1, y: 0 }, [{ x: 3, y: 0 }]]);
  expect(solveMaze(maze, { from: maze.startPoint, to: maze.goalPoints }).steps).toBe(2);
  expect(solveMaze(maze, { from: maze.start, to: maze.goals }).steps).toBe(2);
});
