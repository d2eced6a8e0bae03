import type { Point, Size } from '../../core/point.js';
import { type Part, partsOf } from './document.js';

const ELLIPSE_CORNERS = 24;

/** The corners of an object's shape, in tiles. Points and lines have no inside, and give none. */
export function outlineOf(object: Part, tile: Size): Point[] {
  const [x, y, width, height, rotation] = [object.x, object.y, object.width, object.height, object.rotation].map(
    (value) => Number(value ?? 0),
  );
  // A tile object stands on its position, and the others hang from it.
  const top = object.gid ? -height : 0;
  let corners = [
    [0, top],
    [width, top],
    [width, top + height],
    [0, top + height],
  ];
  if (object.polygon) corners = partsOf(object.polygon).map((corner) => [Number(corner.x), Number(corner.y)]);
  else if (object.polyline || object.point) corners = [];
  else if (object.ellipse) {
    const angles = Array.from({ length: ELLIPSE_CORNERS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_CORNERS);
    corners = angles.map((angle) => [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2]);
  }
  const [cos, sin] = [Math.cos, Math.sin].map((along) => along((rotation * Math.PI) / 180));
  return corners.map(([dx, dy]) => ({
    x: (x + dx * cos - dy * sin) / tile.width,
    y: (y + dx * sin + dy * cos) / tile.height,
  }));
}

/** Calls `fill` for the tiles within `bounds` whose middle lies inside an outline, and returns how many. */
export function fillOutline(
  outline: readonly Point[],
  bounds: Point & Size,
  fill: (x: number, y: number) => void,
): number {
  let count = 0;
  const first = Math.max(
    bounds.y,
    Math.floor(outline.reduce((least, { y }) => Math.min(least, y), Number.POSITIVE_INFINITY)),
  );
  const last = Math.min(
    bounds.y + bounds.height - 1,
    outline.reduce((most, { y }) => Math.max(most, y), Number.NEGATIVE_INFINITY),
  );
  for (let y = first; y <= last; y++) {
    const crossings = outline.flatMap((from, index) => {
      const to = outline[(index + 1) % outline.length];
      return from.y <= y + 0.5 === to.y <= y + 0.5
        ? []
        : [from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y)];
    });
    crossings.sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const end = Math.min(bounds.x + bounds.width, crossings[pair + 1] - 0.5);
      for (let x = Math.max(bounds.x, Math.ceil(crossings[pair] - 0.5)); x < end; x++, count++) fill(x, y);
    }
  }
  return count;
}
