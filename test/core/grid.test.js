import { expect, it } from 'vitest';
import { Grid, MazeError, solve } from '../../src/index.js';
import { errorOf } from '../support/maps.js';

const origin = { x: 0, y: 0 };

it('reads rows[y][x], and treats the outside as wall', () => {
  const grid = Grid.from([
    [0, 1, 0],
    [false, false, true],
  ]);
  expect([grid.width, grid.height, ...grid.toFlat()]).toEqual([3, 2, 0, 1, 0, 0, 0, 1]);
  expect(
    [
      [-1, 0],
      [3, 0],
      [5, 0],
      [0.5, 0],
    ].map(([x, y]) => grid.isOpen(x, y)),
  ).toEqual([false, false, false, false]);
  expect(Grid.fromFlat(3, 2, grid.toFlat()).toFlat()).toEqual(grid.toFlat());
});

it('a clone shares nothing, and costs can be taken back', () => {
  const grid = new Grid(2, 1);
  grid.setCost(1, 0, 0.1);
  const copy = grid.clone();
  grid.setCost(1, 0, 1);
  grid.setWall(0, 0, true);
  expect([grid.weighted, copy.weighted, copy.getCost(1, 0), copy.isOpen(0, 0)]).toEqual([false, true, 0.1, true]);
});

it('lists the cells that differ from an earlier revision, with what they were', () => {
  const grid = new Grid(3, 1);
  grid.setCost(0, 0, 2);
  const { revision } = grid;
  grid.setWall(0, 0);
  grid.setWall(1, 0);
  grid.setCost(2, 0, 5);
  grid.setCost(2, 0, 7);
  grid.setWall(1, 0, false);
  const edits = grid.editsSince(revision).map(({ cell, before }) => [grid.pointAt(cell).x, before]);
  expect(edits).toEqual([
    [0, 2],
    [2, 1],
  ]);
});

it('a path keeps its turns, and expands on demand', () => {
  const { path } = solve(
    Grid.from([
      [0, 0, 0],
      [1, 1, 0],
    ]),
    origin,
    { x: 2, y: 1 },
  );
  expect(path.waypoints()).toEqual([origin, { x: 2, y: 0 }, { x: 2, y: 1 }]);
  expect([path.length, JSON.parse(JSON.stringify(path)).length, path.chainCode()]).toEqual([4, 4, '006']);
});

it.each([
  ['too-large', () => new Grid(40_000, 40_000)],
  ['invalid-grid', () => new Grid(0, 2)],
  ['invalid-grid', () => Grid.from([[0, 2]])],
  ['invalid-grid', () => solve([[0]], origin, origin)],
  ['ragged-rows', () => Grid.from([[0, 0], [0]])],
  ['invalid-cost', () => new Grid(1, 1).setCost(0, 0, 0)],
  ['invalid-cost', () => new Grid(1, 1).setCost(0, 0, Number.NaN)],
  ['outside-grid', () => new Grid(1, 1).setWall(1, 0, true)],
  ['invalid-point', () => solve(new Grid(2, 2), { x: 0.5, y: 0 }, origin)],
  ['invalid-point', () => solve(new Grid(2, 2), origin, [1, 1])],
  ['invalid-option', () => solve(new Grid(2, 2), origin, origin, { algorithm: 'bsf' })],
  ['invalid-option', () => solve(new Grid(2, 2), origin, origin, { diagonal: true })],
])('refuses bad input with the code %s', (code, action) => {
  const error = errorOf(action);
  expect([error instanceof MazeError, error.code]).toEqual([true, code]);
});
