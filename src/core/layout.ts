// How the cells of a grid lie beside each other: as squares or hexagons, and with or without wrapping.
import { gridErrors } from '../messages/en/grid.js';
import { DX, DY, directionOf } from './directions.js';
import { MazeError, oneOf } from './errors.js';
import type { Point, Size } from './point.js';

export const hexLayouts = ['odd-r', 'even-r', 'odd-q', 'even-q'] as const;
export const wrapAxes = ['x', 'y', 'xy'] as const;

/** Which rows (`r`) of hexagons are shifted right by half a cell, or which columns (`q`) down. */
export type HexLayout = (typeof hexLayouts)[number];

export type Wrap = (typeof wrapAxes)[number];

export interface GridOptions {
  /** Makes the cells hexagons, with six moves of length 1. */
  readonly hex?: HexLayout;
  /** Joins the left edge to the right, the top to the bottom, or both. */
  readonly wrap?: Wrap;
}

export interface Layout extends Size, GridOptions {}

export function checkLayout(layout: Layout): void {
  const { hex, wrap } = layout;
  if (wrap !== undefined) oneOf('wrap', wrap, wrapAxes);
  if (hex === undefined) return;
  const inRows = shiftsRows(oneOf('hexLayout', hex, hexLayouts));
  const lines = periodOf(layout, inRows ? 'y' : 'x');
  if (lines % 2 === 1) throw new MazeError('invalid-grid', gridErrors.oddHexWrap({ inRows, lines }));
}

export function shiftsRows(hex: HexLayout): boolean {
  return hex === 'odd-r' || hex === 'even-r';
}

/** After how many cells an axis repeats; 0 if it does not wrap. */
export function periodOf({ width, height, wrap }: Layout, axis: 'x' | 'y'): number {
  if (!wrap?.includes(axis)) return 0;
  return axis === 'x' ? width : height;
}

/** The middle of a cell, in cell widths and heights. Shifted hexagons lie half a cell farther right or down. */
export function centreOf(hex: HexLayout | undefined, { x, y }: Point): Point {
  if (!hex) return { x, y };
  const shiftedParity = hex.startsWith('odd') ? 1 : 0;
  if (shiftsRows(hex)) return { x: (y & 1) === shiftedParity ? x + 0.5 : x, y };
  return { x, y: (x & 1) === shiftedParity ? y + 0.5 : y };
}

/** The number of moves between two hexagons whose middles are this far apart, across and down. */
export function hexDistance(inRows: boolean, dx: number, dy: number): number {
  return inRows ? Math.max(dy, dx + dy / 2) : Math.max(dx, dy + dx / 2);
}

/** The shorter way between two positions this far apart, on an axis with a period or none (0). */
export function shorterGap(gap: number, period: number): number {
  return period > 0 && gap > period - gap ? Math.abs(period - gap) : gap;
}

/** How far apart two cells are, through walls and across seams: in a straight line, or counted in hexagons. */
export function distanceOn(layout: Layout, from: Point, to: Point): number {
  const { hex } = layout;
  const start = centreOf(hex, from);
  const end = centreOf(hex, to);
  const dx = shorterGap(Math.abs(start.x - end.x), periodOf(layout, 'x'));
  const dy = shorterGap(Math.abs(start.y - end.y), periodOf(layout, 'y'));
  return hex ? hexDistance(shiftsRows(hex), dx, dy) : Math.sqrt(dx * dx + dy * dy);
}

/** The direction from the middle of one cell to that of another, by the signs of x and y. */
export function directionBetween(hex: HexLayout | undefined, from: Point, to: Point): number {
  const start = centreOf(hex, from);
  const end = centreOf(hex, to);
  return directionOf(end.x - start.x, end.y - start.y);
}

/** Whether cells have a side in this direction: hexagons in rows have none to the north or south. */
export function hasSide(hex: HexLayout | undefined, direction: number): boolean {
  return !hex || (shiftsRows(hex) ? DX : DY)[direction] !== 0;
}

/** How far the middle of the cell across a side lies from a cell's own. */
export function gapToSide(hex: HexLayout | undefined, direction: number): Point {
  const x = DX[direction];
  const y = DY[direction];
  if (!hex || x === 0 || y === 0) return { x, y };
  return shiftsRows(hex) ? { x: x / 2, y } : { x, y: y / 2 };
}

/** The cell across a side, which may be outside the grid. */
export function pointBeside(hex: HexLayout | undefined, point: Point, direction: number): Point {
  const centre = centreOf(hex, point);
  const gap = gapToSide(hex, direction);
  return { x: Math.floor(centre.x + gap.x), y: Math.floor(centre.y + gap.y) };
}

/** Brings a point that lies beyond a seam back onto the grid. */
export function wrapped(layout: Layout, point: Point): Point {
  const along = (axis: 'x' | 'y'): number => {
    const period = periodOf(layout, axis);
    return period ? (point[axis] + period) % period : point[axis];
  };
  return { x: along('x'), y: along('y') };
}
