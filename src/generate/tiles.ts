// Tile maps for games. Each is one connected region inside a closed border.
import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { Point } from '../core/point.js';
import type { Random } from '../core/random.js';
import { Space } from '../core/space.js';
import { BUILD, CARVE } from '../core/trace.js';
import { labelRegions, largestRegion } from '../search/regions.js';
import type { Watch } from './carver.js';

const SMOOTHINGS = 4;
const LEAST_SIDE = 5;
/** A part of a dungeon is split until its sides are below twice this. */
const LEAST_PART = 7;

function solidGrid(name: string, width: number, height: number, { trace }: Watch): Grid {
  if (Math.min(width, height) < LEAST_SIDE) {
    throw new MazeError('invalid-option', `${name} needs a size of at least ${LEAST_SIDE}×${LEAST_SIDE} cells`);
  }
  const grid = new Grid(width, height);
  grid.open.fill(0);
  trace?.begin(grid.stride);
  return grid;
}

function set(grid: Grid, cell: number, open: number, { trace }: Watch): void {
  if (grid.open[cell] !== open) trace?.record(open ? CARVE : BUILD, cell, 0);
  grid.open[cell] = open;
}

/** Walls in every region but the largest. */
export function keepLargestRegion(grid: Grid, watch: Watch = {}): void {
  const { labels, sizes } = labelRegions(new Space(grid));
  const largest = largestRegion(sizes);
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== largest + 1) set(grid, cell, 0, watch);
}

/** Noise, in which each cell then takes the side of the majority of the nine round it, a few times over. */
export function caves(width: number, height: number, density: number, random: Random, watch: Watch): Grid {
  const grid = solidGrid('caves', width, height, watch);
  const { stride } = grid;
  for (let round = 0; round <= SMOOTHINGS; round++) {
    const before = grid.open.slice();
    const column = (cell: number): number => before[cell - stride] + before[cell] + before[cell + stride];
    for (let y = 1; y < height - 1; y++) {
      for (let cell = grid.cellAt(1, y), end = grid.cellAt(width - 1, y); cell < end; cell++) {
        const isOpen =
          round === 0 ? random.fraction() >= density : column(cell - 1) + column(cell) + column(cell + 1) >= 5;
        set(grid, cell, Number(isOpen), watch);
      }
    }
    watch.onProgress?.((round + 1) / (SMOOTHINGS + 2));
  }
  // However dense the rock, there is somewhere to stand.
  if (!grid.open.includes(1)) for (const dx of [0, 1]) set(grid, grid.cellAt((width >> 1) + dx, height >> 1), 1, watch);
  keepLargestRegion(grid, watch);
  return grid;
}

/** Splits the map in two, again and again, puts a hall in each part, and joins the halves of every split. */
export function dungeon(width: number, height: number, random: Random, watch: Watch): Grid {
  const grid = solidGrid('dungeon', width, height, watch);
  const dig = (from: Point, to: Point): void => {
    for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) set(grid, grid.cellAt(x, y), 1, watch);
    }
  };
  /** Returns a point in each of the part's halls. Cuts fall in the middle third, so the recursion stays shallow. */
  function fill(x: number, y: number, wide: number, high: number): Point[] {
    if (Math.max(wide, high) < 2 * LEAST_PART) {
      const side = (room: number): number => Math.max(2, (room >> 1) + random.below(room - (room >> 1)));
      const [hallWidth, hallHeight] = [side(wide), side(high)];
      const corner = { x: x + random.below(wide - hallWidth), y: y + random.below(high - hallHeight) };
      dig(corner, { x: corner.x + hallWidth - 1, y: corner.y + hallHeight - 1 });
      return [{ x: corner.x + (hallWidth >> 1), y: corner.y + (hallHeight >> 1) }];
    }
    const length = Math.max(wide, high);
    const least = Math.max(LEAST_PART, Math.floor(length / 3));
    const cut = least + random.below(length - 2 * least + 1);
    const halves =
      wide > high
        ? [fill(x, y, cut, high), fill(x + cut, y, wide - cut, high)]
        : [fill(x, y, wide, cut), fill(x, y + cut, wide, high - cut)];
    const gate = wide > high ? { x: x + cut, y: y + random.below(high) } : { x: x + random.below(wide), y: y + cut };
    const distance = (point: Point): number => Math.abs(point.x - gate.x) + Math.abs(point.y - gate.y);
    const [from, to] = halves.map((halls) =>
      halls.reduce((best, hall) => (distance(hall) < distance(best) ? hall : best)),
    );
    dig(from, { x: to.x, y: from.y });
    dig({ x: to.x, y: from.y }, to);
    return halves[0].concat(halves[1]);
  }
  fill(1, 1, width - 1, height - 1);
  return grid;
}
