import type { Channels } from './colors.js';
import { extremes, histogramOf, type Plane, planeLike, quantile, softened, twoClasses } from './planes.js';

export interface Ink {
  /** How much darker than the paper round it each pixel is: 0 for paper, 255 for black. */
  readonly plane: Plane;
  /** The usual value on a wall. */
  readonly wall: number;
  /** A value that bare paper hardly ever reaches. */
  readonly grain: number;
  /** The colour of the paper where it is well lit. */
  readonly paper: readonly number[];
}

/** A channel in which the paper is darker than this says little about ink. */
const LEAST_USEFUL_PAPER = 90;
const MOST_GRAIN_UNSOFTENED = 5;

/** One tone, in which ink of any colour is dark: the channel that is lowest against the paper's colour. */
function tonesOf(channels: Channels, isLight: boolean): { tones: Plane; paper: number[] } {
  const flip = isLight ? 255 : 0;
  const [red, green, blue] = channels.map(({ values }) => values);
  const sums = red.map((_, at) => ((red[at] + green[at] + blue[at]) / 3) ^ flip);
  const bright = quantile(histogramOf(sums), 0.75);
  const paper = [red, green, blue].map((values) => {
    const counts = new Float64Array(256);
    for (let at = 0; at < sums.length; at++) if (sums[at] >= bright) counts[values[at]]++;
    return quantile(counts, 0.5);
  });
  const brightest = Math.max(1, ...paper.map((value) => value ^ flip));
  const tones = planeLike(channels[0]);
  tones.values.fill(255);
  for (const [index, values] of [red, green, blue].entries()) {
    const level = paper[index] ^ flip;
    if (level < Math.min(LEAST_USEFUL_PAPER, 0.6 * brightest)) continue;
    for (let at = 0; at < values.length; at++)
      tones.values[at] = Math.min(tones.values[at], ((values[at] ^ flip) * brightest) / level);
  }
  return { tones, paper };
}

/** The median difference between pixels two apart, most of which are both paper or both ink. */
function grainOf({ values }: Plane): number {
  return quantile(histogramOf(values.map((value, at) => Math.abs(value - (values[at + 2] ?? value)))), 0.4);
}

/** The tone of the paper under the ink: a closing, which wipes out dark things narrower than twice `radius`. */
function paperUnder(tones: Plane, radius: number): Plane {
  return extremes(extremes(softened(tones), radius, 1), radius, -1);
}

function darkening(tones: Plane, paper: Plane): Plane {
  return planeLike(
    tones,
    tones.values.map((tone, at) => Math.max(0, 255 - (255 * tone) / Math.max(1, paper.values[at]))),
  );
}

/** The usual length of a run of ink along a row. */
function thicknessOf({ values }: Plane, threshold: number): number {
  const counts = new Float64Array(256);
  for (let at = 0, run = 0; at < values.length; at++) {
    if (values[at] > threshold) run++;
    else if (run > 0) {
      counts[Math.min(255, run)]++;
      run = 0;
    }
  }
  return quantile(counts, 0.5);
}

/** Measures ink against the paper beside it, so that shadows and uneven light drop out. */
export function inkOf(channels: Channels, isLight: boolean): Ink {
  const measured = tonesOf(channels, isLight);
  const tones = grainOf(measured.tones) > MOST_GRAIN_UNSOFTENED ? softened(measured.tones) : measured.tones;
  const wide = paperUnder(tones, Math.max(4, Math.min(tones.width, tones.height) >> 3));
  const rough = darkening(tones, wide);
  const { high } = twoClasses(histogramOf(rough.values));
  const close = paperUnder(tones, 3 + 2 * thicknessOf(rough, high / 2));

  // Under even light, a dark patch is solid wall and not shadow. The light is even if all paper is like paper or like ink.
  const levels = histogramOf(close.values);
  const lit = quantile(levels, 0.9);
  const inkTone = lit * (1 - high / 255);
  const between = levels.reduce(
    (sum, count, tone) => sum + (tone < 0.92 * lit && tone > inkTone + 0.06 * lit ? count : 0),
    0,
  );
  const isEven = between < 0.02 * tones.values.length;
  const plane = darkening(tones, isEven ? planeLike(tones, close.values.fill(lit)) : close);

  const counts = histogramOf(plane.values);
  const classes = twoClasses(counts);
  const bare = counts.map((count, value) => (value < (classes.low + classes.high) / 2 ? count : 0));
  const [floor, middle] = [quantile(bare, 0.16), quantile(bare, 0.5)];
  return { plane, wall: classes.high, grain: middle + 4 * (middle - floor), paper: measured.paper };
}
