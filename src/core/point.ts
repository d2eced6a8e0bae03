import { MazeError, quote } from './errors.js';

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

export function showPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function isInside(size: Size, x: number, y: number): boolean {
  return (x | 0) === x && (y | 0) === y && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Refuses anything but a whole-number point inside `size`. `role` names the point in the message. */
export function checkPoint(size: Size, point: Point, role: string): void {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') {
    throw new MazeError('invalid-point', `the ${role} must be a point like { x: 0, y: 0 }, not ${quote(point)}`);
  }
  const { x, y } = point;
  if (isInside(size, x, y)) return;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new MazeError('invalid-point', `the ${role} ${x},${y} is not a cell; x and y must be whole numbers`);
  }
  const range = `x runs from 0 to ${size.width - 1} and y from 0 to ${size.height - 1}`;
  let mend = '';
  if (isInside(size, y, x)) mend = `. x is the column and y the row: did you mean ${y},${x}?`;
  else if (isInside(size, x - 1, y - 1)) mend = `. Counting starts at 0: did you mean ${x - 1},${y - 1}?`;
  throw new MazeError('outside-grid', `the ${role} ${x},${y} is outside the maze, where ${range}${mend}`);
}

/** Gives one point, or a list of them, as a list. */
export function pointList(points: Point | readonly Point[]): readonly Point[] {
  return Array.isArray(points) ? points : [points as Point];
}
