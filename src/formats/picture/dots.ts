import type { Point } from '../../core/point.js';
import { type Blob, extentOf, findBlobs } from './blobs.js';
import { type Channels, hueOf } from './colors.js';
import type { Ink } from './ink.js';
import { planeLike } from './planes.js';

export interface Mark extends Point {
  readonly hue: number;
}

export interface Dot extends Mark {
  readonly blob: Blob;
  readonly color: readonly number[];
}

const SECTORS = 24;
/** A hue with more than this share of the picture in sprawling shapes is that of the walls or the paper. */
const MOST_SPRAWL = 0.012;
const MOST_DOTS = 16;
/** How far a colour may lie from the blends of paper and dot, and still be the dot's rim. */
const RIM_TOLERANCE = 56;

export function huesApart(a: number, b: number): number {
  return 180 - Math.abs(180 - Math.abs(a - b));
}

function isCompact(blob: Blob, longest: number): boolean {
  const [width, height] = [blob.right - blob.left + 1, blob.bottom - blob.top + 1];
  return extentOf(blob) <= Math.min(longest, 2.2 * Math.min(width, height)) && blob.area >= 0.42 * width * height;
}

/** Compact patches in a colour that the walls and the paper do not have. */
export function findDots(channels: Channels): Dot[] {
  const [red, green, blue] = channels.map(({ values }) => values);
  const { width, height } = channels[0];
  const sectors = red.map((_, at) => Math.floor((hueOf(red[at], green[at], blue[at]) * SECTORS) / 360) + 1);
  const longest = Math.min(width, height) / 5;
  const colored = findBlobs(
    planeLike(
      channels[0],
      sectors.map((sector) => Number(sector > 0)),
    ),
    true,
  );
  const sprawl = new Float64Array(SECTORS + 1);
  const sprawls = colored.list.map((blob) => !isCompact(blob, longest));
  for (let at = 0; at < sectors.length; at++) if (sectors[at] > 0 && sprawls[colored.labels[at]]) sprawl[sectors[at]]++;
  const isTaken = Array.from(
    sprawl,
    (_, sector) =>
      [-1, 0, 1].reduce((sum, by) => sum + sprawl[1 + ((sector - 1 + by + SECTORS) % SECTORS)], 0) >
      MOST_SPRAWL * sectors.length,
  );
  // A dot may touch a coloured wall, so it is looked for again without the wall's hues.
  const { labels, list } = findBlobs(
    planeLike(
      channels[0],
      sectors.map((sector) => Number(sector > 0 && !isTaken[sector])),
    ),
    true,
  );
  const compact = [...list.entries()].filter(([, blob]) => blob.area >= 7 && isCompact(blob, longest));
  const largest = compact.sort(([, a], [, b]) => b.area - a.area).slice(0, MOST_DOTS);
  return largest
    .filter(([, blob]) => blob.area * 5 >= largest[0][1].area)
    .map(([label, blob]) => {
      const sums = [0, 0, 0];
      for (let y = blob.top; y <= blob.bottom; y++) {
        for (let at = y * width + blob.left; at <= y * width + blob.right; at++) {
          if (labels[at] === label) for (const [index, { values }] of channels.entries()) sums[index] += values[at];
        }
      }
      const color = sums.map((sum) => sum / blob.area);
      return {
        x: (blob.left + blob.right) >> 1,
        y: (blob.top + blob.bottom) >> 1,
        hue: hueOf(color[0], color[1], color[2]),
        blob,
        color,
      };
    })
    .filter(({ hue }) => hue >= 0);
}

/** Takes the dots out of the ink, but not a wall that they touch. */
export function eraseDots({ plane, paper }: Ink, channels: Channels, dots: readonly Dot[]): void {
  const { width, height, values } = plane;
  for (const dot of dots) {
    const { blob, color } = dot;
    const rim = 2 + (extentOf(blob) >> 3);
    // In shadow the paper is darker than where it is well lit.
    const corners = [blob.top, blob.bottom].flatMap((y) => [blob.left, blob.right].map((x) => y * width + x));
    const barest = corners.reduce((best, at) => (values[at] < values[best] ? at : best));
    const ground = values[barest] < 40 ? channels.map((channel) => channel.values[barest]) : paper;
    const towardsDot = color.map((value, index) => value - ground[index]);
    const squaredLength = towardsDot.reduce((sum, value) => sum + value * value, 0);
    for (let y = Math.max(0, blob.top - rim); y <= Math.min(height - 1, blob.bottom + rim); y++) {
      for (let x = Math.max(0, blob.left - rim); x <= Math.min(width - 1, blob.right + rim); x++) {
        const offset = channels.map((channel, index) => channel.values[y * width + x] - ground[index]);
        const share = Math.max(
          0,
          Math.min(1.25, offset.reduce((sum, value, index) => sum + value * towardsDot[index], 0) / squaredLength),
        );
        const isCore =
          Math.hypot(x - dot.x, y - dot.y) < 0.36 * Math.min(blob.right - blob.left, blob.bottom - blob.top);
        if (isCore || Math.hypot(...offset.map((value, index) => value - share * towardsDot[index])) < RIM_TOLERANCE)
          values[y * width + x] = 0;
      }
    }
  }
}

export const isGreen = ({ hue }: Mark): boolean => huesApart(hue, 130) <= 55;
export const isRed = ({ hue }: Mark): boolean => huesApart(hue, 355) <= 25;

export function inReadingOrder<Each extends Point>(points: readonly Each[], rowHeight: number): Each[] {
  return points.toSorted((a, b) => (Math.abs(a.y - b.y) < rowHeight ? a.x - b.x : a.y - b.y));
}

/** The start and then the goals, if the colours make that clear: green starts, and red ends. */
export function endsByColor<Each extends Mark>(marks: readonly Each[]): Each[] | undefined {
  const rank = (mark: Mark): number => Number(isRed(mark)) - Number(isGreen(mark));
  if (marks.length === 2) return inReadingOrder(marks, 1).sort((a, b) => rank(a) - rank(b));
  const [greens, reds] = [marks.filter(isGreen), marks.filter(isRed)];
  return greens.length === 1 && reds.length > 0 ? [...greens, ...reds] : undefined;
}
