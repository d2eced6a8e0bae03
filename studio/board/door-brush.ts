// What Draw and Erase do among shaped rooms. A "pixel" here is a point on the board in CSS pixels.
import type { Point } from 'mazewright';
import { PASSAGE } from '../geometry/room-layout.js';
import { isClosed, neighbourAt, type RoomSide } from '../model/door-edits.js';
import { distanceBetween, pointsBetween } from '../model/grid.js';
import { cancelGesture, currentDoc } from '../state/editor.js';
import { setSides } from '../state/set-sides.js';
import { PlanProjection } from './plan-projection.js';
import type { Projection } from './projection.js';
import type { Drag } from './tools.js';

/** In passages. A press always finds a side; a moving pointer must pass near its middle. */
const MAX_DISTANCE_ON_PRESS = Number.POSITIVE_INFINITY;
const MAX_DISTANCE_ON_MOVE = 0.3;
const SAMPLES_PER_PASSAGE = 6;

/** The side whose middle is nearest to a pixel, unless that is over `maxDistance` away. */
function sideAt(pixel: Point, projection: Projection, maxDistance: number): RoomSide | undefined {
  if (!(projection instanceof PlanProjection)) return undefined;
  const room = projection.roomAt(pixel);
  if (room === undefined) return undefined;
  const spot = projection.spotAt(pixel);
  const distances = projection.layout.sidesOf(room).map(({ middle }) => distanceBetween(middle, spot) / PASSAGE);
  const least = Math.min(...distances);
  return least <= maxDistance ? { room, side: distances.indexOf(least) } : undefined;
}

export function dragDoorBrush(firstPixel: Point, getProjection: () => Projection, erases: boolean): Drag {
  const doc = currentDoc.value;
  const firstSide = sideAt(firstPixel, getProjection(), MAX_DISTANCE_ON_PRESS);
  // A stroke that begins on a wall removes walls, so that one tool can do both.
  const beginsOnWall = firstSide !== undefined && neighbourAt(doc, firstSide) !== undefined && isClosed(doc, firstSide);
  const opens = erases || beginsOnWall;
  let lastPixel = firstPixel;

  const drag: Drag = {
    move(pixel) {
      const projection = getProjection();
      const samples = pointsBetween(lastPixel, pixel, projection.scale / SAMPLES_PER_PASSAGE);
      const sides = samples.flatMap((sample) => sideAt(sample, projection, MAX_DISTANCE_ON_MOVE) ?? []);
      setSides(sides, opens, drag);
      lastPixel = pixel;
    },
    cancel: () => cancelGesture(drag),
  };
  if (firstSide) setSides([firstSide], opens, drag);
  return drag;
}
