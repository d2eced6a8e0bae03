// What each new kind of move or rule costs, as a ratio to plain A* on the same walls and the same pairs of ends.
import { Grid, Pathfinder } from 'mazewright';
import { fractions } from '../test/support/fractions.js';
import { figure, medianTimes, printTable, verify } from './measure.js';
import { generatedMaps } from './route-maps.js';

const QUERY_COUNT = 12;

/** Each gives the grid and the options of one kind, from a plain grid and a source of open cells. */
const KINDS = {
  hexagons: (plain) => ({ grid: copyOf(plain, { hex: 'odd-r' }) }),
  wrapping: (plain) => ({ grid: copyOf(plain, { wrap: 'xy' }) }),
  '8 portals': (plain, anyCell) => edited(plain, 8, (grid) => grid.addLink(anyCell(), anyCell())),
  '100 portals': (plain, anyCell) => edited(plain, 100, (grid) => grid.addLink(anyCell(), anyCell())),
  '100 ledges': (plain, anyCell) => edited(plain, 100, (grid, { x, y } = anyCell()) => grid.setExits(x, y, ['south'])),
  'avoid 50': (grid, anyCell) => ({ grid, options: { avoid: Array.from({ length: 50 }, anyCell) } }),
  penalty: (grid) => ({ grid, options: { penalty: (x, y) => ((x & 63) < 8 && (y & 63) < 8 ? 3 : 0) } }),
  fewestTurns: (grid) => ({ grid, options: { fewestTurns: true } }),
};

const copyOf = (grid, layout) => Grid.fromFlat(grid.width, grid.height, grid.toFlat(), layout);

function edited(plain, count, edit) {
  const grid = plain.clone();
  for (let done = 0; done < count; done++) edit(grid);
  return { grid };
}

function ratios({ grid: plain, queries }, diagonal) {
  const random = fractions(1);
  function anyCell() {
    for (;;) {
      const cell = { x: Math.floor(random() * plain.width), y: Math.floor(random() * plain.height) };
      if (plain.isOpen(cell.x, cell.y)) return cell;
    }
  }
  const contenders = [() => ({ grid: plain }), ...Object.values(KINDS)].map((make) => {
    const { grid, options } = make(plain, anyCell);
    const finder = new Pathfinder(grid, { diagonal, algorithm: 'astar', ...options });
    for (const { start, goal } of queries.slice(0, 4)) {
      const expected = finder.find(start, goal, { algorithm: 'dijkstra' }).cost;
      verify(Math.abs(finder.find(start, goal).cost - expected) < 1e-6, 'a route is not the cheapest');
    }
    return { work: () => queries.map(({ start, goal }) => finder.find(start, goal)) };
  });
  const [base, ...times] = medianTimes(contenders, 2);
  return [`${figure(base / queries.length)} ms`, ...times.map((time) => `${(time / base).toFixed(1)}×`)];
}

export default function moves() {
  // One ledge or avoided cell cuts a perfect maze in two, and the search would end early.
  const maps = generatedMaps(QUERY_COUNT).filter(({ name }) => name !== 'perfect maze');
  const rows = maps.flatMap((map) =>
    ['never', 'no-corners'].map((diagonal) => [map.name, diagonal, ...ratios(map, diagonal)]),
  );
  printTable('Time as a ratio to plain A*', ['Map', 'Diagonal', 'Plain A*', ...Object.keys(KINDS)], rows);
}
