import type { Point, Size } from '../../core/point.js';
import type { Rectangle } from './chunks.js';
import { nodesOf, type TiledNode } from './document.js';

const ELLIPSE_CORNERS = 24;

/** The corners of an object's shape, in tiles. Points and lines have no inside, and give none. */
export function outlineOf(object: TiledNode, tileSize: Size): Point[] {
  const originX = Number(object.x ?? 0);
  const originY = Number(object.y ?? 0);
  const radians = (Number(object.rotation ?? 0) * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return cornersOf(object).map(({ x, y }) => ({
    x: (originX + x * cos - y * sin) / tileSize.width,
    y: (originY + x * sin + y * cos) / tileSize.height,
  }));
}

/** In pixels from the object's position, before it is turned. */
function cornersOf(object: TiledNode): Point[] {
  if (object.polygon) return nodesOf(object.polygon).map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
  if (object.polyline || object.point) return [];
  const width = Number(object.width ?? 0);
  const height = Number(object.height ?? 0);
  if (object.ellipse) return ellipseCorners(width, height);
  // A tile object stands on its position, and the others hang from it.
  const top = object.gid ? -height : 0;
  return [
    { x: 0, y: top },
    { x: width, y: top },
    { x: width, y: top + height },
    { x: 0, y: top + height },
  ];
}

function ellipseCorners(width: number, height: number): Point[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
}

/** Scanline fill: calls `fill` for the tiles within `bounds` whose middle lies inside an outline. Returns how many. */
export function fillOutline(
  outline: readonly Point[],
  bounds: Rectangle,
  fill: (x: number, y: number) => void,
): number {
  const top = outline.reduce((least, { y }) => Math.min(least, y), Number.POSITIVE_INFINITY);
  const bottom = outline.reduce((most, { y }) => Math.max(most, y), Number.NEGATIVE_INFINITY);
  const firstRow = Math.max(bounds.y, Math.floor(top));
  const lastRow = Math.min(bounds.y + bounds.height - 1, bottom);
  let count = 0;
  for (let y = firstRow; y <= lastRow; y++) {
    const crossings = crossingsAt(outline, y + 0.5);
    // The inside lies between the first crossing and the second, the third and the fourth, and so on.
    for (let index = 0; index < crossings.length; index += 2) {
      const first = Math.max(bounds.x, Math.ceil(crossings[index] - 0.5));
      const end = Math.min(bounds.x + bounds.width, crossings[index + 1] - 0.5);
      for (let x = first; x < end; x++) {
        fill(x, y);
        count++;
      }
    }
  }
  return count;
}

/** The x of each point where the outline crosses a horizontal line, from left to right. */
function crossingsAt(outline: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  for (const [index, from] of outline.entries()) {
    const to = outline[(index + 1) % outline.length];
    const beginsAbove = from.y <= y;
    const endsAbove = to.y <= y;
    if (beginsAbove !== endsAbove) crossings.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  }
  return crossings.sort((a, b) => a - b);
}
