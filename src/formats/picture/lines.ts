// Reads a maze whose walls are strokes of ink, in stages: channels → ink → strokes → floor → ends.
import { INK, OUTSIDE, PASSAGE, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../../core/pixels.js';
import type { PictureReadOptions } from '../options.js';
import { type Blob, extentOf, maskOf } from './blobs.js';
import { middleOf } from './boxes.js';
import { type Channels, hueDistance, hueOf, lumaOf, NO_HUE } from './colors.js';
import { type Dot, eraseDot, findDots, meanOfBlob } from './dots.js';
import { findDrawnEnds } from './ends.js';
import { closednessOf, type Floor, floorOf, isOutside } from './floor.js';
import { countBetween, histogramOf } from './histogram.js';
import { type Ink, inkOf } from './ink.js';
import type { Mark } from './marks.js';
import { isFarFromAll } from './openings.js';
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
const MOST_THINGS = 40;
const MIN_WALL_TONE = 12;
/** An outline is an outer wall if this share of it is wall. */
const CLOSED = 0.85;
/** A maze with less of its outline closed than this may have no outer wall. */
const MOSTLY_CLOSED = 0.7;
/** With less than this, it has none. */
const HALF_CLOSED = 0.5;
/** With more openings than this, a part of the outer wall may have been left out. */
const MOST_OPENINGS = 4;

/** The ink at one threshold, and the marks in it. */
interface Drawing {
  readonly view: View;
  readonly ink: Ink;
  readonly threshold: number;
  /** The threshold before, at which the picture made less sense. */
  readonly rejectedThreshold: number | undefined;
  readonly strokes: Strokes;
  readonly marks: readonly Mark[];
  readonly dots: readonly Dot[];
  /** Whether thin strokes were wiped out. */
  readonly isThinned: boolean;
  readonly likelihood: number;
  readonly passesOverLines: boolean;
}

/** A series of readings for each polarity, the likelier first. Each goes from the most cautious reading on. */
export function* lineReadings(view: View, options: PictureReadOptions): Iterable<Iterable<Reading>> {
  const { channels } = view;
  const dots = findDots(channels);
  const polarities =
    options.invert === undefined
      ? likelyPolarities(greysIn(channels))
      : [{ isLightOnDark: options.invert, likelihood: 1 }];
  for (const { isLightOnDark, likelihood } of polarities)
    yield readingsOfPolarity(view, dots, isLightOnDark, likelihood, options);
}

function greysIn([red, green, blue]: Channels): Plane {
  return makePlane(
    red,
    red.values.map((value, at) => lumaOf(value, green.values[at], blue.values[at])),
  );
}

function* readingsOfPolarity(
  view: View,
  dots: readonly Dot[],
  isLightOnDark: boolean,
  likelihood: number,
  options: PictureReadOptions,
): Iterable<Reading> {
  const ink = inkOf(view.channels, isLightOnDark);
  if (ink.wallTone < MIN_WALL_TONE) return;
  for (const dot of dots) eraseDot(ink, view.channels, dot);
  const thresholds = options.threshold === undefined ? thresholdsFor(ink) : [options.threshold];
  const foundAt: Mark[][] = [];
  function drawingAt(plane: Plane, index: number): Drawing {
    const threshold = thresholds[index];
    const strokes = strokesAt(plane, threshold);
    const found = marksAmong(strokes, view.channels, ink);
    // A mark that only a higher threshold sets free is a piece of a wall.
    const before = index > 1 ? foundAt[index - 1] : undefined;
    foundAt[index] ??= found;
    const lasting = found.filter((mark) => !before || !isFarFromAll(mark, before, strokes.corridor / 2));
    const marks = [...dots, ...lasting];
    return {
      view,
      ink,
      threshold,
      rejectedThreshold: thresholds[index - 1],
      strokes,
      marks,
      dots,
      isThinned: plane !== ink.plane,
      likelihood,
      passesOverLines: plane !== ink.plane || options.threshold !== undefined,
    };
  }
  const counts = histogramOf(ink.plane.values);
  const middle = (thresholds.length - 1) >> 1;
  if (likelihood <= UNLIKELY) return yield* readingsOf(drawingAt(ink.plane, middle), DISC_RADIUS, MIN_CLEARANCE);
  let usual: Drawing | undefined;
  for (const [index, threshold] of thresholds.entries()) {
    // A threshold that turns hardly any ink gives the same reading.
    if (
      index > 0 &&
      countBetween(counts, thresholds[index - 1], threshold + 1) < 0.002 * countBetween(counts, threshold, 256)
    )
      continue;
    const drawing = drawingAt(ink.plane, index);
    if (index <= middle) usual = drawing;
    yield* readingsOf(drawing, DISC_RADIUS, MIN_CLEARANCE);
  }
  if (!usual) return;
  yield* readingsOf(usual, LARGE_DISC_RADIUS, MIN_CLEARANCE);
  // Beside thick walls, thin strokes are pencil marks, arrows or the lines of the paper.
  const pencilRadius = Math.floor(usual.strokes.thickness / 4);
  if (pencilRadius > 0)
    yield* readingsOf(
      { ...drawingAt(opening(ink.plane, pencilRadius), middle), likelihood: 0.9 * likelihood },
      DISC_RADIUS,
      MIN_CLEARANCE,
    );
  for (const share of [0.5, 0])
    yield* readingsOf({ ...usual, likelihood: 0.9 * likelihood }, DISC_RADIUS, share * MIN_CLEARANCE);
}

function thresholdsFor({ wallTone, noiseTone }: Ink): number[] {
  const lowest = Math.min(noiseTone, 0.6 * wallTone);
  const thresholds = THRESHOLD_SHARES.map((share) => Math.round(Math.max(share * wallTone, lowest)));
  return [...new Set(thresholds)];
}

/** The things that are large and dark enough to be meant, the largest first. */
function marksAmong({ things, blots, blobs, corridor }: Strokes, channels: Channels, ink: Ink): Mark[] {
  const meanOf = (plane: Plane, blob: Blob): number => meanOfBlob(plane, blobs.labels, blobs.list.indexOf(blob), blob);
  const large = things.filter(
    (blob) => blob.area >= (corridor / 6) ** 2 && extentOf(blob) >= Math.max(4, corridor / 5),
  );
  const marks = large
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_THINGS)
    .flatMap((blob) => {
      const [red, green, blue] = channels.map((channel) => meanOf(channel, blob));
      const mark = { ...middleOf(blob), hue: hueOf(red, green, blue) };
      const isPlain =
        mark.hue === NO_HUE || hueDistance(mark.hue, hueOf(ink.paper[0], ink.paper[1], ink.paper[2])) < 15;
      if (!isPlain) return [mark];
      const isClear =
        meanOf(ink.plane, blob) > ink.wallTone / 2 && blob.area * 4 > large[0].area && extentOf(blob) > 0.27 * corridor;
      return isClear ? [{ ...mark, hue: NO_HUE }] : [];
    });
  return [...marks, ...blots.map((blot) => ({ ...blot, hue: NO_HUE }))];
}

