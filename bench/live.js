// What a game feels when its map changes: the time of single calls, and whether it grows.
import { setImmediate } from 'node:timers/promises';
import { Grid, generateMaze, Pathfinder } from 'mazewright';
import { fractions } from '../test/support/fractions.js';
import { figure, printTable, verify } from './measure.js';
import { generatedMaps } from './route-maps.js';

const SIDE = 512;
const random = fractions(7);
const below = (limit) => Math.floor(random() * limit);
const anyCell = ({ width, height }) => ({ x: below(width), y: below(height) });
const toggle = (grid, { x, y }) => grid.setWall(x, y, grid.isOpen(x, y));
const noise = () =>
  generateMaze({ algorithm: 'noise', width: SIDE, height: SIDE, density: 0.2, seed: 1, solvable: true }).grid;

function timeOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const timesOf = (count, work) => Array.from({ length: count }, (_, index) => timeOf(() => work(index)));
const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const spread = (times) =>
  [mean(times), percentile(times, 0.99), percentile(times, 1)].map((time) => `${figure(time)} ms`);
const SPREAD = ['Mean', '99th percentile', 'Longest'];

function fields() {
  const rows = ['never', 'no-corners'].map((diagonal) => {
    const grid = noise();
    const finder = new Pathfinder(grid, { diagonal });
    const goal = { x: 0, y: 0 };
    const fresh = percentile(
      timesOf(7, () => finder.field(goal)),
      0.5,
    );
    const field = finder.field(goal, { live: true });
    const repairs = timesOf(2000, () => {
      toggle(grid, anyCell(grid));
      field.costAt(0, 0);
    });
    const expected = finder.field(goal);
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const [got, wanted] = [field, expected].map((each) => each.costAt(cell % SIDE, Math.floor(cell / SIDE)) ?? -1);
      verify(Math.abs(got - wanted) < 1e-6, 'the live field differs from a fresh one');
    }
    return [diagonal, `${figure(fresh)} ms`, ...spread(repairs), `${figure(fresh / mean(repairs))}×`];
  });
  printTable('A live field after one edit: 512², 20% walls', ['Diagonal', 'A fresh field', ...SPREAD, 'Ratio'], rows);
}

/** Walls are built and dug in turn, for good, and every tenth edit is a cost. */
function edit(grid, index) {
  let cell = anyCell(grid);
  if (index % 20 < 2) return grid.setCost(cell.x, cell.y, 1 + below(3));
  while (grid.isOpen(cell.x, cell.y) !== (index % 2 === 0)) cell = anyCell(grid);
  return toggle(grid, cell);
}

function longRuns(maps) {
  const rows = maps.map(({ name, grid: original, queries }) => {
    const grid = original.clone();
    const [live, fresh, plain] = [0, 1, 2].map(() => new Pathfinder(grid, { diagonal: 'no-corners' }));
    live.prepare({ live: true });
    const ask = (finder, index) =>
      finder.find(queries[index % queries.length].start, queries[index % queries.length].goal);
    const calls = timesOf(5000, (index) => {
      edit(grid, index);
      ask(live, index);
    });
    const settling = timesOf(1000, (index) => ask(live, index));
    fresh.prepare({ live: true });
    const [after, anew, without] = [live, fresh, plain].map((finder) =>
      mean(timesOf(600, (index) => ask(finder, index))),
    );
    for (const index of queries.keys())
      verify(Math.abs(ask(live, index).cost - ask(plain, index).cost) < 1e-6, 'a cost is wrong');
    return [
      name,
      ...spread(calls),
      `${figure(percentile(settling, 0.99))} ms`,
      ...[after, anew, without].map((time) => `${figure(time)} ms`),
    ];
  });
  const header = [
    'Map',
    ...SPREAD,
    'Next 1,000 queries: 99th percentile',
    'A query after those',
    'With a new index',
    'With none',
  ];
  printTable('5,000 edits, each followed by a query: eight moves', header, rows);
}

function blocking(maps) {
  const rows = maps.map(({ name, grid, queries }) => {
    const finder = new Pathfinder(grid);
    const { start, goal } = queries[0];
    const onRoute = finder.find(start, goal).path.toArray();
    finder.isReachable(start, goal);
    const anywhere = timesOf(2000, () => finder.wouldBlock(anyCell(grid), start, goal));
    const along = timesOf(300, () => finder.wouldBlock(onRoute[below(onRoute.length)], start, goal));
    return [name, ...spread(anywhere).slice(0, 2), ...spread(along).slice(0, 2)];
  });
  printTable('wouldBlock', ['Map', 'Any cell: mean', '99th percentile', 'On the route: mean', '99th percentile'], rows);
}

function oneCost(maps) {
  const rows = maps.map(({ name, grid: original, queries }) => {
    const timeWith = (cost) => {
      const grid = original.clone();
      grid.setCost(queries[0].start.x, queries[0].start.y, cost);
      const finder = new Pathfinder(grid, { diagonal: 'no-corners' });
      return Math.min(...timesOf(3, () => queries.slice(0, 100).map(({ start, goal }) => finder.find(start, goal))));
    };
    const plain = timeWith(1);
    return [name, ...[5, 0.25].map((cost) => `${figure(timeWith(cost) / plain)}×`)];
  });
  printTable('Time with one odd cell, against none: eight moves, unprepared', ['Map', 'Cost 5', 'Cost 0.25'], rows);
}

async function slices([{ grid, queries }]) {
  const finder = new Pathfinder(grid);
  const turns = [];
  let isDone = false;
  let began = performance.now();
  Promise.all(queries.slice(0, 200).map(({ start, goal }) => finder.findAsync(start, goal))).then(() => {
    isDone = true;
  });
  while (!isDone) {
    await setImmediate();
    turns.push(performance.now() - began);
    began = performance.now();
  }

  const halved = new Grid(632, 632);
  for (let y = 0; y < 632; y++) halved.setWall(316, y);
  const goals = Array.from({ length: 316 }, (_, index) => ({ x: 631, y: 2 * index }));
  const search = new Pathfinder(halved).createSearch({ x: 0, y: 0 }, goals, { nearest: true });
  const nearest = [];
  for (let route; !route; ) {
    began = performance.now();
    route = search.runFor(4);
    nearest.push(performance.now() - began);
  }
  printTable(
    'Slices of 4 ms',
    ['Work', 'Longest turn'],
    [
      ['200 calls of findAsync at once', `${figure(percentile(turns, 1))} ms`],
      ['nearest, with 316 unreachable goals on 632²', `${figure(percentile(nearest, 1))} ms`],
    ],
  );
}

export default async function benchLive() {
  const maps = generatedMaps(600);
  fields();
  longRuns(maps);
  blocking(maps);
  oneCost(maps);
  await slices(maps);
}
