// Points and indexes of a grid. An index is `y * width + x`.
import type { Direction, Point } from 'mazewright';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface WallGrid extends Size {
  /** 1 for a wall. */
  readonly walls: Uint8Array;
}

/** In the order of their chain-code digits, which also number them. */
export const DIRECTIONS: readonly Direction[] = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
];
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, -1, -1, -1, 0, 1, 1, 1];

export function isDiagonal(direction: number): boolean {
  return direction % 2 === 1;
}

export function isOpposite(direction: number, other: number): boolean {
  return Math.abs(direction - other) === DIRECTIONS.length / 2;
}

/** Angles are in radians, counter-clockwise from east. */
export function angleOfDirection(direction: number): number {
  return (direction * Math.PI) / 4;
}

/** The direction that is nearest to an angle. */
export function directionAt(angle: number): number {
  return (Math.round((angle * 4) / Math.PI) + DIRECTIONS.length) % DIRECTIONS.length;
}

export function angleBetween(from: Point, to: Point): number {
  return Math.atan2(from.y - to.y, to.x - from.x);
}

export function moved({ x, y }: Point, direction: number, distance: number = 1): Point {
  return { x: x + distance * DX[direction], y: y + distance * DY[direction] };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function clampPoint({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function indexOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function pointAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function isOpen(grid: WallGrid, cell: Point): boolean {
  return contains(grid, cell) && grid.walls[indexOf(grid, cell)] === 0;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Evenly spaced points after `from`, up to and including `to`, at most `spacing` apart. */
export function pointsBetween(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.ceil(distanceBetween(from, to) / spacing);
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

/** Copies the top-left `area` of one grid's values into another grid. */
export function copyArea<Values extends Uint8Array | Float64Array>(
  from: { readonly values: Values; readonly width: number },
  to: { readonly values: Values; readonly width: number },
  area: Size,
): void {
  for (let y = 0; y < area.height; y++) {
    const rowStart = y * from.width;
    to.values.set(from.values.subarray(rowStart, rowStart + area.width), y * to.width);
  }
}
