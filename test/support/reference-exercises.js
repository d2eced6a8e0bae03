// Naive answers to exercises, over the list of edges in reference-moves.js. It shares no code with them in the library.
import fc from 'fast-check';
import { Grid, Maze } from '../../src/index.js';
import { fractions } from './fractions.js';
import { cellsOf, DIRECTIONS, isOpen, isSame, keyOf, movesFrom } from './reference-moves.js';
import { makeWorld } from './worlds.js';

/** Recipes for `makeExercise`. */
export const exercises = fc.record({
  seed: fc.nat(),
  kinds: fc.oneof(fc.constant([]), fc.constant(['rooms']), fc.subarray(['hex', 'wrap', 'links', 'exits'])),
});

/** A maze with open ends, the options that name them, and `movesOf(place)`, which lists { to, price, heading }. */
export function makeExercise(recipe, side) {
  const { maze, map, pick, movesOf } = recipe.kinds.includes('rooms')
    ? roomWorld(recipe, side)
    : cellWorld(recipe, side);
  const open = cellsOf(map).filter((place) => isOpen(map, place));
  fc.pre(open.length > 0);
  const from = pick([open[0], pick(open)]);
  const to = pick([[open.at(-1)], [pick(open)], [pick(open), pick(open), pick(open)]]);
  const isGoal = (place) => to.some((goal) => isSame(goal, place));
  return { maze, map, pick, movesOf, from, isGoal, options: { from, to, diagonal: map.diagonal } };
}

function cellWorld(recipe, side) {
  const { map, grid, pick } = makeWorld(recipe, side);
  return { maze: new Maze(grid), map, pick, movesOf: (place) => movesFrom(map, place) };
}

/** Rooms with random walls, openings in the outer wall, and perhaps links and a room with one exit. */
function roomWorld({ seed }, side) {
  const random = fractions(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [width, height] = [0, 1].map(() => 1 + Math.floor(random() * side));
  const fill = (columns, rows, value) =>
    Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => value(x, y)));
  const density = pick([0, 0.2, 0.4]);
  const cells = fill(2 * width + 1, 2 * height + 1, (x, y) =>
    (x + y) % 2 === 1 ? +(random() < density) : 1 - (x % 2),
  );
  const grid = Grid.from(cells);
  const [rows, costs] = [0, 1].map((value) => fill(width, height, () => value));
  const map = { rows, costs, diagonal: 'never', links: [], exits: {} };
  const cellOf = ({ x, y }) => ({ x: 2 * x + 1, y: 2 * y + 1 });
  const rooms = cellsOf(map);
  for (const from of rooms.slice(0, pick([0, 0, 1, 2]))) {
    const link = { from, to: pick(rooms.slice(2)), cost: pick([0, 1, 3]), oneWay: random() < 0.5 };
    if (!link.to) continue;
    map.links.push(link);
    grid.addLink(cellOf(link.from), cellOf(link.to), link);
  }
  if (random() < 0.3) {
    const room = pick(rooms);
    map.exits[keyOf(room)] = [pick(['east', 'south', 'west'])];
    grid.setExits(cellOf(room).x, cellOf(room).y, map.exits[keyOf(room)]);
  }
  const hasDoor = (from, { to, heading }) => heading === 'link' || cells[from.y + to.y + 1][from.x + to.x + 1] === 0;
  const movesOf = (place) => movesFrom(map, place).filter((move) => hasDoor(place, move));
  return { maze: new Maze(grid, { frame: { kind: 'rooms' } }), map, pick, movesOf };
}

/** Every route that repeats no place and ends at its first goal, as { places, cost }. */
export function allRoutes({ movesOf, from, isGoal }) {
  const routes = [];
  const known = new Map();
  function neighboursOf(place) {
    const cheapestLast = () => movesOf(place).sort((a, b) => b.price - a.price);
    if (!known.has(keyOf(place)))
      known.set(keyOf(place), new Map(cheapestLast().map((move) => [keyOf(move.to), move])));
    return known.get(keyOf(place)).values();
  }
  function extend(places, cost) {
    if (isGoal(places.at(-1))) return routes.push({ places, cost });
    for (const { to, price } of neighboursOf(places.at(-1))) {
      if (!places.some((place) => isSame(place, to))) extend([...places, to], cost + price);
    }
  }
  extend([from], 0);
  return routes;
}

/** The moves of a place by their rank in `order`, and then its links. */
export function movesInOrder({ movesOf }, place, order) {
  const rank = ({ heading }) => (heading === 'link' ? order.length : order.indexOf(heading));
  return movesOf(place).sort((a, b) => rank(a) - rank(b));
}

export function shuffledDirections(pick) {
  const left = Object.keys(DIRECTIONS);
  return Object.keys(DIRECTIONS).map(() => left.splice(left.indexOf(pick(left)), 1)[0]);
}

/** The rows of a textbook's breadth-first search. */
export function queueRows(exercise, order) {
  const queue = [exercise.from];
  const seen = new Set([keyOf(exercise.from)]);
  const rows = [{ removed: null, added: [exercise.from], contents: [exercise.from] }];
  while (queue.length > 0) {
    const removed = queue.shift();
    const moves = exercise.isGoal(removed) ? [] : movesInOrder(exercise, removed, order);
    const added = moves.map(({ to }) => to).filter((to) => !seen.has(keyOf(to)) && seen.add(keyOf(to)));
    queue.push(...added);
    rows.push({ removed, added, contents: [...queue] });
    if (exercise.isGoal(removed)) break;
  }
  return rows;
}

/** The rows of a recursive depth-first search. The last holds its route, or nothing. */
export function stackRows(exercise, order) {
  const seen = new Set();
  const rows = [];
  function visit(stack) {
    const top = stack.at(-1);
    seen.add(keyOf(top));
    rows.push({ removed: null, added: [top], contents: stack });
    if (exercise.isGoal(top)) return true;
    if (movesInOrder(exercise, top, order).some(({ to }) => !seen.has(keyOf(to)) && visit([...stack, to]))) return true;
    rows.push({ removed: top, added: [], contents: stack.slice(0, -1) });
    return false;
  }
  visit([exercise.from]);
  return rows;
}
