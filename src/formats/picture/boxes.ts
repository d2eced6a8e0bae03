// Rectangles of pixels or cells.
import type { Point, Size } from '../../core/point.js';
import { type Box, type Plane, sizeOf } from './planes.js';

export type { Box };

export type Test = (point: Point) => boolean;

/** Beyond any cell. */
const FAR = 2 ** 29;

/** With no points, the box is empty: it contains nothing, and has no area. */
export function boxAround(points: Iterable<Point>): Box {
  const box = { left: FAR, top: FAR, right: -1, bottom: -1 };
  for (const point of points) stretch(box, point);
  return box;
}

function stretch(box: Box, { x, y }: Point): void {
  if (x < box.left) box.left = x;
  if (y < box.top) box.top = y;
  if (x > box.right) box.right = x;
  if (y > box.bottom) box.bottom = y;
}

export function wholeOf({ width, height }: Size): Box {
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

/** In reading order. A generator would take several times as long, and a sheet is gone over many times. */
export function forEachIn(box: Box, visit: (point: Point) => void): void {
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) visit({ x, y });
  }
}

/** What `read` gives for each point of a box, or for each that passes a test. */
export function collect<Item>(box: Box, read: (point: Point) => Item, isKept: Test = () => true): Item[] {
  const items: Item[] = [];
  forEachIn(box, (point) => isKept(point) && items.push(read(point)));
  return items;
}

export function pointsIn(box: Box, isKept: Test): Point[] {
  return collect(box, (point) => point, isKept);
}

export function countIn(box: Box, isCounted: Test): number {
  let count = 0;
  forEachIn(box, (point) => isCounted(point) && count++);
  return count;
}

/** The smallest box round the points of a box that pass a test. */
export function trimmed(box: Box, isKept: Test): Box {
  const kept = boxAround([]);
  forEachIn(box, (point) => isKept(point) && stretch(kept, point));
  return kept;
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
export function planeOf(box: Box, test: Test): Plane {
  const values = new Uint8Array(areaOf(box));
  let at = 0;
  forEachIn(box, (point) => {
    values[at++] = Number(test(point));
  });
  return { ...sizeOf(box), values };
}

export function unionOf(boxes: readonly Box[]): Box {
  return boxAround(
    boxes.flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  );
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

/** Moves one side inwards, or outwards by a negative step. `side` counts as `sidesOf` does. */
export function movedSide(box: Box, side: number, step: number): Box {
  const name = (['top', 'bottom', 'left', 'right'] as const)[side];
  const { left, top, right, bottom } = box;
  return { left, top, right, bottom, [name]: box[name] + (side % 2 === 0 ? step : -step) };
}
