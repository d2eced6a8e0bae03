import { Pathfinder } from 'mazewright';
import { walk } from '../test/support/reference.js';
import { timeOnChangingMap } from './changing.js';
import { figure, printTable, verify } from './measure.js';
import { easyStar, l1, pathFindingJs } from './rivals.js';
import { generatedMaps, movingAiMaps, withTerrain } from './route-maps.js';

const ROUNDS = 3;
/** Against the slow rivals, an evenly spread few of these are used. */
const QUERIES = 600;
const WARM_UP_MILLISECONDS = 150;
/** A contender whose round takes longer than this runs only one. */
const LONGEST_REPEATED_MILLISECONDS = 100;

const ours =
  (finder, finish = (path) => path.waypoints()) =>
  (queries) => {
    const began = performance.now();
    const costs = queries.map(({ start, goal }) => {
      const { path, cost } = finder.find(start, goal);
      finish(path);
      return cost;
    });
    return { milliseconds: performance.now() - began, costs };
  };

function readEveryCell(path) {
  let sum = 0;
  for (const { x, y } of path) sum += x + y;
  return sum;
}

const theirs = (ask) => (queries) => {
  const answers = queries.map(ask);
  return {
    milliseconds: answers.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    costs: answers.map(({ cost }) => cost),
  };
};

/** Mean microseconds a query for each contender, in its median round. All must agree on every cost. */
function race(queries, contenders) {
  const times = contenders.map(() => []);
  let agreed;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of contenders.entries()) {
      if (times[index][0] * queries.length > 1000 * LONGEST_REPEATED_MILLISECONDS) continue;
      const warmUntil = performance.now() + (round === 0 ? WARM_UP_MILLISECONDS : 0);
      for (let at = 0; performance.now() < warmUntil; at = (at + 4) % queries.length) run(queries.slice(at, at + 4));
      const { milliseconds, costs } = run(queries);
      agreed ??= costs;
      verify(
        costs.every((cost, at) => Math.abs(cost - agreed[at]) < 1e-6),
        `contender ${index} disagrees`,
      );
      times[index].push((1000 * milliseconds) / queries.length);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

/** Walks each of our paths on a naive model of the map. */
function checkPaths(grid, finder, diagonal, queries) {
  const table = (valueAt) =>
    Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => valueAt(x, y)));
  const map = { rows: table((x, y) => +!grid.isOpen(x, y)), costs: table((x, y) => grid.getCost(x, y)), diagonal };
  for (const { start, goal, expected } of queries) {
    const { path, cost } = finder.find(start, goal);
    const cells = [...path];
    verify(JSON.stringify([cells[0], cells.at(-1)]) === JSON.stringify([start, goal]), 'a path misses an end');
    verify(Math.abs(walk(map, cells) - cost) < 1e-6, 'a path does not have its cost');
    // Some scenarios give only two decimals.
    verify(
      diagonal === 'never' || !(Math.abs(cost - expected) > Math.max(0.005, 2e-5 * cost)),
      'a cost is not that of the scenario',
    );
  }
}

function finders(grid, diagonal, queries) {
  const [plain, prepared] = [new Pathfinder(grid, { diagonal }), new Pathfinder(grid, { diagonal })];
  const began = performance.now();
  const { method, bytes } = prepared.prepare();
  const setUp = `${method}, ${figure(performance.now() - began)} ms, ${Math.round(bytes / (grid.width * grid.height))} B`;
  for (const finder of [plain, prepared]) checkPaths(grid, finder, diagonal, queries);
  return { plain, prepared, setUp };
}

const contendersOf = ({ plain, prepared }) => [ours(plain), ours(prepared), ours(prepared, readEveryCell)];

/** Each `measure` gives the rival's time and then ours, and a description of the index. */
const WORK = {
  'Four moves': {
    rival: 'l1-path-finder',
    measure({ grid, queries }) {
      const both = finders(grid, 'never', queries);
      const times = race(queries, [theirs(l1(grid)), ...contendersOf(both)]);
      return [[...times, timeOnChangingMap(grid, 'never', queries)], both.setUp];
    },
  },
  'Eight moves': {
    rival: 'PathFinding.js',
    measure({ grid, queries }) {
      const few = queries.filter((_, index) => index % 25 === 12);
      const both = finders(grid, 'no-corners', few);
      const [jps, astar] = ['JumpPointFinder', 'AStarFinder'].map((name) => theirs(pathFindingJs(grid, name)));
      const trial = few.filter((_, index) => index % 8 === 4);
      const trials = [jps, astar, jps, astar].map((run) => ({ run, milliseconds: run(trial).milliseconds }));
      const [fastest] = trials.sort((a, b) => a.milliseconds - b.milliseconds);
      const times = race(few, [fastest.run, ...contendersOf(both)]);
      return [[...times, timeOnChangingMap(grid, 'no-corners', queries)], both.setUp];
    },
  },
  'Weighted terrain, four moves': {
    rival: 'EasyStar',
    measure({ grid: bare, queries }) {
      const grid = withTerrain(bare);
      const few = queries.filter((_, index) => index % 50 === 25);
      const both = finders(grid, 'never', few);
      return [race(few, [theirs(easyStar(grid)), ours(both.plain), ours(both.prepared)]), both.setUp];
    },
  },
};

const COLUMNS = ['Unprepared', 'Prepared', 'Prepared, every cell', 'Live, changing map'];

export default function benchRoutes(folder) {
  const maps = folder ? movingAiMaps(folder, QUERIES) : generatedMaps(QUERIES);
  for (const [title, { rival, measure }] of Object.entries(WORK)) {
    const results = maps.map(measure);
    const columns = COLUMNS.slice(0, results[0][0].length - 1);
    const meanRatio = (column) =>
      Math.exp(results.reduce((sum, [times]) => sum + Math.log(times[0] / times[column + 1]), 0) / maps.length);
    const rows = results.map(([[base, ...times], setUp], index) => [
      maps[index].name,
      figure(base),
      ...times.map((time) => `${figure(time)} (${figure(base / time)}×)`),
      setUp,
    ]);
    printTable(
      `${title}: µs a query`,
      ['Map', rival, ...columns, 'Index, set-up, memory a cell'],
      [...rows, ['geometric mean', '', ...columns.map((_, column) => `**${figure(meanRatio(column))}×**`), '']],
    );
  }
}
