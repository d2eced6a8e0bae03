import { gridErrors, type Role } from '../messages/en/grid.js';
import { quote } from '../messages/values.js';
import { MazeError } from './errors.js';

/** x is the column and y the row, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isInside(size: Size, x: number, y: number): boolean {
  return (x | 0) === x && (y | 0) === y && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Refuses anything but a whole-number point inside `size`. `role` names the point in the message. */
export function checkPoint(size: Size, point: Point, role: Role): void {
  const isNumeric = typeof point?.x === 'number' && typeof point.y === 'number';
  if (!isNumeric || !isInside(size, point.x, point.y)) throw pointError(size, point, role);
}

function pointError(size: Size, point: Point, role: Role): MazeError {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') {
    return new MazeError('invalid-point', gridErrors.notAPoint({ role, value: quote(point) }));
  }
  const { x, y } = point;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    return new MazeError('invalid-point', gridErrors.notWholeNumbers({ role, point: { x, y } }));
  }
  const outside = { role, point: { x, y }, min: { x: 0, y: 0 }, max: { x: size.width - 1, y: size.height - 1 } };
  if (isInside(size, y, x)) return new MazeError('outside-grid', gridErrors.outsideSwapped(outside));
  if (isInside(size, x - 1, y - 1)) return new MazeError('outside-grid', gridErrors.outsideByOne(outside));
  return new MazeError('outside-grid', gridErrors.outside(outside));
}

/** Gives one point, or a list of them, as a list. */
export function pointList(points: Point | readonly Point[]): readonly Point[] {
  return Array.isArray(points) ? points : [points as Point];
}
