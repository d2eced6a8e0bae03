// Reads a picture in several ways, and takes the reading with the best score.
import { MazeError } from '../../core/errors.js';
import type { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import type { PictureReadOptions } from '../options.js';
import type { Box } from './boxes.js';
import { mazeOf } from './build.js';
import { Contest } from './contest.js';
import { type GivenEnds, pointsOf } from './given-ends.js';
import { lineReadings } from './lines.js';
import type { Reading } from './reading.js';
import { surveyOf } from './survey.js';
import { tileReadings } from './tiles.js';
import { type Photo, type View, viewOf } from './view.js';

/** A part of the picture that may hold the maze. */
interface Region {
  readonly box: Box;
  readonly view: View;
}

interface Series {
  readonly kind: Reading['kind'];
  readonly box: Box;
  readonly readings: Iterable<Reading>;
}

/** Reads a maze that is drawn, scanned or photographed, within a box of pixels. */
export function readDrawn(photo: Photo, whole: Box, given: GivenEnds, options: PictureReadOptions): Maze {
  const wholeView = viewOf(photo, whole);
  const survey = surveyOf(wholeView, whole, pointsOf(given));
  const regions = survey.regions.map((box) => ({ box, view: box === whole ? wholeView : viewOf(photo, box) }));
  const contest = new Contest(survey, given, whole);
  for (const { kind, box, readings } of seriesIn(regions, given, options)) {
    for (const reading of readings) {
      contest.enter(reading, box);
      // Readings of lines take long, and each is less cautious than the last.
      if (kind === 'lines' && contest.isWon) break;
    }
    if (contest.isWonAfter(kind)) break;
  }
  if (contest.best) return mazeOf(photo, contest.best, given, survey.scale);
  const { invert } = options;
  if (invert === undefined) throw new MazeError('empty-file', pictureFileErrors.noWalls());
  throw new MazeError('empty-file', pictureFileErrors.noWallsOfPolarity({ isLightOnDark: invert }));
}

/** Tiles come first, because they are quick to try. A threshold asks for lines. */
function* seriesIn(regions: readonly Region[], given: GivenEnds, options: PictureReadOptions): Iterable<Series> {
  if (options.threshold === undefined) {
    for (const { box, view } of regions)
      yield { kind: 'tiles', box, readings: tileReadings(view, options, pointsOf(given)) };
  }
  for (const { box, view } of regions) {
    for (const readings of lineReadings(view, options)) yield { kind: 'lines', box, readings };
  }
}
