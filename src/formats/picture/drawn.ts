// Reads a picture in several ways, and takes the reading with the best score.
import { MazeError } from '../../core/errors.js';
import { pointList } from '../../core/point.js';
import type { Maze } from '../../maze/maze.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import type { PictureReadOptions } from '../options.js';
import { areaOf, type Box, overlapOf } from './boxes.js';
import { largestRegion } from './floor.js';
import { mazeOf } from './build.js';
import { judge, type Verdict } from './judge.js';
import { lineReadings } from './lines.js';
import type { Reading } from './reading.js';
import { surveyOf } from './survey.js';
import { tileReadings } from './tiles.js';
import { type Photo, pixelOf, viewOf } from './view.js';

/** A later reading is less cautious, and must score this many times better. */
const CLEARLY_BETTER = 1.06;
/** A reading that joins its ends and fits as well as this ends the search: at once, or when its series is done. */
const CONVINCING_FIT = 0.8;
const GOOD_FIT = 0.6;
/** It must also explain this much of the whole picture, or it may be of a detail. */
const LEAST_COVER = 0.25;
/** No other region is tried after a reading that explains this much. */
const AMPLE_COVER = 0.7;

/** Reads a maze that is drawn, scanned or photographed, within a box of pixels. */
export function readDrawn(photo: Photo, box: Box, options: PictureReadOptions): Maze {
  const whole = viewOf(photo, box);
  const survey = surveyOf(whole, box);
  const given = { from: options.from, to: pointList(options.to ?? []) };
  let best: Verdict | undefined;

  /** Whether a reading of this region settles the matter. */
  function tryRegion(region: Box): boolean {
    const view = region === box ? whole : viewOf(photo, region);
    (globalThis as any).DBG?.('region', region, view.stepX);
    const isSettled = (fit: number): boolean =>
      best?.outcome === 'joined' && best.fit >= fit && best.cover > LEAST_COVER && !isCutOff(best.reading, region, box);
    const consider = (reading: Reading): void => {
      if ((globalThis as any).DBG) (globalThis as any).DBG(judge(reading, survey, given, -1));
      best = judge(reading, survey, given, best ? CLEARLY_BETTER * best.score : -1) ?? best;
    };
    if (options.threshold === undefined) {
      for (const reading of tileReadings(view, options, [given.from ?? [], given.to].flat())) consider(reading);
      if (isSettled(CONVINCING_FIT)) return true;
    }
    for (const series of lineReadings(view, options)) {
      for (const reading of series) {
        consider(reading);
        if (isSettled(CONVINCING_FIT)) return true;
      }
      if (isSettled(GOOD_FIT)) return true;
    }
    return best !== undefined && best.cover > AMPLE_COVER && !isCutOff(best.reading, region, box);
  }

  survey.regions.some(tryRegion);
  if (best) return mazeOf(photo, best, given, survey.scale);
  const { invert } = options;
  if (invert === undefined) throw new MazeError('empty-file', pictureFileErrors.noWalls());
  throw new MazeError('empty-file', pictureFileErrors.noWallsOfPolarity({ isLightOnDark: invert }));
}

/** Whether the floor runs up to a side of the region, beyond which the picture goes on. */
function isCutOff({ floor, placement }: Reading, region: Box, whole: Box): boolean {
  const { left, top, right, bottom } = floor.regions.list[largestRegion(floor)];
  const first = pixelOf(placement, { x: left - 1, y: top - 1 });
  const last = pixelOf(placement, { x: right + 1, y: bottom + 1 });
  const reach = { left: first.x, top: first.y, right: last.x, bottom: last.y };
  return areaOf(overlapOf(reach, whole)) > areaOf(overlapOf(reach, region));
}
