// Reads a drawn maze in stages: channels → ink → strokes → floor → ends. The last three are tried at several settings.
import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { INK, OUTSIDE, PASSAGE, type Pixels, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../../core/pixels.js';
import { Maze, type MazeSource } from '../../maze/maze.js';
import { pictureFileErrors, pictureFileNotes } from '../../messages/en/formats/picture.js';
import type { Message } from '../../messages/message.js';
import { type Frame, pointOfPlace } from '../../shapes/frame.js';
import type { PictureReadOptions } from '../options.js';
import { makeSource } from '../source.js';
import type { Channels } from './colors.js';
import { type Dot, eraseDot, findDots } from './dots.js';
import { downscale, scaleFor } from './downscale.js';
import { type FoundEnds, findDrawnEnds, SCORE } from './ends.js';
import { type Floor, floorOf, type Strokes, strokesAt } from './floor.js';
import { type Ink, inkOf } from './ink.js';
import type { Plane } from './planes.js';
import { likelyPolarities } from './polarity.js';

/** Thresholds to try, as shares of the walls' tone. The lowest comes first, because a missed wall gives a false route. */
const THRESHOLD_SHARES = [0.06, 0.2, 0.36, 0.52];
/** A pixel whose tone is within this factor of the threshold is uncertain. */
const THRESHOLD_MARGIN = 1.25;
/** In corridors. A gap narrower than twice this is a crack, unless there is no route without it. */
const MIN_CLEARANCE = 0.14;
/** Radii of the disc that finds the outline, in corridors. The larger is for wide openings. */
const DISC_RADIUS = 1.2;
const LARGE_DISC_RADIUS = 2.5;
/** A step beside a wall costs this much more than one in the middle of a passage. */
const WALL_PENALTY = 3;
const MIN_WALL_TONE = 12;
/** A caption close by can make this many false gaps in the outline. */
const MAX_FALSE_GAPS = 2;

/** One way to read a picture. */
interface Hypothesis extends FoundEnds {
  readonly ink: Ink;
  readonly threshold: number;
  /** The threshold before, at which the picture made less sense. */
  readonly rejectedThreshold: number | undefined;
  readonly floor: Floor;
}

/** Reads a maze that is drawn, scanned or photographed. */
export function readDrawn(pixels: Pixels, greys: Plane, backdrop: number, options: PictureReadOptions): Maze {
  const { invert } = options;
  const scale = scaleFor(greys);
  const polarities = invert === undefined ? likelyPolarities(greys) : [invert];
  const best = bestHypothesis(downscale(pixels, backdrop, scale), polarities, options.threshold);
  if (!best) {
    if (invert === undefined) throw new MazeError('empty-file', pictureFileErrors.noWalls());
    throw new MazeError('empty-file', pictureFileErrors.noWallsOfPolarity({ isLightOnDark: invert }));
  }

  const { ink, floor, threshold, ends } = best;
  const frame: Frame = { kind: 'pixels', scale };
  const corridor = floor.strokes.corridor * scale;
  const { isLightOnDark } = ink;
  const source: MazeSource = {
    ...makeSource('picture', pictureFileNotes.drawn({ isLightOnDark, corridor, threshold }), notesOn(best)),
    ends: best.sources,
    candidates: best.candidates.map((cell) => pointOfPlace(frame, floor.open, cell)),
  };
  return new Maze(gridOf(floor), {
    frame,
    diagonal: 'no-corners',
    start: ends[0],
    goals: ends.slice(1),
    source,
    picture: { pixels, corridor, threshold, isLightOnDark, readings: classifyPixels(best), backdrop },
  });
}

/** The first hypothesis whose ends are joined, or else the one with the best score. Undefined if there is no ink. */
function bestHypothesis(
  channels: Channels,
  polarities: readonly boolean[],
  threshold?: number,
): Hypothesis | undefined {
  const dots = findDots(channels);
  let best: Hypothesis | undefined;
  for (const isLightOnDark of polarities) {
    const ink = inkOf(channels, isLightOnDark);
    if (ink.wallTone < MIN_WALL_TONE) continue;
    for (const dot of dots) eraseDot(ink, channels, dot);
    // The less likely polarity must make full sense to be believed.
    const minScore = best ? SCORE.joined : SCORE.noEnds;
    const thresholds = threshold === undefined ? thresholdsFor(ink) : [threshold];
    for (const hypothesis of hypotheses(ink, dots, thresholds)) {
      if (!best || (hypothesis.score > best.score && hypothesis.score >= minScore)) best = hypothesis;
      if (best.score === SCORE.joined) return best;
    }
    if (best && best.score > SCORE.noEnds) break;
  }
  return best;
}

function thresholdsFor({ wallTone, noiseTone }: Ink): number[] {
  const lowest = Math.min(noiseTone, 0.6 * wallTone);
  const thresholds = THRESHOLD_SHARES.map((share) => Math.round(Math.max(share * wallTone, lowest)));
  return [...new Set(thresholds)];
}

/** Ways to read the ink, from the most cautious on. */
function* hypotheses(ink: Ink, dots: readonly Dot[], thresholds: readonly number[]): Iterable<Hypothesis> {
  const strokes: Strokes[] = [];
  function hypothesis(index: number, discRadius: number, minClearance: number): Hypothesis {
    strokes[index] ??= strokesAt(ink.plane, thresholds[index]);
    const floor = floorOf(strokes[index], discRadius, minClearance);
    const ends = findDrawnEnds(floor, dots);
    return { ...ends, ink, floor, threshold: thresholds[index], rejectedThreshold: thresholds[index - 1] };
  }
  for (const index of thresholds.keys()) yield hypothesis(index, DISC_RADIUS, MIN_CLEARANCE);
  const middle = thresholds.length >> 1;
  yield hypothesis(middle, LARGE_DISC_RADIUS, MIN_CLEARANCE);
  yield hypothesis(middle, DISC_RADIUS, 0);
}

/** Cells near a wall are more expensive, so that a route keeps to the middle of a passage. */
function gridOf({ open, strokes }: Floor): Grid {
  const { width, height, values } = open;
  const { clearance, corridor } = strokes;
  const walls = values.map((isOpen) => isOpen ^ 1);
  const grid = Grid.fromFlat(width, height, walls);
  for (let at = 0; at < values.length; at++) {
    if (!values[at]) continue;
    const nearness = Math.max(0, 1 - (2 * clearance[at]) / corridor);
    const penaltyInHalves = Math.round(2 * WALL_PENALTY * nearness);
    grid.setCost(at % width, Math.floor(at / width), 1 + penaltyInHalves / 2);
  }
  return grid;
}

/** What each pixel was taken for, and whether a small change of threshold would turn it. */
function classifyPixels({ ink, floor, threshold, rejectedThreshold }: Hypothesis): Uint8Array {
  const open = floor.open.values;
  const { clearance, corridor } = floor.strokes;
  const lowerThreshold = rejectedThreshold ?? threshold / THRESHOLD_MARGIN;
  const surePassageTone = Math.min(threshold, Math.max(ink.noiseTone, lowerThreshold));
  const sureWallTone = threshold * THRESHOLD_MARGIN;
  const classes = new Uint8Array(open.length);
  for (let at = 0; at < open.length; at++) {
    const tone = ink.plane.values[at];
    if (open[at]) {
      const isCrack = clearance[at] <= MIN_CLEARANCE * corridor;
      classes[at] = isCrack || tone > surePassageTone ? UNCERTAIN_PASSAGE : PASSAGE;
    } else if (floor.outside[at]) {
      classes[at] = OUTSIDE;
    } else {
      classes[at] = tone > sureWallTone ? INK : UNCERTAIN_WALL;
    }
  }
  return classes;
}

function notesOn({ sources, otherGaps }: FoundEnds): Message[] {
  const notes: Message[] = [];
  if (sources?.[1] === 'centre') notes.push(pictureFileNotes.centreIsGoal());
  if (otherGaps > MAX_FALSE_GAPS && sources?.includes('opening')) notes.push(pictureFileNotes.otherGaps());
  return notes;
}
