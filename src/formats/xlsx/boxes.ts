// Rectangles of cells.
import type { Point } from '../../core/point.js';
import { type Box, type Plane, sizeOf } from '../picture/planes.js';

export type { Box };

/** With no points, the box is empty: it contains nothing, and has no area. */
export function boxAround(points: Iterable<Point>): Box {
  const box = { left: Number.MAX_SAFE_INTEGER, top: Number.MAX_SAFE_INTEGER, right: -1, bottom: -1 };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function wholeOf({ width, height }: { width: number; height: number }): Box {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

export function areaOf(box: Box): number {
  const { width, height } = sizeOf(box);
  return Math.max(0, width) * Math.max(0, height);
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** A negative margin shrinks the box. */
export function withMargin({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function overlapOf(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** The first row, the last row, the first column and the last column. */
export function sidesOf(box: Box): Box[] {
  const { left, top, right, bottom } = box;
  return [
    { ...box, bottom: top },
    { ...box, top: bottom },
    { ...box, right: left },
    { ...box, left: right },
  ];
}

/** In reading order: all the points of a box, or those that pass a test. */
export function* pointsIn(box: Box, isKept: (point: Point) => boolean = () => true): Iterable<Point> {
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) {
      const point = { x, y };
      if (isKept(point)) yield point;
    }
  }
}

export function countIn(box: Box, isCounted: (point: Point) => boolean): number {
  let count = 0;
  for (const _ of pointsIn(box, isCounted)) count++;
  return count;
}

export function neighboursOf({ x, y }: Point): Point[] {
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
}

/** Nothing is set outside the plane. */
export function isSet({ width, height, values }: Plane, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && values[y * width + x] !== 0;
}

/** A plane of the size of a box, with 1 where a point of the box passes a test. */
export function planeOf(box: Box, test: (point: Point) => boolean): Plane {
  const values = new Uint8Array(areaOf(box));
  let at = 0;
  for (const point of pointsIn(box)) values[at++] = Number(test(point));
  return { ...sizeOf(box), values };
}
