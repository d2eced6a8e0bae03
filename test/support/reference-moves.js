// A naive model of every kind of move, as a list of edges. It shares no code with the library.
// A map is { rows, costs, diagonal, hex?, wrap?, links, exits }, and rules are { avoid?, penalty? }.

export const DIRECTIONS = {
  east: [1, 0],
  'north-east': [1, -1],
  north: [0, -1],
  'north-west': [-1, -1],
  west: [-1, 0],
  'south-west': [-1, 1],
  south: [0, 1],
  'south-east': [1, 1],
};

/** The moves of hexagons in axial coordinates. */
const AXIAL = {
  r: {
    east: [1, 0],
    'north-east': [1, -1],
    'north-west': [0, -1],
    west: [-1, 0],
    'south-west': [-1, 1],
    'south-east': [0, 1],
  },
  q: {
    'south-east': [1, 0],
    'north-east': [1, -1],
    north: [0, -1],
    'north-west': [-1, 0],
    'south-west': [-1, 1],
    south: [0, 1],
  },
};

export const hexLayouts = ['odd-r', 'even-r', 'odd-q', 'even-q'];

const slant = (hex, line) => (hex.startsWith('odd') ? Math.floor(line / 2) : Math.ceil(line / 2));
export const toAxial = (hex, { x, y }) => (hex.endsWith('r') ? [x - slant(hex, y), y] : [x, y - slant(hex, x)]);
const fromAxial = (hex, q, r) => (hex.endsWith('r') ? { x: q + slant(hex, r), y: r } : { x: q, y: r + slant(hex, q) });

export const keyOf = ({ x, y }) => `${x},${y}`;
export const isSame = (a, b) => a.x === b.x && a.y === b.y;
export const isOpen = ({ rows }, { x, y }) => rows[y]?.[x] === 0;
export const cellsOf = ({ rows }) => rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
export const sidesOf = ({ hex }) => Object.keys(hex ? AXIAL[hex.at(-1)] : DIRECTIONS);

function wrap({ rows, wrap = '' }, { x, y }) {
  const [width, height] = [rows[0].length, rows.length];
  return { x: wrap.includes('x') ? (x + width) % width : x, y: wrap.includes('y') ? (y + height) % height : y };
}

function sideMove(map, from, heading) {
  if (map.hex) {
    const [q, r] = toAxial(map.hex, from);
    const [dq, dr] = AXIAL[map.hex.at(-1)][heading];
    return { to: wrap(map, fromAxial(map.hex, q + dq, r + dr)), length: 1 };
  }
  const [dx, dy] = DIRECTIONS[heading];
  const to = wrap(map, { x: from.x + dx, y: from.y + dy });
  if (dx === 0 || dy === 0) return { to, length: 1 };
  const openSides = isOpen(map, { x: from.x, y: to.y }) + isOpen(map, { x: to.x, y: from.y });
  const needed = { never: 3, 'no-corners': 2, 'one-corner': 1, always: 0 }[map.diagonal];
  return openSides >= needed ? { to, length: Math.SQRT2 } : undefined;
}

/** Each move from a cell, as { to, price, heading }. */
export function movesFrom(map, from, { avoid = [], penalty } = {}) {
  const moves = [];
  for (const heading of map.exits[keyOf(from)] ?? sidesOf(map)) {
    const { to, length } = sideMove(map, from, heading) ?? {};
    if (to && isOpen(map, to)) moves.push({ to, price: length * map.costs[to.y][to.x], heading });
  }
  for (const link of map.links) {
    if (isSame(link.from, from)) moves.push({ to: link.to, price: link.cost, heading: 'link' });
    if (isSame(link.to, from) && !link.oneWay) moves.push({ to: link.from, price: link.cost, heading: 'link' });
  }
  return moves
    .filter(({ to }) => isOpen(map, from) && isOpen(map, to) && !isSame(to, from))
    .filter(({ to }) => !avoid.some((cell) => isSame(cell, to)))
    .map((move) => ({ ...move, price: move.price + (penalty?.(move.to.x, move.to.y) ?? 0) }));
}

/** A function that gives the least total from the start to any cell. It relaxes moves until nothing changes. */
export function leastFrom(map, start, rules, weigh = ({ price }) => price) {
  const totals = new Map(isOpen(map, start) ? [[keyOf(start), 0]] : []);
  const totalAt = (cell) => totals.get(keyOf(cell)) ?? Infinity;
  const changed = [start];
  for (const from of changed) {
    for (const move of movesFrom(map, from, rules)) {
      const total = totalAt(from) + weigh(move);
      if (total >= totalAt(move.to) - 1e-12) continue;
      totals.set(keyOf(move.to), total);
      changed.push(move.to);
    }
  }
  return totalAt;
}

/** The fewest straight legs of a cheapest route, over states of a cell and a heading. Each link is a leg. */
export function fewestLegs(map, start, goals, rules) {
  const costAt = leastFrom(map, start, rules);
  const least = Math.min(...goals.map(costAt));
  const legsOfState = new Map();
  const states = [{ cell: start, heading: 'none', legs: 0 }];
  for (const { cell, heading, legs } of states) {
    for (const move of movesFrom(map, cell, rules)) {
      const next = legs + (move.heading !== heading || heading === 'link');
      const state = keyOf(move.to) + move.heading;
      if (costAt(cell) + move.price > costAt(move.to) + 1e-9 || legsOfState.get(state) <= next) continue;
      legsOfState.set(state, next);
      states.push({ cell: move.to, heading: move.heading, legs: next });
    }
  }
  const hasArrived = ({ cell }) => costAt(cell) < least + 1e-9 && goals.some((goal) => isSame(goal, cell));
  return Math.min(...states.filter(hasArrived).map(({ legs }) => legs));
}

/** Walks a path with its chain code, and returns its cost. It throws at the first illegal move. */
export function walk(map, path, rules) {
  const cells = path.toArray();
  let cost = 0;
  for (const [step, digit] of [...path.chainCode()].entries()) {
    const heading = Object.keys(DIRECTIONS)[digit] ?? 'link';
    const move = movesFrom(map, cells[step], rules).find(
      (each) => each.heading === heading && isSame(each.to, cells[step + 1]),
    );
    if (!move) throw new Error(`illegal move ${heading} from ${keyOf(cells[step])} to ${keyOf(cells[step + 1])}`);
    cost += move.price;
  }
  return cost;
}

/** Through walls, and by the shortest way round the seams. */
export function distance(map, from, to) {
  const shifts = (axis, size) => (map.wrap?.includes(axis) ? [-size, 0, size] : [0]);
  const copies = shifts('x', map.rows[0].length).flatMap((dx) =>
    shifts('y', map.rows.length).map((dy) => ({ x: to.x + dx, y: to.y + dy })),
  );
  const direct = (copy) => {
    if (!map.hex) return Math.hypot(copy.x - from.x, copy.y - from.y);
    const [[q, r], [otherQ, otherR]] = [toAxial(map.hex, from), toAxial(map.hex, copy)];
    return Math.max(Math.abs(q - otherQ), Math.abs(r - otherR), Math.abs(q + r - otherQ - otherR));
  };
  return Math.min(...copies.map(direct));
}
