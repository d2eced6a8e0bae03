import { MazeError, oneOf, rowNamed } from '../core/errors.js';
import { hexLayouts } from '../core/layout.js';
import { checkGridSize } from '../core/limits.js';
import type { Point, Size } from '../core/point.js';
import { shapeErrors } from '../messages/en/maze.js';
import { type RoomShapeName, roomShapeTable } from './room-shapes.js';
import { placeOfTile, type StaggeredArea, tileOfPlace } from './staggered.js';

/**
 * How grid cells map to the coordinates that users see. A *place* is a cell or, in a thin-wall maze, a room,
 * by its column and row from the top left.
 * - `cells`: points are places, counted from `origin` if there is one.
 * - `rooms`: room x,y is cell 2x+1,2y+1, and the cells between rooms are its walls. With `yUp`, as in
 *   micromouse, y counts from the bottom.
 * - `shaped`: rooms of another shape than plain squares. They lie in the same cells, and each door is a link.
 * - `pixels`: a picture, of which `scale` pixels make the side of a cell.
 * - `metres`: a robot's map, whose bottom-left corner is at `origin`, turned by `yaw` radians.
 * - `staggered`: the tiles of a staggered map, which lie in the grid turned by 45°, with walls around them.
 */
export type Frame =
  | { readonly kind: 'cells'; readonly origin?: Point }
  | { readonly kind: 'rooms'; readonly yUp?: boolean }
  | { readonly kind: 'shaped'; readonly shape: RoomShapeName }
  | { readonly kind: 'pixels'; readonly scale: number }
  | { readonly kind: 'metres'; readonly resolution: number; readonly origin: Point; readonly yaw: number }
  | ({ readonly kind: 'staggered' } & StaggeredArea);

/** A copy of a frame, once it is known to make sense. */
export function checkedFrame(frame: Frame): Frame {
  oneOf('frame', frame?.kind, ['cells', 'rooms', 'pixels', 'metres', 'staggered', 'shaped']);
  if (frame.kind === 'shaped') return { kind: 'shaped', shape: rowNamed('shape', frame.shape, roomShapeTable).name };
  if (frame.kind === 'rooms') return frame.yUp ? { kind: 'rooms', yUp: true } : { kind: 'rooms' };
  if (frame.kind === 'pixels') {
    const { scale } = frame;
    if (!Number.isInteger(scale) || scale < 1) throw new MazeError('invalid-option', shapeErrors.badScale());
    return { kind: 'pixels', scale };
  }
  if (frame.kind === 'cells' && !frame.origin) return { kind: 'cells' };
  const origin = { x: frame.origin?.x as number, y: frame.origin?.y as number };
  if (frame.kind === 'cells') return { kind: 'cells', origin: checkedOrigin(origin) };
  if (frame.kind === 'staggered') {
    const { width, height } = frame;
    const layout = oneOf('layout', frame.layout, hexLayouts);
    checkGridSize(width, height);
    return { kind: 'staggered', layout, origin: checkedOrigin(origin), width, height };
  }
  const { resolution, yaw } = frame;
  const areNumbers = [origin.x, origin.y, resolution, yaw].every(Number.isFinite);
  if (!areNumbers || resolution <= 0) throw new MazeError('invalid-option', shapeErrors.badMetres());
  return { kind: 'metres', resolution, origin, yaw };
}

function checkedOrigin(origin: Point): Point {
  if ([origin.x, origin.y].every(Number.isInteger)) return origin;
  throw new MazeError('invalid-option', shapeErrors.badOrigin());
}

export const MICROMOUSE_FRAME: Frame = { kind: 'rooms', yUp: true };

export function isMicromouse(frame: Frame): boolean {
  return frame.kind === 'rooms' && frame.yUp === true;
}

/** The frame of the same shape in which points are simply places. */
export function plainFrame(frame: Frame): Frame {
  if (frame.kind === 'shaped') return frame;
  return { kind: frame.kind === 'rooms' ? 'rooms' : 'cells' };
}

export function countsUpward(frame: Frame): boolean {
  return frame.kind === 'metres' || isMicromouse(frame);
}

/** Whether points are simply places. */
export function isPlain(frame: Frame): boolean {
  if (frame.kind === 'staggered') return false;
  return !countsUpward(frame) && unitLength(frame) === 1 && !(frame.kind === 'cells' && frame.origin);
}

/** The length of a straight step, in the frame's units. */
export function unitLength(frame: Frame): number {
  if (frame.kind === 'metres') return frame.resolution;
  return frame.kind === 'pixels' ? frame.scale : 1;
}

export function pointOfPlace(frame: Frame, { height }: Size, { x, y }: Point): Point {
  if (frame.kind === 'cells') return { x: x + (frame.origin?.x ?? 0), y: y + (frame.origin?.y ?? 0) };
  if (frame.kind === 'rooms') return { x, y: frame.yUp ? height - 1 - y : y };
  if (frame.kind === 'shaped') return { x, y };
  if (frame.kind === 'staggered') return tileOfPlace(frame, { x, y });
  if (frame.kind === 'pixels')
    return { x: x * frame.scale + (frame.scale >> 1), y: y * frame.scale + (frame.scale >> 1) };
  const { resolution, origin, yaw } = frame;
  const along = (x + 0.5) * resolution;
  const up = (height - y - 0.5) * resolution;
  const toMicrometre = (metres: number): number => Math.round(metres * 1e6) / 1e6 + 0;
  return {
    x: toMicrometre(origin.x + along * Math.cos(yaw) - up * Math.sin(yaw)),
    y: toMicrometre(origin.y + along * Math.sin(yaw) + up * Math.cos(yaw)),
  };
}

export function placeOfPoint(frame: Frame, { height }: Size, { x, y }: Point): Point {
  if (frame.kind === 'cells') return { x: x - (frame.origin?.x ?? 0), y: y - (frame.origin?.y ?? 0) };
  if (frame.kind === 'rooms') return { x, y: frame.yUp ? height - 1 - y : y };
  if (frame.kind === 'shaped') return { x, y };
  if (frame.kind === 'staggered') return placeOfTile(frame, { x, y });
  if (frame.kind === 'pixels') return { x: Math.floor(x / frame.scale), y: Math.floor(y / frame.scale) };
  const { resolution, origin, yaw } = frame;
  const dx = x - origin.x;
  const dy = y - origin.y;
  const cellsIn = (metres: number): number => Math.floor(metres / resolution + 1e-9);
  return {
    x: cellsIn(dx * Math.cos(yaw) + dy * Math.sin(yaw)),
    y: height - 1 - cellsIn(dy * Math.cos(yaw) - dx * Math.sin(yaw)),
  };
}
