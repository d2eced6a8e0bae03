// Reads a picture in which each pixel is a cell.
import { Grid } from '../../core/grid.js';
import type { Pixels } from '../../core/pixels.js';
import { type Point, samePoint } from '../../core/point.js';
import { borderGaps, borderLength } from '../../maze/border.js';
import { Maze } from '../../maze/maze.js';
import { pictureFileNotes } from '../../messages/en/formats/picture.js';
import type { PictureReadOptions } from '../options.js';
import { makeSource } from '../source.js';
import { findBlobs, largestArea } from './blobs.js';
import { contains, countIn, isSet, planeOf, sidesOf, wholeOf, withMargin } from './boxes.js';
import { hueOf, NO_HUE } from './colors.js';
import { countBetween, histogramOf, otsuMeans, sum } from './histogram.js';
import { endsByColor, inReadingOrder, type Mark } from './marks.js';
import { type Box, makePlane, type Plane, sizeOf } from './planes.js';

/** More pixels of one hue than this are walls or floor, not marks. */
const MAX_MARKS = 8;
/** Nothing can be drawn in a picture this small. */
export const MAX_TINY_SIDE = 32;
/** Of the runs of each tone, more than this share are one pixel long. */
const MIN_SINGLE_SHARE = 0.06;
const MIN_SINGLE_AREA = 0.01;
/** Random noise is chequered at a quarter of the places where its tones meet. */
const DITHERED = 0.55;
/** A floor is of one piece if its largest region has this share of it. */
const ONE_PIECE = 0.8;

/** The rectangle round the walls. */
interface Border {
  readonly openings: readonly Point[];
  /** Whether at least four fifths of it is wall. */
  readonly isWall: boolean;
  /** Where it is, if it is wall and a margin lies round it. */
  readonly insideMargin: Box | undefined;
}

/** Whether a picture has two tones, and both come in runs of a single pixel. */
export function isPixelPerCell(greys: Plane): boolean {
  const { width, height, values } = greys;
  const counts = histogramOf(values);
  const { low, high } = otsuMeans(counts);
  const slack = (high - low) / 5;
  const midtones = countBetween(counts, low + slack, high - slack);
  if (midtones > MAX_MARKS + 0.02 * values.length) return false;
  if (Math.max(width, height) <= MAX_TINY_SIDE) return true;

  const middle = (low + high) / 2;
  const dark = { runs: 0, singles: 0 };
  const light = { runs: 0, singles: 0 };
  let runStart = 0;
  // The pixels from `runStart` up to `at` have one tone, and all the runs before them are counted.
  for (let at = 1; at < values.length; at++) {
    const wasLight = values[at - 1] > middle;
    const isLight = values[at] > middle;
    if (isLight === wasLight) continue;
    const tally = wasLight ? light : dark;
    tally.runs++;
    if (at - runStart === 1) tally.singles++;
    runStart = at;
  }
  // Small print has such runs too, but it has soft edges and covers little of a picture.
  const leastSingles = midtones > MAX_MARKS ? MIN_SINGLE_AREA * values.length : 0;
  const hasSingles = ({ runs, singles }: typeof dark): boolean =>
    singles > Math.max(leastSingles, MIN_SINGLE_SHARE * runs);
  const hasThinTracks =
    Math.max(width, height) <= 2 * MAX_TINY_SIDE && hasSingles(light) && light.singles > dark.singles;
  return hasThinTracks || ([dark, light].every(hasSingles) && !isDithered(greys, middle));
}

/** Whether the tones mostly meet as on a chessboard, which is how a picture of two tones shows grey. */
function isDithered({ width, values }: Plane, middle: number): boolean {
  let mixed = 0;
  let chequered = 0;
  // A sample of the squares of 2×2 pixels is enough.
  for (let at = 0; at < values.length - width - 1; at += 7) {
    const topLeft = values[at] > middle;
    const topRight = values[at + 1] > middle;
    if (topLeft === topRight) continue;
    mixed++;
    if (values[at + width] > middle === topRight && values[at + width + 1] > middle === topLeft) chequered++;
  }
  return mixed > 1000 && chequered > DITHERED * mixed;
}

