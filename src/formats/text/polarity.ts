// Tells which of the two symbols that fill a map is the wall.
import { distanceBetween, type Point, type Size } from '../../core/point.js';
import { type Census, type Tally, tallyAt } from './census.js';
import { SURELY_FLOOR, wallnessOf } from './usual.js';

export interface Polarity {
  readonly wall: Tally;
  readonly floor: Tally;
}

/** A symbol is the border if it has this share of the edge. */
const BORDER_SHARE = 0.8;
/** Usual meanings that differ by no more than this, like those of 0 and 1, give way to a route between the ends. */
const WEAK_DIFFERENCE = 2;
/** A usual wall with less of the map than this is an obstacle in an open field, and no passage. */
const LEAST_PASSAGE_SHARE = 0.15;

/** What the rules go by. */
interface Evidence {
  readonly census: Census;
  readonly ends: readonly Point[];
  /** The two readings, and by how much the first is more usual. */
  readonly usual: Polarity;
  readonly opposite: Polarity;
  readonly difference: number;
}

/** Each gives a reading, or undefined if it does not apply. The manual lists them in the same order. */
const RULES = [blankIsFloor, borderIsWall, clearUsualMeaning, readingThatJoinsEnds, weakUsualMeaning];

/** The first rule that applies decides. Undefined if none does. */
export function choosePolarity(census: Census, pair: readonly Tally[], ends: readonly Point[]): Polarity | undefined {
  const [usual, opposite] = readingsOf(pair);
  const evidence = { census, ends, usual, opposite, difference: differenceOf(usual) };
  for (const rule of RULES) {
    const reading = rule(evidence);
    if (reading) return reading;
  }
  return undefined;
}

function blankIsFloor({ usual, difference }: Evidence): Polarity | undefined {
  return difference > 0 && wallnessOf(usual.floor.symbol) <= SURELY_FLOOR ? usual : undefined;
}

/** A border of a usual floor may be open ground, unless the other symbol makes a route inside it. */
function borderIsWall({ census, ends, usual, opposite, difference }: Evidence): Polarity | undefined {
  if (isBorder(census, usual.wall) && (difference > 0 || ends.length < 2)) return usual;
  if (difference === 0 && ends.length < 2 && isBorder(census, opposite.wall)) return opposite;
  const leastShare = difference > 0 ? LEAST_PASSAGE_SHARE : 0;
  return [usual, opposite].find((reading) => enclosesRoute(census, reading, ends, leastShare));
}

function clearUsualMeaning({ usual, difference }: Evidence): Polarity | undefined {
  return difference > WEAK_DIFFERENCE ? usual : undefined;
}

/** Corners stand in for missing ends. A usual reading may need diagonal moves. */
function readingThatJoinsEnds({ census, ends, usual, opposite, difference }: Evidence): Polarity | undefined {
  const { width, height } = census.grid;
  const corners = [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ];
  const [from, to] = [...ends, ...corners.slice(ends.length)];
  if (difference > 0 && joins(census, usual.floor, ends, from, to, true)) return usual;
  const joining = [usual, opposite].filter(({ floor }) => joins(census, floor, ends, from, to));
  return joining.length === 1 ? joining[0] : undefined;
}

function weakUsualMeaning({ usual, difference }: Evidence): Polarity | undefined {
  return difference > 0 ? usual : undefined;
}

/** Both ways to read a pair, the more usual first. */
export function readingsOf([first, second]: readonly Tally[]): Polarity[] {
  const readings = [
    { wall: first, floor: second },
    { wall: second, floor: first },
  ];
  return readings.sort((a, b) => differenceOf(b) - differenceOf(a));
}

function differenceOf({ wall, floor }: Polarity): number {
  // Programs write 255 for white floor as often as for an occupied cell.
  if (wall.symbol === '255' || floor.symbol === '255') return 0;
  return wallnessOf(wall.symbol) - wallnessOf(floor.symbol);
}

/** The cells of the edge, or of the ring `inset` cells inside it, in reading order. */
export function ringOf({ width, height }: Size, inset: number = 0): Point[] {
  const ring: Point[] = [];
  for (let y = inset; y < height - inset; y++) {
    const isWholeRow = y === inset || y === height - 1 - inset;
    const step = isWholeRow ? 1 : Math.max(1, width - 1 - 2 * inset);
    for (let x = inset; x < width - inset; x += step) ring.push({ x, y });
  }
  return ring;
}

export function isBorder(census: Census, tally: Tally, inset: number = 0): boolean {
  const { width, height } = census.grid;
  if (Math.min(width, height) < 3 + 2 * inset) return false;
  const ring = ringOf(census.grid, inset);
  return ring.filter((point) => tallyAt(census, point) === tally).length >= BORDER_SHARE * ring.length;
}

/** The cells of the edge that are not this symbol. */
export function gapsIn(census: Census, wall: Tally): Point[] {
  return ringOf(census.grid).filter((point) => tallyAt(census, point) !== wall);
}

/** Whether the wall is the border, and the floor joins the ends, or else the gaps in the border. */
export function enclosesRoute(census: Census, reading: Polarity, ends: readonly Point[], leastShare: number): boolean {
  const { grid } = census;
  const { wall, floor } = reading;
  if (floor.count < leastShare * grid.width * grid.height || !isBorder(census, wall)) return false;
  const gaps = gapsIn(census, wall).filter((point) => tallyAt(census, point) === floor);
  const [from, to] = ends.length >= 2 ? ends : [ends[0] ?? gaps[0], gaps.at(-1)];
  return !!to && distanceBetween(from, to) > 1 && joins(census, floor, ends, from, to);
}

/** Whether moves lead from one point to another over nothing but a floor and the ends. */
function joins(
  census: Census,
  floor: Tally,
  ends: readonly Point[],
  from: Point,
  to: Point,
  hasDiagonals: boolean = false,
): boolean {
  const { grid, tallies, cells } = census;
  const passable = new Set([floor, ...ends.map((end) => tallyAt(census, end))]);
  const isPassable = [false, ...tallies.map((tally) => passable.has(tally))];
  const { stride } = grid;
  const offsets = [1, -1, stride, -stride, ...(hasDiagonals ? [stride + 1, stride - 1, 1 - stride, -1 - stride] : [])];
  const isSeen = new Uint8Array(cells.length);
  let wave = [grid.cellAt(from.x, from.y)].filter((cell) => isPassable[cells[cell]]);
  // Every cell that has been seen is in this wave, or has had its neighbours seen.
  while (wave.length > 0) {
    const next: number[] = [];
    for (const cell of wave) {
      for (const offset of offsets) {
        if (isSeen[cell + offset] === 1 || !isPassable[cells[cell + offset]]) continue;
        isSeen[cell + offset] = 1;
        next.push(cell + offset);
      }
    }
    wave = next;
  }
  return isSeen[grid.cellAt(to.x, to.y)] === 1;
}
