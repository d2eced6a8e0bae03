// Borders, in a plane of lines: the cells lie at odd x and odd y, the posts at even ones, and the borders between.
import type { Point } from '../../core/point.js';
import { areaOf, type Box, collect, isSet, planeOf, wholeOf } from '../picture/boxes.js';
import { makePlane, type Plane } from '../picture/planes.js';
import { type Canvas, middleOf } from './canvas.js';
import { findPieces } from './pieces.js';
import { tally } from './tally.js';

/** A range of cells in a plane of lines, with its outer borders. */
export function linesAround({ left, top, right, bottom }: Box): Box {
  return { left: 2 * left, top: 2 * top, right: 2 * right + 2, bottom: 2 * bottom + 2 };
}

export function isPost({ x, y }: Point): boolean {
  return x % 2 === 0 && y % 2 === 0;
}

/** How many of the four points next to this one are set. */
export function linesAt(lines: Plane, { x, y }: Point): number {
  const lineAt = (dx: number, dy: number): number => Number(isSet(lines, { x: x + dx, y: y + dy }));
  return lineAt(-1, 0) + lineAt(1, 0) + lineAt(0, -1) + lineAt(0, 1);
}

export function isBoxed(lines: Plane, cell: Point): boolean {
  return linesAt(lines, middleOf(cell)) === 4;
}

/** The borders, joined up by a post at each of their ends. */
export function withPosts(pens: Plane): Plane {
  if (!pens.values.some(Boolean)) return pens;
  return planeOf(wholeOf(pens), (point) => isSet(pens, point) || (isPost(point) && linesAt(pens, point) > 0));
}

/** The borders that are walls. While they box in nearly every cell, the faintest are only a grid. */
export function wallLines(canvas: Canvas): Plane {
  const { pens } = canvas;
  const used = [...new Set(pens.values)].filter((pen) => pen > 0).sort((a, b) => a - b);
  for (const faintest of used) {
    const kept = pens.values.map((pen) => (pen >= faintest ? pen : 0));
    const lines = withPosts(makePlane(pens, kept));
    if (!isGrid(canvas, lines)) return lines;
  }
  return makePlane(pens);
}

/** A grid may cover only the floor, or only the walls, so each common fill is counted by itself. */
function isGrid(canvas: Canvas, lines: Plane): boolean {
  const [{ left, top, right, bottom }] = findPieces(lines);
  const box = { left: left / 2, top: top / 2, right: right / 2 - 1, bottom: bottom / 2 - 1 };
  const fillOf = (cell: Point): number => canvas.fillAt(cell);
  const all = tally(collect(box, fillOf));
  const boxed = tally(collect(box, fillOf, (cell) => isBoxed(lines, cell)));
  return [...all].some(([fill, count]) => 4 * count >= areaOf(box) && (boxed.get(fill) ?? 0) >= 0.75 * count);
}

/** Whether a border parts two cells that look alike. The outline of a filled cell, or of a boxed one, does not. */
export function isDivider(canvas: Canvas, lines: Plane, point: Point): boolean {
  if (isPost(point) || !isSet(lines, point)) return false;
  const before = { x: (point.x - 1) >> 1, y: (point.y - 1) >> 1 };
  const after = { x: point.x >> 1, y: point.y >> 1 };
  return canvas.fillAt(before) === canvas.fillAt(after) && !isBoxed(lines, before) && !isBoxed(lines, after);
}
