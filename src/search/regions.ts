import { grown } from '../core/arrays.js';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../core/directions.js';
import { checkGrid, type Grid } from '../core/grid.js';
import { Moves } from '../core/moves.js';
import { isInside } from '../core/point.js';
import { type Diagonal, Space } from '../core/space.js';
import { FILL, type Trace } from '../core/trace.js';
import { floodFrom, strongComponents } from './directed-regions.js';

const ORDER = [NORTH, SOUTH, WEST, EAST, NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST];

export interface RegionOptions {
  readonly diagonal?: Diagonal;
  /** Gets a `fill` event for every open cell, in the order of the flood. */
  readonly trace?: Trace;
}

/** The groups of open cells that can all reach each other, numbered from 0 in reading order of their first cells. */
export interface Regions {
  readonly count: number;
  /** The number of cells in each region. */
  readonly sizes: readonly number[];
  /** The region of a cell; null for a wall, and outside the grid. */
  at(x: number, y: number): number | null;
}

/** Scans the rows, and floods depth-first (up, down, left, right) from each open cell not yet flooded. */
export function findRegions(grid: Grid, { diagonal, trace }: RegionOptions = {}): Regions {
  checkGrid(grid);
  return regionsOf(new Space(grid, diagonal), trace);
}

export function regionsOf(space: Space, trace?: Trace): Regions {
  const { grid } = space;
  const { labels, sizes } = labelRegions(space, trace);
  return {
    count: sizes.length,
    sizes,
    at(x: number, y: number): number | null {
      const label = isInside(grid, x, y) ? labels[grid.cellAt(x, y)] : 0;
      return label === 0 ? null : label - 1;
    },
  };
}

export interface RegionLabels {
  /** For each cell, 0 for a wall, or its region's number plus one. */
  readonly labels: Int32Array;
  readonly sizes: readonly number[];
}

export function labelRegions(space: Space, trace?: Trace): RegionLabels {
  const directions = space.movesAmong(ORDER);
  const moves = space.isRegular ? undefined : new Moves(space, { order: ORDER });
  const components = space.grid.isDirected && !space.options.isTwoWay ? strongComponents(space) : undefined;
  const labels = new Int32Array(space.open.length);
  const sizes: number[] = [];
  /** The moves from the region's first cell to the current one, as places in `directions`. */
  let stack = new Uint8Array(64);

  function flood(first: number, region: number): number {
    let cell = first;
    let depth = 0;
    let place = 0;
    let size = 1;
    labels[cell] = region + 1;
    trace?.record(FILL, cell, region);
    // At `cell`, every direction before `place` leads to a wall or a flooded cell.
    while (depth > 0 || place < directions.length) {
      if (place === directions.length) {
        place = stack[--depth];
        cell -= space.offsets[directions[place++]];
        continue;
      }
      const neighbour = cell + space.offsets[directions[place]];
      if (labels[neighbour] !== 0 || !space.allows(cell, directions[place])) {
        place++;
        continue;
      }
      if (depth === stack.length) stack = grown(stack);
      stack[depth++] = place;
      cell = neighbour;
      place = 0;
      size++;
      labels[cell] = region + 1;
      trace?.record(FILL, cell, region);
    }
    return size;
  }

  function floodAlong(moves: Moves, first: number, region: number): number {
    let size = 0;
    function claim(cell: number): boolean {
      if (labels[cell] !== 0 || components?.[cell] !== components?.[first]) return false;
      labels[cell] = region + 1;
      trace?.record(FILL, cell, region);
      size++;
      return true;
    }
    floodFrom(moves, first, false, { claim });
    return size;
  }

  trace?.begin(space.stride);
  for (let cell = 0; cell < labels.length; cell++) {
    if (space.open[cell] === 0 || labels[cell] !== 0) continue;
    sizes.push(moves ? floodAlong(moves, cell, sizes.length) : flood(cell, sizes.length));
  }
  return { labels, sizes };
}

/** The number of the region with most cells; of equals, the first. */
export function largestRegion(sizes: readonly number[]): number {
  return sizes.reduce((best, size, region) => (size > sizes[best] ? region : best), 0);
}