/** The reading within the first outline that is an outer wall. If none is, also one in which the maze has no such wall. */
function* readingsOf(drawing: Drawing, discRadius: number, minClearance: number): Iterable<Reading> {
  const { strokes, ink } = drawing;
  const { blobs, clearance, corridor } = strokes;
  if (strokes.walls.size === 0) return;
  const { width, height } = ink.plane;
  const floorWithin = (outside: Plane): Floor => floorOf(outside, clearance, corridor, minClearance * corridor);
  const radius = Math.min(discRadius * corridor + 1, Math.max(width, height) / 2);
  let inner: Floor | undefined;
  let mostClosed = 0;
  for (const structure of structuresOf(strokes, width)) {
    const floor = floorWithin(
      outsideOf(
        makePlane(
          ink.plane,
          maskOf(blobs, (blob) => structure.has(blob)),
        ),
        radius,
        corridor,
      ),
    );
    const closedness = closednessOf(floor);
    const likelihood = Math.min(1, closedness / CLOSED) * (mostClosed > 0 ? 0.9 : 1);
    mostClosed = Math.max(mostClosed, closedness);
    if (closedness < HALF_CLOSED) continue;
    const reading = readingOf(drawing, floor, true, likelihood);
    yield { ...reading, inner };
    if (closedness < CLOSED || reading.openings.length > MOST_OPENINGS) continue;
    if (!drawing.dots.some((dot) => isOutside(floor, dot))) return;
    inner = floor;
  }
  if (mostClosed < MOSTLY_CLOSED && !drawing.isThinned)
    yield readingOf(drawing, floorWithin(makePlane(ink.plane)), false, 0.8);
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