/** `greys` is overwritten. */
export function readExact(pixels: Pixels, greys: Plane, given: readonly Point[], options: PictureReadOptions): Maze {
  const walls = binarise(greys, options);
  const { width, height, values } = walls;
  const marks = findMarks(pixels);
  const hasDarkFloor = options.invert === undefined && needsDarkFloor(walls, marks, given);
  if (hasDarkFloor) invert(walls);
  const isLightOnDark = options.invert ?? (hasDarkFloor || invertIfLightOnDark(walls));
  for (const { x, y } of marks) values[y * width + x] = 0;

  const grid = Grid.fromFlat(width, height, values);
  const border = findBorder(walls);
  if (border.insideMargin) fillOutside(grid, border.insideMargin);
  const byColor = endsByColor(marks);
  const ends = byColor ?? (hasTwoOpenings(border) ? border.openings : []);
  const endSource = byColor ? 'mark' : 'opening';
  return new Maze(grid, {
    frame: { kind: 'pixels', scale: 1 },
    start: ends[0],
    goals: ends.slice(1),
    source: {
      ...makeSource('picture', pictureFileNotes.pixelPerCell({ isLightOnDark })),
      ends: [endSource, endSource],
      candidates: [...marks.map(({ x, y }) => ({ x, y })), ...border.openings],
    },
  });
}

/** Turns greys, in place, into 1 for a wall and 0 for floor. */
function binarise(greys: Plane, options: PictureReadOptions): Plane {
  const { values } = greys;
  const limit = greyLimit(values, options);
  const wallsAreLight = options.invert ?? false;
  for (let at = 0; at < values.length; at++) {
    const isLight = values[at] > limit;
    values[at] = Number(isLight === wallsAreLight);
  }
  return greys;
}

/** The grey above which a pixel is light. */
function greyLimit(greys: Uint8Array, { threshold, invert }: PictureReadOptions): number {
  const { low, high } = otsuMeans(histogramOf(greys));
  if (threshold !== undefined) return invert ? low + threshold : high - threshold;
  return low === high ? 127 : (low + high) / 2;
}

/** Light is wall if both given ends are dark, or both marks lie in a light edge, and the dark pixels join them. */
function needsDarkFloor(walls: Plane, marks: readonly Mark[], given: readonly Point[]): boolean {
  const whole = wholeOf(walls);
  const ends = given.length > 0 ? given : marks;
  if (ends.length !== 2 || !ends.every((end) => contains(whole, end))) return false;
  const isMark = (point: Point): boolean => marks.some((mark) => samePoint(mark, point));
  const isEdgeLight = sidesOf(whole).every(
    (side) => countIn(side, (point) => isSet(walls, point) && !isMark(point)) === 0,
  );
  const suitsDarkFloor = (end: Point): boolean =>
    isMark(end) ? isEdgeLight && !contains(withMargin(whole, -1), end) : isSet(walls, end);
  if (!ends.every(suitsDarkFloor)) return false;
  const floor = planeOf(whole, (point) => isSet(walls, point) || isMark(point));
  const { labels } = findBlobs(floor, 4);
  const [first, second] = ends.map(({ x, y }) => labels[y * walls.width + x]);
  // Ends that merely missed the passages of an ordinary maze lie on its walls too, but then the light is of one piece.
  const light = findBlobs(
    planeOf(whole, (point) => !isSet(walls, point)),
    4,
  );
  const isLightWhole = largestArea(light) > ONE_PIECE * sum(light.list.map(({ area }) => area));
  return first === second && (isEdgeLight || !isLightWhole);
}

