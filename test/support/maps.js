import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { diagonalRules, Grid, parseMaze } from '../../src/index.js';
import { fractions } from './fractions.js';

export const example = (name, options) => parseMaze(readFileSync(`examples/${name}`), options);

export const rowsOf = (grid) =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => +!grid.isOpen(x, y)));

export function gridOf({ rows, costs }) {
  const grid = Grid.from(rows);
  for (const [y, row] of (costs ?? []).entries()) for (const [x, cost] of row.entries()) grid.setCost(x, y, cost);
  return grid;
}

const COSTS = [0.1, 0.25, 1, 1, 1, 2, 3.7, 50];

/** Random maps with an open start and one or more open goals. */
export function problems({ side = 14, weighted = fc.boolean(), diagonal = fc.constantFrom(...diagonalRules) } = {}) {
  return fc
    .record({
      width: fc.integer({ min: 1, max: side }),
      height: fc.integer({ min: 1, max: side }),
      density: fc.constantFrom(0, 0.05, 0.15, 0.3, 0.4, 0.55),
      goalCount: fc.constantFrom(1, 1, 1, 2, 3, 12),
      seed: fc.nat(),
      weighted,
      diagonal,
    })
    .map(({ width, height, density, goalCount, seed, weighted, diagonal }) => {
      const random = fractions(seed);
      const below = (count) => Math.floor(random() * count);
      const fill = (value) => Array.from({ length: height }, () => Array.from({ length: width }, value));
      const rows = fill(() => +(random() < density));
      const [start, ...goals] = Array.from({ length: goalCount + 1 }, () => ({ x: below(width), y: below(height) }));
      for (const { x, y } of [start, ...goals]) rows[y][x] = 0;
      const costs = weighted ? fill(() => COSTS[below(COSTS.length)]) : undefined;
      return { rows, costs, diagonal, start, goals, seed };
    });
}

/** The error that `action` throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('expected an error, but there was none');
}
