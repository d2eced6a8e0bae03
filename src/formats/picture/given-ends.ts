// The ends that the user gave, in pixels.
import { MazeError } from '../../core/errors.js';
import { type Point, pointList } from '../../core/point.js';
import { pictureFileErrors } from '../../messages/en/formats/picture.js';
import { gridErrors, type Role } from '../../messages/en/grid.js';
import { quote } from '../../messages/values.js';
import type { PictureReadOptions } from '../options.js';
import { type Box, contains, withMargin } from './boxes.js';
import { sizeOf } from './planes.js';

export interface GivenEnds {
  readonly from?: Point;
  readonly to: readonly Point[];
}

/** An end may lie this share of a crop's size beyond it, as one just outside an opening does. */
const CROP_SLACK = 0.1;

/** `box` is the part of the picture that is read. */
export function checkedEnds({ from, to, crop }: PictureReadOptions, box: Box): GivenEnds {
  const reach = withMargin(box, CROP_SLACK * Math.max(sizeOf(box).width, sizeOf(box).height));
  function checked(point: Point, role: Role): Point {
    if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) {
      throw new MazeError('invalid-point', gridErrors.notAPoint({ role, value: quote(point) }));
    }
    if (crop && !contains(reach, point))
      throw new MazeError('outside-grid', pictureFileErrors.outsideCrop({ role, point }));
    return { x: Math.floor(point.x), y: Math.floor(point.y) };
  }
  return {
    from: from === undefined ? undefined : checked(from, 'start'),
    to: to === undefined ? [] : pointList(to).map((goal) => checked(goal, 'goal')),
  };
}

export function pointsOf({ from, to }: GivenEnds): Point[] {
  return from ? [from, ...to] : [...to];
}
