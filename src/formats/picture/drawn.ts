// Reads a picture in several ways, and takes the reading with the best score.
import { MazeError } from '../../core/errors.js';
import { pointList } from '../../core/point.js';
import type { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import type { PictureReadOptions } from '../options.js';
import { areaOf, type Box, boxAround, overlapOf } from './boxes.js';
import { mazeOf } from './build.js';
import { rimOf } from './floor.js';
import { type GivenEnds, judge, pointsOf, type Verdict } from './judge.js';
import { lineReadings } from './lines.js';
import type { Reading } from './reading.js';
import { type Survey, surveyOf } from './survey.js';
import { tileReadings } from './tiles.js';
import { type Photo, pixelOf, type View, viewOf } from './view.js';

/** A part of the picture that may hold the maze. */
interface Region {
  readonly box: Box;
  readonly view: View;
}

/** A later reading is less cautious, and must score this many times better. */
const CLEARLY_BETTER = 1.06;
/** A reading that joins its ends and fits as well as this ends the search: at once, or when its series is done. */
const CONVINCING_FIT = 0.8;
const GOOD_FIT = 0.6;
/** It must also explain this much of the whole picture, or it may be of a detail. */
const LEAST_COVER = 0.25;
/** No other series is tried after a reading that explains this much, unless its route is absurd or missing. */
const AMPLE_COVER = 0.7;

/** Reads a maze that is drawn, scanned or photographed, within a box of pixels. */
export function readDrawn(photo: Photo, whole: Box, options: PictureReadOptions): Maze {
  const wholeView = viewOf(photo, whole);
  const given = { from: options.from, to: pointList(options.to ?? []) };
  const survey = surveyOf(wholeView, whole, pointsOf(given));
  const regions = survey.regions.map((box) => ({ box, view: box === whole ? wholeView : viewOf(photo, box) }));
  const best = bestOf(regions, whole, survey, given, options);
  if (best) return mazeOf(photo, best, given, survey.scale);
  const { invert } = options;
  if (invert === undefined) throw new MazeError('empty-file', pictureFileErrors.noWalls());
  throw new MazeError('empty-file', pictureFileErrors.noWallsOfPolarity({ isLightOnDark: invert }));
}

/** Tiles come first, because they are quick to try. A threshold asks for lines. */
function* seriesIn(
  regions: readonly Region[],
  given: GivenEnds,
  options: PictureReadOptions,
): Iterable<[Box, Iterable<Reading>]> {
  if (options.threshold === undefined) {
    for (const { box, view } of regions) yield [box, tileReadings(view, options, pointsOf(given))];
  }
  for (const { box, view } of regions) {
    for (const series of lineReadings(view, options)) yield [box, series];
  }
}

function bestOf(
  regions: readonly Region[],
  whole: Box,
  survey: Survey,
  given: GivenEnds,
  options: PictureReadOptions,
): Verdict | undefined {
  let best: Verdict | undefined;
  let isWhole = false;
  const isConvincing = (fit: number): boolean =>
    isWhole && best?.outcome === 'joined' && best.fit >= fit && best.cover > LEAST_COVER;
  for (const [box, series] of seriesIn(regions, given, options)) {
    let kind: Reading['kind'] = 'tiles';
    for (const reading of series) {
      const better = judge(reading, survey, given, best ? CLEARLY_BETTER * best.score : -1);
      if (better) {
        const hasFaintEnds =
          best &&
          best.fit > 0.9 * better.fit &&
          best.reading.openings.length < reading.openings.length &&
          reading.kind === 'lines' &&
          !reading.isCautious;
        best = { ...better, hasFaintEnds };
        isWhole = !isCutOff(reading, box, whole);
      }
      kind = reading.kind;
      if (kind === 'lines' && isConvincing(CONVINCING_FIT)) return best;
    }
    if (isConvincing(kind === 'lines' ? GOOD_FIT : CONVINCING_FIT)) return best;
    if (best && isWhole && showsNoRoute(best)) return best;
    const lacksOnlyEnds = best?.outcome === 'noEnds' || best?.outcome === 'joinedToCentre';
    if (best && kind === 'lines' && isWhole && lacksOnlyEnds && best.cover > AMPLE_COVER) return best;
  }
  return best;
}

/** A walled map of tiles that leaves no doubt has no route, even if one leads along its walls. */
function showsNoRoute({ reading, outcome, fit, cover }: Verdict): boolean {
  const isClear = reading.kind === 'tiles' && reading.likelihood >= 0.9 && fit > 0.95 && cover > LEAST_COVER;
  return isClear && outcome === 'notJoined';
}

/** Whether the maze runs up to a side of the region, beyond which the picture goes on. */
function isCutOff({ floor, placement }: Reading, region: Box, whole: Box): boolean {
  const { width } = floor.open;
  const { left, top, right, bottom } = boxAround(
    rimOf(floor).map((at) => ({ x: at % width, y: Math.floor(at / width) })),
  );
  const first = pixelOf(placement, { x: left - 1, y: top - 1 });
  const last = pixelOf(placement, { x: right + 1, y: bottom + 1 });
  const reach = { left: first.x, top: first.y, right: last.x, bottom: last.y };
  return areaOf(overlapOf(reach, whole)) > areaOf(overlapOf(reach, region));
}
