// Reads a maze whose walls are strokes of ink, in stages: channels → ink → strokes → floor → ends.
import { INK, OUTSIDE, PASSAGE, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../../core/pixels.js';
import type { PictureReadOptions } from '../options.js';
import { type Blob, maskOf } from './blobs.js';
import { contains, middleOf, planeOf, unionOf, wholeOf } from './boxes.js';
import { type Channels, hueOf, lumaOf } from './colors.js';
import { type Dot, eraseDot, findDots, meanOfBlob } from './dots.js';
import { findDrawnEnds } from './ends.js';
import { closednessOf, type Floor, floorOf } from './floor.js';
import { countBetween, histogramOf } from './histogram.js';
import { type Ink, inkOf } from './ink.js';
import type { Mark } from './marks.js';
import { outsideOf } from './outline.js';
import { makePlane, opening, type Plane } from './planes.js';
import { likelyPolarities, UNLIKELY } from './polarity.js';
import type { Reading } from './reading.js';
import { type Strokes, strokesAt } from './strokes.js';
import { structuresOf } from './structure.js';
import type { View } from './view.js';

/** Thresholds to try, as shares of the walls' tone. The lowest comes first, because a missed wall gives a false route. */
const THRESHOLD_SHARES = [0.06, 0.2, 0.36, 0.52, 0.72];
/** A pixel whose tone is within this factor of the threshold is uncertain. */
const THRESHOLD_MARGIN = 1.25;
/** In corridors. A gap narrower than twice this is a crack, unless there is no route without it. */
export const MIN_CLEARANCE = 0.14;
/** Radii of the disc that finds the outline, in corridors. The larger is for wide openings. */
const DISC_RADIUS = 1.2;
const LARGE_DISC_RADIUS = 2.5;
const MIN_WALL_TONE = 12;
/** An outline is an outer wall if this share of it is wall, and is none below the second. */
const CLOSED = 0.85;
const HALF_OPEN = 0.7;

/** The ink at one threshold, and the marks in it. */
interface Drawing {
  readonly view: View;
  readonly ink: Ink;
  readonly threshold: number;
  /** The threshold before, at which the picture made less sense. */
  readonly rejectedThreshold: number | undefined;
  readonly strokes: Strokes;
  readonly marks: readonly Mark[];
  readonly likelihood: number;
  readonly passesOverLines: boolean;
}

/** A series of readings for each polarity, the likelier first. Each goes from the most cautious reading on. */
export function* lineReadings(view: View, options: PictureReadOptions): Iterable<Iterable<Reading>> {
  const { channels } = view;
  const dots = findDots(channels);
  const polarities = options.invert === undefined ? likelyPolarities(greysIn(channels)) : [{ isLightOnDark: options.invert, likelihood: 1 }];
  for (const { isLightOnDark, likelihood } of polarities) yield readingsOfPolarity(view, dots, isLightOnDark, likelihood, options);
}

function greysIn([red, green, blue]: Channels): Plane {
  return makePlane(red, red.values.map((value, at) => lumaOf(value, green.values[at], blue.values[at])));
}

function* readingsOfPolarity(view: View, dots: readonly Dot[], isLightOnDark: boolean, likelihood: number, options: PictureReadOptions): Iterable<Reading> {
  const ink = inkOf(view.channels, isLightOnDark);
  if (ink.wallTone < MIN_WALL_TONE) return;
  for (const dot of dots) eraseDot(ink, view.channels, dot);
  const thresholds = options.threshold === undefined ? thresholdsFor(ink) : [options.threshold];
  function drawingAt(plane: Plane, index: number): Drawing {
    const threshold = thresholds[index];
    const strokes = strokesAt(plane, threshold);
    const marks = [...dots, ...marksAmong(strokes, view.channels)];
    return { view, ink, threshold, rejectedThreshold: thresholds[index - 1], strokes, marks, likelihood, passesOverLines: plane !== ink.plane || options.threshold !== undefined };
  }
  const counts = histogramOf(ink.plane.values);
  const middle = (thresholds.length - 1) >> 1;
  if (likelihood <= UNLIKELY) return yield* readingsOf(drawingAt(ink.plane, middle), DISC_RADIUS, MIN_CLEARANCE);
  let usual: Drawing | undefined;
  for (const [index, threshold] of thresholds.entries()) {
    // A threshold that turns no pixel gives the same reading.
    if (index > 0 && countBetween(counts, thresholds[index - 1], threshold + 1) === 0) continue;
    const drawing = drawingAt(ink.plane, index);
    if (index <= middle) usual = drawing;
    yield* readingsOf(drawing, DISC_RADIUS, MIN_CLEARANCE);
  }
  if (!usual) return;
  yield* readingsOf(usual, LARGE_DISC_RADIUS, MIN_CLEARANCE);
  // Beside thick walls, thin strokes are pencil marks, arrows or the lines of the paper.
  const pencilRadius = Math.floor(usual.strokes.thickness / 4);
  if (pencilRadius > 0) yield* readingsOf({ ...drawingAt(opening(ink.plane, pencilRadius), middle), likelihood: 0.9 * likelihood }, DISC_RADIUS, MIN_CLEARANCE);
  for (const share of [0.5, 0]) yield* readingsOf({ ...usual, likelihood: 0.9 * likelihood }, DISC_RADIUS, share * MIN_CLEARANCE);
}

function thresholdsFor({ wallTone, noiseTone }: Ink): number[] {
  const lowest = Math.min(noiseTone, 0.6 * wallTone);
  const thresholds = THRESHOLD_SHARES.map((share) => Math.round(Math.max(share * wallTone, lowest)));
  return [...new Set(thresholds)];
}

/** The things that are large enough to be meant, the largest first. */
function marksAmong({ things, blobs, corridor }: Strokes, channels: Channels): Mark[] {
  const large = things.filter(({ area }) => area >= (corridor / 6) ** 2).sort((a, b) => b.area - a.area);
  return large.map((blob) => {
    const [red, green, blue] = channels.map((channel) => meanOfBlob(channel, blobs.labels, blobs.list.indexOf(blob), blob));
    return { ...middleOf(blob), hue: hueOf(red, green, blue) };
  });
}

/** The reading within the first outline that is an outer wall. If none is, also one in which the maze has no such wall. */
function* readingsOf(drawing: Drawing, discRadius: number, minClearance: number): Iterable<Reading> {
  const { strokes, ink } = drawing;
  const { blobs, clearance, corridor } = strokes;
  if (strokes.walls.size === 0) return;
  const { width, height } = ink.plane;
  const floorWithin = (outside: Plane): Floor => floorOf(outside, clearance, corridor, minClearance * corridor);
  const radius = Math.min(discRadius * corridor + 1, Math.max(width, height) / 2);
  let best: { floor: Floor; closedness: number } | undefined;
  for (const structure of structuresOf(strokes, width)) {
    const outside = outsideOf(makePlane(ink.plane, maskOf(blobs, (blob) => structure.has(blob))), radius);
    const floor = floorWithin(makePlane(ink.plane, outside));
    const closedness = closednessOf(floor);
    if (!best || closedness > best.closedness) best = { floor, closedness };
    if (closedness >= CLOSED) break;
  }
  if (!best) return;
  if (best.closedness >= 0.5) yield readingOf(drawing, best.floor, true, Math.min(1, best.closedness / CLOSED));
  if (best.closedness < HALF_OPEN) yield readingOf(drawing, floorWithin(makePlane(ink.plane)), false, 0.8);
}

function readingOf(drawing: Drawing, floor: Floor, hasBorder: boolean, likelihood: number): Reading {
  const { view, ink, threshold, marks } = drawing;
  return {
    ...findDrawnEnds(floor, marks, hasBorder),
    kind: 'lines',
    placement: view,
    floor,
    isLightOnDark: ink.isLightOnDark,
    threshold,
    likelihood: drawing.likelihood * likelihood,
    isCautious: drawing.rejectedThreshold === undefined && hasBorder,
    passesOverLines: drawing.passesOverLines,
    classify: () => classifyPixels(drawing, floor),
  };
}

/** What each pixel was taken for, and whether a small change of threshold would turn it. */
function classifyPixels({ ink, threshold, rejectedThreshold }: Drawing, floor: Floor): Uint8Array {
  const open = floor.open.values;
  const { clearance, corridor } = floor;
  const lowerThreshold = rejectedThreshold ?? threshold / THRESHOLD_MARGIN;
  const surePassageTone = Math.min(threshold, Math.max(ink.noiseTone, lowerThreshold));
  const sureWallTone = threshold * THRESHOLD_MARGIN;
  const classes = new Uint8Array(open.length);
  for (let at = 0; at < open.length; at++) {
    const tone = ink.plane.values[at];
    if (open[at]) {
      const isCrack = clearance[at] <= MIN_CLEARANCE * corridor;
      // What is open above the threshold is a thing in the passage.
      classes[at] = isCrack || (tone > surePassageTone && tone <= threshold) ? UNCERTAIN_PASSAGE : PASSAGE;
    } else if (floor.outside[at]) {
      classes[at] = OUTSIDE;
    } else {
      classes[at] = tone > sureWallTone ? INK : UNCERTAIN_WALL;
    }
  }
  return classes;
}
