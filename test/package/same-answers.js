// Asks a package a little of everything. The names inside mazewright-core are shortened, so it is compared with the
// full package, to show that no public one was.
import { fractions } from '../support/fractions.js';

const ALGORITHMS = 'auto bfs dfs random-dfs astar dijkstra greedy jps track-left bug2 tremaux pledge flood'.split(' ');

function answerOrError(ask) {
  try {
    return ask();
  } catch ({ name, code, message, detail }) {
    return { name, code, message, detail };
  }
}

async function askOnce({ Grid, Pathfinder, solve }, seed) {
  const random = fractions(seed);
  const pick = (...items) => items[Math.floor(random() * items.length)];
  const point = () => ({ x: Math.floor(random() * 12), y: Math.floor(random() * 12) });
  const density = pick(0.1, 0.3, 0.7);
  const grid = Grid.fromFlat(
    12,
    12,
    Array.from({ length: 144 }, () => random() < density),
  ).clone();
  if (random() < 0.4) grid.setCost(5, 5, pick(0.5, 3));
  const movement = { diagonal: pick('never', 'no-corners', 'always'), unitSize: pick(1, 1, 2) };
  const finder = new Pathfinder(grid, movement);
  const prepared = random() < 0.7 && finder.prepare({ live: pick(true, false) });
  const [start, goal] = [point(), point()];
  const field = finder.field(goal, { live: true, maxCost: 30 });
  const search = finder.createSearch(start, goal, { nearest: true });
  const slice = [search.run(2), search.visited, search.bytes];
  grid.setWall(6, 6, grid.isOpen(6, 6));
  const options = { algorithm: pick(...ALGORITHMS), within: pick(0, 2), smooth: true, seed: 1, heading: 'east' };
  const route = await finder.findAsync(start, goal, { sliceMilliseconds: 99, signal: new AbortController().signal });
  return [
    [prepared, finder.isPrepared, grid.width, grid.height, grid.weighted, grid.getCost(5, 5), grid.toFlat()],
    [
      slice,
      search.runFor(1e6),
      structuredClone(route),
      route.path.at(1),
      route.path.waypoints(),
      route.path.chainCode(),
    ],
    [field.costAt(start.x, start.y), field.next(start.x, start.y), field.pathFrom(start.x, start.y).toArray()],
    [finder.range(start, 2), finder.canSee(start, goal), finder.isPathOpen(route.path)],
    [finder.isReachable(start, goal), finder.wouldBlock(point(), start, goal)],
    answerOrError(() => finder.find(start, [goal, point()], options)),
    answerOrError(() => solve(grid, start, goal, { ...movement, algorithm: pick(...ALGORITHMS), maxCost: 6 })),
    answerOrError(() => solve(grid, start, { x: 12, y: pick(0, 0.5, 12) })),
    answerOrError(() => Grid.from([[0], [pick(2, 0), 1].slice(0, pick(1, 2))])).detail,
  ];
}

function askAboutMoves({ Grid, Pathfinder }, seed) {
  const random = fractions(seed);
  const pick = (...items) => items[Math.floor(random() * items.length)];
  const point = () => ({ x: Math.floor(random() * 8), y: Math.floor(random() * 8) });
  const tiles = Array.from({ length: 8 }, () => Array.from({ length: 8 }, () => pick(1, 1, 1, 2, 99)));
  const layout = { hex: pick(undefined, 'odd-r'), wrap: pick(undefined, 'xy') };
  const grid = Grid.from(tiles, { ...layout, isWall: (tile) => tile > 9, cost: pick(undefined, (tile) => tile) });
  grid.addLink(point(), point(), { cost: 0.5, oneWay: pick(true, false) });
  grid.removeLink(point(), point());
  grid.setExits(3, 3, ['east']);
  const rules = { avoid: [point()], penalty: (x) => x % 2 };
  const finder = new Pathfinder(grid);
  const route = finder.find(point(), point(), { ...rules, fewestTurns: pick(true, false) });
  return [grid.hex, grid.wrap, grid.links, grid.getExits(3, 3), route, finder.range(point(), 3, rules)];
}

export async function askEverything(library) {
  const answers = [];
  for (let seed = 1; seed <= 300; seed++) {
    answers.push(JSON.stringify([await askOnce(library, seed), askAboutMoves(library, seed)]));
  }
  return answers;
}
