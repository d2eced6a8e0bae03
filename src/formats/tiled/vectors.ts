import type { Point, Size } from '../../core/point.js';

export type Rectangle = Point & Size;

export const ZERO: Point = { x: 0, y: 0 };

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** Turned clockwise, as seen on a screen. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The least and the greatest x and y of some points. */
export function extentOf(points: readonly Point[]): { min: Point; max: Point } {
  const min = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY };
  const max = { x: Number.NEGATIVE_INFINITY, y: Number.NEGATIVE_INFINITY };
  for (const { x, y } of points) {
    min.x = Math.min(min.x, x);
    min.y = Math.min(min.y, y);
    max.x = Math.max(max.x, x);
    max.y = Math.max(max.y, y);
  }
  return { min, max };
}

/** The four tiles in the corners of a rectangle of tiles. */
export function cornerTiles({ x, y, width, height }: Rectangle): Point[] {
  return [y, y + height - 1].flatMap((row) => [x, x + width - 1].map((column) => ({ x: column, y: row })));
}

/** The least rectangle that holds some tiles. */
export function rectangleAround(tiles: readonly Point[]): Rectangle {
  const { min, max } = extentOf(tiles);
  return { ...min, width: max.x - min.x + 1, height: max.y - min.y + 1 };
}
