import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { INK, OUTSIDE, PASSAGE, type Pixels, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../../core/pixels.js';
import { Maze } from '../../maze/maze.js';
import { pictureFileErrors, pictureFileNotes } from '../../messages/en/formats/picture.js';
import { makeSource } from '../source.js';
import { channelsOf, scaleFor } from './colors.js';
import { type FoundEnds, findDoors, MERIT } from './doors.js';
import { type Dot, eraseDots, findDots } from './dots.js';
import { type Floor, floorOf, type Strokes, strokesAt } from './floor.js';
import { type Ink, inkOf } from './ink.js';
import type { Plane } from './planes.js';
import { polarities } from './polarity.js';

export interface PictureReadOptions {
  /** How far from the paper's tone, from 1 to 254, a pixel must be to count as wall. By default it is chosen. */
  readonly threshold?: number;
  /** Whether the walls are lighter than the paper. By default that is told from the picture. */
  readonly invert?: boolean;
}

/** Thresholds to try, as shares of the walls' tone. The lowest comes first, because a missed wall gives a false route. */
const THRESHOLDS = [0.06, 0.2, 0.36, 0.52];
/** A small change of threshold. */
const DOUBT = 1.25;
/** Gaps narrower than twice this share of a corridor are cracks, unless there is no route without them. */
const BERTH = 0.14;
/** Radii of the disc that finds the outline, in corridors. The larger is for wide openings. */
const REACHES = [1.2, 2.5];
/** A step beside a wall costs this much more than one in the middle of a passage. */
const WALL_SHYNESS = 3;
const FAINTEST_WALL = 12;
/** A caption close by can make this many false gaps in the outline. */
const MOST_DENTS = 2;

interface Trial extends FoundEnds {
  readonly ink: Ink;
  readonly isLight: boolean;
  readonly threshold: number;
  /** The threshold before, at which the picture made less sense. */
  readonly rejected: number | undefined;
  readonly floor: Floor;
}

/** Ways to read the ink, from the most cautious on. */
function* trialsOf(ink: Ink, isLight: boolean, dots: readonly Dot[], given: number | undefined): Iterable<Trial> {
  const chosen = THRESHOLDS.map((share) => Math.round(Math.max(share * ink.wall, Math.min(ink.grain, 0.6 * ink.wall))));
  const thresholds = given === undefined ? [...new Set(chosen)] : [given];
  const trial = (index: number, floor: Floor): Trial => ({
    ...findDoors(floor, dots),
    ink,
    isLight,
    floor,
    threshold: thresholds[index],
    rejected: thresholds[index - 1],
  });
  const strokes: Strokes[] = [];
  for (const [index, threshold] of thresholds.entries()) {
    strokes.push(strokesAt(ink.plane, threshold));
    yield trial(index, floorOf(strokes[index], REACHES[0], BERTH));
  }
  const middle = thresholds.length >> 1;
  yield trial(middle, floorOf(strokes[middle], REACHES[1], BERTH));
  yield trial(middle, floorOf(strokes[middle], REACHES[0], 0));
}

/** Reads a maze that is drawn, scanned or photographed. */
export function readDrawn(
  pixels: Pixels,
  greys: Plane,
  backdrop: number,
  { threshold, invert }: PictureReadOptions,
): Maze {
  const scale = scaleFor(greys);
  const channels = channelsOf(pixels, backdrop, scale);
  const dots = findDots(channels);
  let best: Trial | undefined;
  for (const isLight of invert === undefined ? polarities(greys) : [invert]) {
    const ink = inkOf(channels, isLight);
    if (ink.wall < FAINTEST_WALL) continue;
    eraseDots(ink, channels, dots);
    // The less likely polarity must make full sense to be believed.
    const leastMerit = best ? MERIT.joined : 0;
    for (const trial of trialsOf(ink, isLight, dots, threshold)) {
      if (!best || (trial.merit > best.merit && trial.merit >= leastMerit)) best = trial;
      if (best.merit === MERIT.joined) return mazeOf(best, pixels, backdrop, scale);
    }
    if (best && best.merit > MERIT.unclear) break;
  }
  if (!best)
    throw new MazeError(
      'empty-file',
      invert === undefined
        ? pictureFileErrors.noWalls()
        : pictureFileErrors.noWallsOfPolarity({ isLightOnDark: invert }),
    );
  return mazeOf(best, pixels, backdrop, scale);
}

function mazeOf(trial: Trial, pixels: Pixels, backdrop: number, scale: number): Maze {
  const { ink, floor, threshold, isLight, ends, sources } = trial;
  const { width, height, values: open } = floor.open;
  const { clearance, corridor } = floor.strokes;
  const grid = Grid.fromFlat(
    width,
    height,
    open.map((isOpen) => isOpen ^ 1),
  );
  const readings = new Uint8Array(open.length);
  const strict = Math.min(threshold, Math.max(ink.grain, trial.rejected ?? threshold / DOUBT));
  for (let at = 0; at < open.length; at++) {
    const tone = ink.plane.values[at];
    if (!open[at]) {
      readings[at] = floor.outside[at] ? OUTSIDE : tone > threshold * DOUBT ? INK : UNCERTAIN_WALL;
      continue;
    }
    readings[at] = tone > strict || clearance[at] <= BERTH * corridor ? UNCERTAIN_PASSAGE : PASSAGE;
    const nearness = Math.max(0, 1 - (2 * clearance[at]) / corridor);
    grid.setCost(at % width, Math.floor(at / width), 1 + Math.round(2 * WALL_SHYNESS * nearness) / 2);
  }
  const frame = { kind: 'pixels', scale } as const;
  const bare = new Maze(grid, { frame });
  const description = pictureFileNotes.drawn({ isLightOnDark: isLight, corridor: corridor * scale, threshold });
  const notes = sources?.[1] === 'centre' ? [pictureFileNotes.centreIsGoal()] : [];
  if (trial.otherGaps > MOST_DENTS && sources?.includes('opening')) {
    notes.push(pictureFileNotes.otherGaps());
  }
  return new Maze(grid, {
    frame,
    diagonal: 'no-corners',
    start: ends[0],
    goals: ends.slice(1),
    source: {
      ...makeSource('picture', description, notes),
      ends: sources,
      candidates: trial.candidates.map((cell) => bare.toPoint(cell)),
    },
    picture: { pixels, corridor: corridor * scale, threshold, isLightOnDark: isLight, readings, backdrop },
  });
}