/** Dark is wall, unless only the light pixels make a border with two openings. Returns whether it swapped them. */
function invertIfLightOnDark(walls: Plane): boolean {
  if (Math.min(walls.width, walls.height) <= 8 || hasTwoOpenings(findBorder(walls))) return false;
  invert(walls);
  const border = findBorder(walls);
  // What seems a dark margin may be a closed outer wall, and the openings two walls that touch it. Those never meet.
  if (hasTwoOpenings(border) && (!border.insideMargin || areJoined(walls, border.insideMargin, border.openings)))
    return true;
  invert(walls);
  return false;
}

/** Whether floor leads from one opening to the other without leaving a box. */
function areJoined(walls: Plane, { left, top, right, bottom }: Box, [from, to]: readonly Point[]): boolean {
  const { width, values } = walls;
  const floor = makePlane(walls);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) floor.values[y * width + x] = values[y * width + x] ^ 1;
  }
  const { labels } = findBlobs(floor, 4);
  return labels[from.y * width + from.x] === labels[to.y * width + to.x];
}

function invert({ values }: Plane): void {
  for (let at = 0; at < values.length; at++) values[at] ^= 1;
}

/** The pixels in hues that are rare. */
function findMarks({ width, data }: Pixels): Mark[] {
  const marksByHue = new Map<number, Mark[]>();
  for (let at = 0; at < data.length; at += 4) {
    const isGrey = data[at] === data[at + 1] && data[at] === data[at + 2];
    if (isGrey || data[at + 3] < 128) continue;
    const hue = hueOf(data[at], data[at + 1], data[at + 2]);
    if (hue === NO_HUE) continue;
    const sector = Math.round(hue / 30);
    const marks = marksByHue.get(sector) ?? [];
    if (marks.length > MAX_MARKS) continue;
    const pixel = at / 4;
    marks.push({ x: pixel % width, y: Math.floor(pixel / width), hue });
    marksByHue.set(sector, marks);
  }
  const rareHues = [...marksByHue.values()].filter((marks) => marks.length <= MAX_MARKS);
  return rareHues.flat();
}

/** The smallest box that holds every wall. */
function boxOfWalls({ width, height, values }: Plane): Box {
  let left = width - 1;
  let right = 0;
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    if (!row.includes(1)) continue;
    left = Math.min(left, row.indexOf(1));
    right = Math.max(right, row.lastIndexOf(1));
  }
  const top = Math.floor(values.indexOf(1) / width);
  const bottom = Math.floor(values.lastIndexOf(1) / width);
  return { left, top, right, bottom };
}

function findBorder(walls: Plane): Border {
  const { width, height, values } = walls;
  const wallBox = boxOfWalls(walls);
  const wallSize = sizeOf(wallBox);
  const hasMargin = wallSize.width > 1 && wallSize.height > 1 && wallSize.width * wallSize.height < values.length;
  const box = hasMargin ? wallBox : { left: 0, top: 0, right: width - 1, bottom: height - 1 };

  const isOpen = (x: number, y: number): boolean => values[(box.top + y) * width + box.left + x] === 0;
  const area = { ...sizeOf(box), isOpen };
  const gaps = borderGaps(area);
  const openLength = gaps.reduce((sum, gap) => sum + gap.length, 0);
  const isWall = openLength * 5 <= borderLength(area);
  const middles = gaps.map(({ middle }) => ({ x: box.left + middle.x, y: box.top + middle.y }));
  return { openings: inReadingOrder(middles, 1), isWall, insideMargin: hasMargin && isWall ? box : undefined };
}

function hasTwoOpenings({ openings, isWall }: Border): boolean {
  return isWall && openings.length === 2;
}

/** Makes the margin a wall, so that no route goes round the maze. */
function fillOutside(grid: Grid, { left, top, right, bottom }: Box): void {
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (x < left || x > right || y < top || y > bottom) grid.setWall(x, y);
    }
  }
}
