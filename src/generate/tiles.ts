// Tile maps for games. Each is one connected region inside a closed border.
import { MazeError } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { Point, Size } from '../core/point.js';
import type { Random } from '../core/random.js';
import { Space } from '../core/space.js';
import { BUILD, CARVE } from '../core/trace.js';
import { generateErrors } from '../messages/en/generate.js';
import { labelRegions, largestRegion } from '../search/regions.js';
import type { Observer } from './carver.js';

const SMOOTHINGS = 4;
const LEAST_SIDE = 5;
/** A part of a dungeon is split until its sides are below twice this. */
const LEAST_PART = 7;

function solidGrid(generator: string, width: number, height: number, { trace }: Observer): Grid {
  if (Math.min(width, height) < LEAST_SIDE) {
    throw new MazeError('invalid-option', generateErrors.tooSmall({ generator, side: LEAST_SIDE }));
  }
  const grid = new Grid(width, height);
  grid.open.fill(0);
  trace?.begin(grid.stride);
  return grid;
}

function setCell(grid: Grid, cell: number, open: number, { trace }: Observer): void {
  if (grid.open[cell] !== open) trace?.record(open ? CARVE : BUILD, cell, 0);
  grid.open[cell] = open;
}

/** Walls in every region but the largest. */
function keepLargestRegion(grid: Grid, observer: Observer): void {
  const { labels, sizes } = labelRegions(new Space(grid));
  const largest = largestRegion(sizes);
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== largest + 1) setCell(grid, cell, 0, observer);
}

/** A cellular automaton: noise, in which each cell then follows the majority of the nine round it, a few times over. */
export function caves(width: number, height: number, density: number, random: Random, observer: Observer): Grid {
  const grid = solidGrid('caves', width, height, observer);
  for (let round = 0; round <= SMOOTHINGS; round++) {
    if (round === 0) scatterRock(grid, density, random, observer);
    else smooth(grid, observer);
    observer.onProgress?.((round + 1) / (SMOOTHINGS + 2));
  }
  // However dense the rock, there is somewhere to stand.
  if (!grid.open.includes(1)) {
    const middle = grid.cellAt(width >> 1, height >> 1);
    setCell(grid, middle, 1, observer);
    setCell(grid, middle + 1, 1, observer);
  }
  keepLargestRegion(grid, observer);
  return grid;
}

function scatterRock(grid: Grid, density: number, random: Random, observer: Observer): void {
  for (let y = 1; y < grid.height - 1; y++) {
    const end = grid.cellAt(grid.width - 1, y);
    for (let cell = grid.cellAt(1, y); cell < end; cell++) {
      setCell(grid, cell, Number(random.fraction() >= density), observer);
    }
  }
}

function smooth(grid: Grid, observer: Observer): void {
  const { stride } = grid;
  // Every count reads `before`, so no cell sees a change of this round.
  const before = grid.open.slice();
  for (let y = 1; y < grid.height - 1; y++) {
    const end = grid.cellAt(grid.width - 1, y);
    for (let cell = grid.cellAt(1, y); cell < end; cell++) {
      const openCount =
        openInColumn(before, cell - 1, stride) +
        openInColumn(before, cell, stride) +
        openInColumn(before, cell + 1, stride);
      setCell(grid, cell, Number(openCount >= 5), observer);
    }
  }
}

function openInColumn(open: Uint8Array, cell: number, stride: number): number {
  return open[cell - stride] + open[cell] + open[cell + stride];
}

/** A rectangle of a dungeon, by its top-left cell. */
type Part = Point & Size;

/** Binary space partitioning: splits the map again and again, puts a hall in each part, and joins each pair of halves. */
export function dungeon(width: number, height: number, random: Random, observer: Observer): Grid {
  const grid = solidGrid('dungeon', width, height, observer);

  function dig(from: Point, to: Point): void {
    for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
        setCell(grid, grid.cellAt(x, y), 1, observer);
      }
    }
  }

  /** Returns the hall's middle. */
  function digHall(part: Part): Point {
    const hallWidth = hallSide(part.width, random);
    const hallHeight = hallSide(part.height, random);
    const x = part.x + random.below(part.width - hallWidth);
    const y = part.y + random.below(part.height - hallHeight);
    dig({ x, y }, { x: x + hallWidth - 1, y: y + hallHeight - 1 });
    return { x: x + (hallWidth >> 1), y: y + (hallHeight >> 1) };
  }

  /** Returns a point in each of the part's halls. Cuts fall in the middle third, so the recursion stays shallow. */
  function fill(part: Part): Point[] {
    if (Math.max(part.width, part.height) < 2 * LEAST_PART) return [digHall(part)];
    const [first, second] = split(part, random);
    const firstHalls = fill(first);
    const secondHalls = fill(second);
    const onCut =
      second.x > first.x
        ? { x: second.x, y: part.y + random.below(part.height) }
        : { x: part.x + random.below(part.width), y: second.y };
    const from = nearestTo(onCut, firstHalls);
    const to = nearestTo(onCut, secondHalls);
    const bend = { x: to.x, y: from.y };
    dig(from, bend);
    dig(bend, to);
    return firstHalls.concat(secondHalls);
  }

  fill({ x: 1, y: 1, width: width - 1, height: height - 1 });
  return grid;
}

/** At least half of its part's side, and less than all of it. */
function hallSide(partSide: number, random: Random): number {
  const half = partSide >> 1;
  return Math.max(2, half + random.below(partSide - half));
}

/** Cuts across the longer side. */
function split(part: Part, random: Random): [Part, Part] {
  const { x, y, width, height } = part;
  const length = Math.max(width, height);
  const least = Math.max(LEAST_PART, Math.floor(length / 3));
  const cut = least + random.below(length - 2 * least + 1);
  if (width > height) {
    return [
      { x, y, width: cut, height },
      { x: x + cut, y, width: width - cut, height },
    ];
  }
  return [
    { x, y, width, height: cut },
    { x, y: y + cut, width, height: height - cut },
  ];
}

function nearestTo(target: Point, points: readonly Point[]): Point {
  const distance = ({ x, y }: Point): number => Math.abs(x - target.x) + Math.abs(y - target.y);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}
