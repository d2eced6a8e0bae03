import type { Channels } from './colors.js';
import { countBetween, type Histogram, histogramOf, otsuMeans, quantile } from './histogram.js';
import { blur, closing, dilation, makePlane, middlePart, type Plane } from './planes.js';

export interface Ink {
  /** How much darker than the paper round it each pixel is: 0 for paper, 255 for black. */
  readonly plane: Plane;
  /** The usual value on a wall. */
  readonly wallTone: number;
  /** A value that bare paper hardly ever reaches. */
  readonly noiseTone: number;
  /** The colour of the paper where it is well lit. */
  readonly paper: readonly number[];
  /** If so, the picture was measured as its negative. */
  readonly isLightOnDark: boolean;
}

/** A channel in which the paper is darker than this says little about ink. */
const MIN_USEFUL_PAPER = 90;
/** Ink is measured against paper that is at least this share as bright as the best lit. */
const DIMMEST_PAPER = 0.5;
/** The share of the light that is left in a shadow, at least. */
const DEEPEST_SHADOW = 0.3;
/** A picture with more noise than this is blurred first. */
const MAX_NOISE = 5;

/** Measures ink against the paper beside it, so that shadows and uneven light drop out. */
export function inkOf(channels: Channels, isLightOnDark: boolean): Ink {
  // An exclusive or with 255 gives the negative of a value.
  const negation = isLightOnDark ? 255 : 0;
  const paper = paperColor(channels.map(middlePart), negation);
  const sharpTones = tonesOf(channels, paper, negation);
  const tones = noiseOf(sharpTones) > MAX_NOISE ? blur(sharpTones) : sharpTones;
  const plane = darkness(tones, backgroundOf(tones));

  const counts = histogramOf(plane.values);
  const { low, high } = otsuMeans(counts);
  return { plane, wallTone: high, noiseTone: noiseToneOf(counts, (low + high) / 2), paper, isLightOnDark };
}

/** The median colour of the brightest quarter of the picture. */
function paperColor(channels: readonly Plane[], negation: number): number[] {
  const [red, green, blue] = channels.map(({ values }) => values);
  const brightness = red.map((_, at) => ((red[at] + green[at] + blue[at]) / 3) ^ negation);
  const upperQuartile = quantile(histogramOf(brightness), 0.75);
  return channels.map(({ values }) => {
    const counts = new Float64Array(256);
    for (let at = 0; at < values.length; at++) {
      if (brightness[at] >= upperQuartile) counts[values[at]]++;
    }
    return quantile(counts, 0.5);
  });
}

/** One tone, in which ink of any colour is dark: the channel that is lowest against the paper's colour. */
function tonesOf(channels: Channels, paper: readonly number[], negation: number): Plane {
  const paperLevels = paper.map((value) => value ^ negation);
  const brightest = Math.max(1, ...paperLevels);
  const tones = new Uint8Array(channels[0].values.length).fill(255);
  for (const [index, { values }] of channels.entries()) {
    const paperLevel = paperLevels[index];
    if (paperLevel < Math.min(MIN_USEFUL_PAPER, 0.6 * brightest)) continue;
    for (let at = 0; at < values.length; at++) {
      const balanced = ((values[at] ^ negation) * brightest) / paperLevel;
      tones[at] = Math.min(tones[at], balanced);
    }
  }
  return makePlane(channels[0], tones);
}

/** The usual difference between pixels two apart, most of which are both paper or both ink. */
function noiseOf({ values }: Plane): number {
  const differences = values.map((value, at) => Math.abs(value - (values[at + 2] ?? value)));
  return quantile(histogramOf(differences), 0.4);
}

/** The tone of the paper under the ink. */
function backgroundOf(tones: Plane): Plane {
  // A rough first pass finds how thick the walls are. The second wipes out just that much, and so keeps shadows.
  const blurred = blur(tones);
  const roughRadius = Math.max(4, Math.min(tones.width, tones.height) >> 3);
  const roughInk = darkness(tones, closing(blurred, roughRadius));
  const wallDarkness = otsuMeans(histogramOf(roughInk.values)).high;
  const background = closing(blurred, 3 + 2 * strokeThickness(roughInk, wallDarkness / 2));

  // Under even light, a dark patch is solid wall and not shadow. The light is even if all is like paper or like ink.
  const counts = histogramOf(background.values);
  const litTone = quantile(counts, 0.9);
  const inkTone = litTone * (1 - wallDarkness / 255);
  const shadowArea = countBetween(counts, inkTone + 0.06 * litTone, 0.92 * litTone);
  const isEvenlyLit = shadowArea < 0.02 * tones.values.length;
  if (isEvenlyLit) return makePlane(background, background.values.fill(litTone));

  // Shadows fade in. What is far darker than the paper close by is solid, and is measured against that paper.
  const beside = dilation(background, roughRadius).values;
  return makePlane(
    background,
    background.values.map((tone, at) => (tone < DEEPEST_SHADOW * beside[at] ? beside[at] : tone)),
  );
}

function darkness(tones: Plane, background: Plane): Plane {
  // In deep shadow, grain would pass for ink.
  const dimmest = Math.max(1, DIMMEST_PAPER * quantile(histogramOf(background.values), 0.9));
  const plane = makePlane(tones);
  for (let at = 0; at < plane.values.length; at++) {
    const paperTone = background.values[at];
    plane.values[at] = Math.max(0, (255 * (paperTone - tones.values[at])) / Math.max(dimmest, paperTone));
  }
  return plane;
}

/** The median length of a run of ink along a row. */
export function strokeThickness({ values }: Plane, threshold: number): number {
  const counts = new Float64Array(256);
  let runLength = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] > threshold) {
      runLength++;
    } else if (runLength > 0) {
      counts[Math.min(255, runLength)]++;
      runLength = 0;
    }
  }
  return quantile(counts, 0.5);
}

/** Four standard deviations above the median of bare paper, which is whatever lies below `threshold`. */
function noiseToneOf(counts: Histogram, threshold: number): number {
  const paperCounts = counts.map((count, value) => (value < threshold ? count : 0));
  const median = quantile(paperCounts, 0.5);
  const deviation = median - quantile(paperCounts, 0.16);
  return median + 4 * deviation;
}
