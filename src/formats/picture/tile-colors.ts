// The colours of the tiles of a lattice, and the two that fill a map.
import type { Box } from './boxes.js';
import type { Channels, Color } from './colors.js';
import { percentile } from './histogram.js';

export interface Tile {
  /** The mean colour of its middle. */
  readonly color: Color;
  /** How far the pixels of its middle are from that, on average. */
  readonly roughness: number;
}

export interface Palette {
  readonly colors: readonly [Color, Color];
  /** A tile that is farther than this from both colours has neither. */
  readonly tolerance: number;
}

const MOST_SAMPLES_ACROSS = 12;
const MOST_TILES_COMPARED = 400;
const MOST_COLORS = 5;
const MIN_COLOR_DIFFERENCE = 16;
const CLEAR_DIFFERENCE = 100;

export function colorDistance(a: Color, b: Color): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function tileIn([red, green, blue]: Channels, box: Box): Tile {
  const step = 1 + Math.floor((box.right - box.left) / MOST_SAMPLES_ACROSS);
  const samples: Color[] = [];
  for (let y = box.top; y <= box.bottom; y += step) {
    for (let at = y * red.width + box.left; at <= y * red.width + box.right; at += step) {
      samples.push([red.values[at], green.values[at], blue.values[at]]);
    }
  }
  const color = meanOf(samples);
  const roughness = samples.reduce((sum, sample) => sum + colorDistance(sample, color), 0) / samples.length;
  return { color, roughness };
}

function meanOf(colors: readonly Color[]): Color {
  return [0, 1, 2].map((channel) => colors.reduce((sum, color) => sum + color[channel], 0) / colors.length);
}

/** Of the common colours, the two that stand side by side most often. `colors` are those of rows of `width` tiles. */
export function paletteOf(colors: readonly Color[], width: number): Palette | undefined {
  const modes = commonColors(colors);
  const nearest = colors.map((color) => nearestOf(modes, color));
  const meetings = modes.map(() => modes.map(() => 0));
  for (const [at, mode] of nearest.entries()) {
    if (at % width > 0) meetings[mode][nearest[at - 1]]++;
    if (at >= width) meetings[mode][nearest[at - width]]++;
  }
  const pairs = modes.flatMap((_, a) => modes.slice(0, a).map((_, b) => [a, b]));
  // Two shades of one colour also meet often.
  const weightOf = ([a, b]: number[]): number =>
    (meetings[a][b] + meetings[b][a]) * Math.min(CLEAR_DIFFERENCE, colorDistance(modes[a], modes[b])) ** 2;
  const [pair] = pairs.sort((a, b) => weightOf(b) - weightOf(a));
  if (!pair) return undefined;
  const [first, second] = pair.map((mode) => modes[mode]);
  const difference = colorDistance(first, second);
  const misses = colors.map((color) => Math.min(colorDistance(color, first), colorDistance(color, second)));
  const usualMiss = percentile(
    misses.filter((miss) => miss < 0.3 * difference),
    0.8,
  );
  return {
    colors: [first, second],
    tolerance: Math.min(0.45 * difference, Math.max(10, 0.1 * difference, 4 * usualMiss)),
  };
}

function nearestOf(modes: readonly Color[], color: Color): number {
  const distances = modes.map((mode) => colorDistance(mode, color));
  return distances.indexOf(Math.min(...distances));
}

/** The commonest colour, the commonest of those that are unlike it, and so on. */
function commonColors(all: readonly Color[]): Color[] {
  const stride = Math.ceil(all.length / MOST_TILES_COMPARED) | 1;
  let rest = all.filter((_, index) => index % stride === 0);
  const modes: Color[] = [];
  while (rest.length > 2 && modes.length < MOST_COLORS) {
    const mode = commonestOf(rest, MIN_COLOR_DIFFERENCE);
    modes.push(mode);
    rest = rest.filter((color) => colorDistance(color, mode) > 1.5 * MIN_COLOR_DIFFERENCE);
  }
  return modes;
}

/** The median of the largest group of colours that lie within `radius` of one of them. */
function commonestOf(colors: readonly Color[], radius: number): Color {
  const groups = colors.map((centre) => colors.filter((color) => colorDistance(color, centre) <= radius));
  const largest = groups.reduce((a, b) => (b.length > a.length ? b : a));
  return [0, 1, 2].map((channel) =>
    percentile(
      largest.map((color) => color[channel]),
      0.5,
    ),
  );
}
