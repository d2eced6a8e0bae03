// A staggered map is a square grid, turned by 45° and cut to a rectangle. Its file counts the tiles in zigzag rows or
// columns, as it would count hexagons.
import { centreOf, type HexLayout, shiftsRows } from '../core/layout.js';
import type { Point, Size } from '../core/point.js';

/** The tiles of a staggered map: `width` by `height` of them, from `origin`. */
export interface StaggeredArea extends Size {
  readonly layout: HexLayout;
  readonly origin: Point;
}

const ZERO: Point = { x: 0, y: 0 };

/** A tile by its steps from the tile 0,0 along the two diagonals: x runs down to the right, and y down to the left. */
export function toDiagonalAxes(layout: HexLayout, tile: Point): Point {
  const centre = centreOf(layout, tile);
  const zero = centreOf(layout, ZERO);
  const across = shiftsRows(layout) ? centre.x - zero.x : tile.x / 2;
  const down = shiftsRows(layout) ? tile.y / 2 : centre.y - zero.y;
  return { x: down + across, y: down - across };
}

export function fromDiagonalAxes(layout: HexLayout, { x, y }: Point): Point {
  const zero = centreOf(layout, ZERO);
  if (shiftsRows(layout)) return { x: Math.floor(zero.x + (x - y) / 2), y: x + y };
  return { x: x - y, y: Math.floor(zero.y + (x + y) / 2) };
}

/** The least rectangle on the diagonal axes that holds an area. Each of its sides touches a corner of the area. */
function diagonalBounds({ layout, origin, width, height }: StaggeredArea): Point & Size {
  const right = origin.x + width - 1;
  const bottom = origin.y + height - 1;
  const { x } = toDiagonalAxes(layout, origin);
  const { y } = toDiagonalAxes(layout, { x: right, y: origin.y });
  return {
    x,
    y,
    width: toDiagonalAxes(layout, { x: right, y: bottom }).x - x + 1,
    height: toDiagonalAxes(layout, { x: origin.x, y: bottom }).y - y + 1,
  };
}

export function placeOfTile(area: StaggeredArea, tile: Point): Point {
  const bounds = diagonalBounds(area);
  const { x, y } = toDiagonalAxes(area.layout, tile);
  return { x: x - bounds.x, y: y - bounds.y };
}

export function tileOfPlace(area: StaggeredArea, { x, y }: Point): Point {
  const bounds = diagonalBounds(area);
  return fromDiagonalAxes(area.layout, { x: x + bounds.x, y: y + bounds.y });
}

/** The top-left and the bottom-right tile. */
export function cornersOf({ origin, width, height }: StaggeredArea): { min: Point; max: Point } {
  return { min: origin, max: { x: origin.x + width - 1, y: origin.y + height - 1 } };
}
