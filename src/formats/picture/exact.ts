import { Grid } from '../../core/grid.js';
import type { Pixels } from '../../core/pixels.js';
import type { Point } from '../../core/point.js';
import { borderGaps, borderLength } from '../../maze/border.js';
import { Maze } from '../../maze/maze.js';
import { pictureFileNotes } from '../../messages/en/formats/picture.js';
import { makeSource } from '../source.js';
import { hueOf } from './colors.js';
import { endsByColor, inReadingOrder, type Mark } from './dots.js';
import type { PictureReadOptions } from './drawn.js';
import { histogramOf, type Plane, twoClasses } from './planes.js';

/** More coloured pixels than this are walls or floor, not marks. */
const MOST_MARKS = 8;
/** Nothing can be drawn in a picture this small. */
const LONGEST_TINY_SIDE = 32;

/** Whether a picture has two tones, and both come in runs of a single pixel. */
export function isPixelPerCell({ width, height, values }: Plane): boolean {
  const counts = histogramOf(values);
  const { low, high } = twoClasses(counts);
  const slack = (high - low) / 5;
  const between = counts.reduce(
    (sum, count, value) => sum + (value > low + slack && value < high - slack ? count : 0),
    0,
  );
  if (between > MOST_MARKS + 0.02 * values.length) return false;
  if (Math.max(width, height) <= LONGEST_TINY_SIDE) return true;
  const middle = (low + high) / 2;
  const [runs, singles] = [
    [0, 0],
    [0, 0],
  ];
  for (let at = 1, run = 1; at < values.length; at++, run++) {
    const tone = Number(values[at - 1] > middle);
    if (Number(values[at] > middle) === tone) continue;
    runs[tone]++;
    singles[tone] += Number(run === 1);
    run = 0;
  }
  return singles[0] > 0.06 * runs[0] && singles[1] > 0.06 * runs[1];
}

function marksIn({ width, data }: Pixels): Mark[] {
  const byHue = new Map<number, Mark[]>();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === data[at + 1] && data[at] === data[at + 2]) continue;
    const hue = data[at + 3] < 128 ? -1 : hueOf(data[at], data[at + 1], data[at + 2]);
    const marks = byHue.get(Math.round(hue / 30)) ?? [];
    if (hue >= 0 && marks.length <= MOST_MARKS)
      byHue.set(Math.round(hue / 30), [...marks, { x: (at >> 2) % width, y: Math.floor(at / 4 / width), hue }]);
  }
  return [...byHue.values()].filter((marks) => marks.length <= MOST_MARKS).flat();
}

/** The smallest rectangle that holds every wall. */
function boundsOf({ width, height, values }: Plane): { left: number; top: number; right: number; bottom: number } {
  let [left, right] = [width - 1, 0];
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    if (row.includes(1)) [left, right] = [Math.min(left, row.indexOf(1)), Math.max(right, row.lastIndexOf(1))];
  }
  return { left, right, top: Math.floor(values.indexOf(1) / width), bottom: Math.floor(values.lastIndexOf(1) / width) };
}

/** The gaps in the outline of the walls, if they have one, and that outline's bounds if a margin lies round it. */
function survey(plane: Plane): { openings: Point[]; isWalledIn: boolean; margin?: ReturnType<typeof boundsOf> } {
  const { width, height, values } = plane;
  const bounds = boundsOf(plane);
  const hasMargin =
    bounds.right > bounds.left &&
    bounds.bottom > bounds.top &&
    (bounds.right - bounds.left + 1) * (bounds.bottom - bounds.top + 1) < values.length;
  const { left, top, right, bottom } = hasMargin ? bounds : { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  const inner = {
    width: right - left + 1,
    height: bottom - top + 1,
    isOpen: (x: number, y: number) => values[(top + y) * width + left + x] === 0,
  };
  const gaps = borderGaps(inner);
  const isWalledIn = gaps.reduce((sum, gap) => sum + gap.length, 0) * 5 <= borderLength(inner);
  const openings = inReadingOrder(
    gaps.map(({ middle: { x, y } }) => ({ x: x + left, y: y + top })),
    1,
  );
  return { openings, isWalledIn, margin: hasMargin && isWalledIn ? bounds : undefined };
}

/** Reads a picture in which each pixel is a cell. `greys` is used up. */
export function readExact(pixels: Pixels, greys: Plane, { threshold, invert }: PictureReadOptions): Maze {
  const { width, height, values: walls } = greys;
  const { low, high } = twoClasses(histogramOf(walls));
  const limit =
    threshold === undefined ? (low === high ? 127 : (low + high) / 2) : invert ? low + threshold : high - threshold;
  for (let at = 0; at < walls.length; at++) walls[at] = Number(walls[at] > limit === (invert ?? false));
  const turnOver = (): void => {
    for (let at = 0; at < walls.length; at++) walls[at] ^= 1;
  };
  const hasTwoDoors = ({ openings, isWalledIn }: ReturnType<typeof survey>): boolean =>
    isWalledIn && openings.length === 2;
  // Dark is wall, unless only the light pixels make an outline with two openings.
  let isLight = invert ?? false;
  if (invert === undefined && Math.min(width, height) > 8 && !hasTwoDoors(survey(greys))) {
    turnOver();
    isLight = hasTwoDoors(survey(greys));
    if (!isLight) turnOver();
  }
  const marks = marksIn(pixels);
  for (const { x, y } of marks) walls[y * width + x] = 0;

  const grid = Grid.fromFlat(width, height, walls);
  const { openings, isWalledIn, margin } = survey(greys);
  for (let y = 0; margin && y < height; y++) {
    for (let x = 0; x < width; x++)
      if (x < margin.left || x > margin.right || y < margin.top || y > margin.bottom) grid.setWall(x, y);
  }
  const byColor = endsByColor(marks);
  const ends = byColor ?? (isWalledIn && openings.length === 2 ? openings : []);
  const source = byColor ? 'mark' : 'opening';
  return new Maze(grid, {
    frame: { kind: 'pixels', scale: 1 },
    start: ends[0],
    goals: ends.slice(1),
    source: {
      ...makeSource('picture', pictureFileNotes.pixelPerCell({ isLightOnDark: isLight })),
      ends: [source, source],
      candidates: [...marks.map(({ x, y }) => ({ x, y })), ...openings],
    },
  });
}
