import { type Blob, extentOf, findBlobs } from './blobs.js';
import { type Channels, type Color, colorAt, hueOf, NO_HUE } from './colors.js';
import type { Ink } from './ink.js';
import type { Mark } from './marks.js';
import { makePlane, type Plane, sizeOf } from './planes.js';

export interface Dot extends Mark {
  readonly blob: Blob;
  readonly color: Color;
}

/** The colour wheel is cut into this many sectors, numbered from 1. Sector 0 is grey. */
const SECTORS = 24;
/** A hue with more than this share of the picture in shapes that are no dots is that of the walls or the paper. */
const BACKGROUND_SHARE = 0.012;
const MAX_DOTS = 16;
const MIN_DOT_AREA = 7;
/** How far a colour may lie from the blends of paper and dot, and still be the dot's rim. */
const RIM_TOLERANCE = 56;
/** A pixel with less ink than this is bare paper. */
const BARE_PAPER = 40;

/** Compact patches in a colour that the walls and the paper do not have. */
export function findDots(channels: Channels): Dot[] {
  const sectors = hueSectors(channels);
  const isBackground = backgroundSectors(sectors);
  // A dot may touch a coloured wall, so it is looked for without the wall's hues.
  const mask = sectors.values.map((sector) => Number(sector > 0 && !isBackground[sector]));
  const { labels, list } = findBlobs(makePlane(sectors, mask), 8);

  const compact = [...list.entries()].filter(([, blob]) => blob.area >= MIN_DOT_AREA && isCompact(blob, sectors));
  const largestFirst = compact.sort(([, a], [, b]) => b.area - a.area).slice(0, MAX_DOTS);
  const dots: Dot[] = [];
  for (const [label, blob] of largestFirst) {
    const [, largest] = largestFirst[0];
    if (blob.area * 5 < largest.area) break;
    const color = channels.map((channel) => meanOfBlob(channel, labels, label, blob));
    const hue = hueOf(color[0], color[1], color[2]);
    if (hue === NO_HUE) continue;
    dots.push({ x: (blob.left + blob.right) >> 1, y: (blob.top + blob.bottom) >> 1, hue, blob, color });
  }
  return dots;
}

function hueSectors(channels: Channels): Plane {
  const [red, green, blue] = channels.map(({ values }) => values);
  const sectors = makePlane(channels[0]);
  for (let at = 0; at < red.length; at++) {
    const hue = hueOf(red[at], green[at], blue[at]);
    if (hue !== NO_HUE) sectors.values[at] = 1 + Math.floor((hue * SECTORS) / 360);
  }
  return sectors;
}

/** For each sector, whether it is the hue of the walls or the paper. */
function backgroundSectors(sectors: Plane): boolean[] {
  const { values } = sectors;
  const isColored = values.map((sector) => Number(sector > 0));
  const { labels, list } = findBlobs(makePlane(sectors, isColored), 8);
  const mayBeDot = list.map((blob) => isCompact(blob, sectors));
  const areas = new Float64Array(SECTORS + 1);
  for (let at = 0; at < values.length; at++) {
    if (values[at] > 0 && !mayBeDot[labels[at]]) areas[values[at]]++;
  }
  return Array.from(areas, (area, sector) => {
    const previous = sector > 1 ? sector - 1 : SECTORS;
    const next = sector < SECTORS ? sector + 1 : 1;
    return areas[previous] + area + areas[next] > BACKGROUND_SHARE * values.length;
  });
}

function isCompact(blob: Blob, picture: Plane): boolean {
  const { width, height } = sizeOf(blob);
  // A whole room of a small maze may be coloured.
  const isSmall = extentOf(blob) <= Math.min(picture.width, picture.height) / 3.5;
  const isRound = extentOf(blob) <= 2.2 * Math.min(width, height);
  const isFilled = blob.area >= 0.42 * width * height;
  return isSmall && isRound && isFilled;
}

export function meanOfBlob({ width, values }: Plane, labels: Int32Array, label: number, blob: Blob): number {
  let sum = 0;
  for (let y = blob.top; y <= blob.bottom; y++) {
    for (let at = y * width + blob.left; at <= y * width + blob.right; at++) {
      if (labels[at] === label) sum += values[at];
    }
  }
  return sum / blob.area;
}

/** Takes a dot out of the ink, but not a wall that it touches. */
export function eraseDot(ink: Ink, channels: Channels, dot: Dot): void {
  const { width, height, values } = ink.plane;
  const { blob } = dot;
  const paper = paperBeside(blob, ink, channels);
  const coreRadius = 0.36 * Math.min(blob.right - blob.left, blob.bottom - blob.top);
  const rim = 2 + (extentOf(blob) >> 3);
  for (let y = Math.max(0, blob.top - rim); y <= Math.min(height - 1, blob.bottom + rim); y++) {
    for (let x = Math.max(0, blob.left - rim); x <= Math.min(width - 1, blob.right + rim); x++) {
      const at = y * width + x;
      const isCore = Math.hypot(x - dot.x, y - dot.y) < coreRadius;
      if (isCore || distanceToBlends(colorAt(channels, at), paper, dot.color) < RIM_TOLERANCE) values[at] = 0;
    }
  }
}

/** In shadow the paper is darker than where it is well lit, so its colour is taken from a corner of the blob's box. */
function paperBeside({ left, top, right, bottom }: Blob, { plane, paper }: Ink, channels: Channels): Color {
  const { width, values } = plane;
  const corners = [top * width + left, top * width + right, bottom * width + left, bottom * width + right];
  const barest = corners.reduce((best, at) => (values[at] < values[best] ? at : best));
  return values[barest] < BARE_PAPER ? colorAt(channels, barest) : paper;
}

/** How far a colour lies from the line that runs from the paper's colour to a little beyond the dot's. */
function distanceToBlends(color: Color, paper: Color, dot: Color): number {
  const direction = subtract(dot, paper);
  const offset = subtract(color, paper);
  const projection = dotProduct(offset, direction) / dotProduct(direction, direction);
  const share = Math.max(0, Math.min(1.25, projection));
  const nearest = direction.map((value) => share * value);
  return Math.hypot(...subtract(offset, nearest));
}

function subtract(a: Color, b: Color): Color {
  return a.map((value, index) => value - b[index]);
}

function dotProduct(a: Color, b: Color): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}
