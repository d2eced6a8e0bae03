// The formulas are those of shifted rows. Shifted columns are the same, with x and y exchanged.
import type { HexLayout, Point } from 'mazewright';
import { DIRECTIONS, DX, DY, distanceBetween, type Size } from '../model/grid.js';
import { cellGeometry } from './cells.js';
import type { Geometry } from './geometry.js';

/** Where hexagons lie on a plane whose unit is the distance between the middles of two neighbours. */
export interface Honeycomb {
  readonly shiftsRows: boolean;
  /** From one column to the next, and from one row to the next. */
  readonly spacing: Point;
  /** From the middle of a hexagon. */
  readonly corners: readonly Point[];
  centreOf(cell: Point): Point;
  /** The cell may be outside the grid. */
  cellAt(spot: Point): Point;
}

const LINE_SPACING = Math.sqrt(3) / 2;
/** From the middle of a hexagon to a corner. */
const RADIUS = 1 / Math.sqrt(3);
const CORNER_ANGLES = [30, 90, 150, 210, 270, 330].map((degrees) => (degrees * Math.PI) / 180);

function createGeometry(layout: HexLayout): Geometry {
  const shiftsRows = layout.endsWith('r');
  const shiftedParity = layout.startsWith('odd') ? 1 : 0;
  /** Exchanges x and y for shifted columns. Doing it twice changes nothing. */
  const oriented = (point: Point): Point => (shiftsRows ? point : { x: point.y, y: point.x });
  const shiftOf = (line: number): number => ((line & 1) === shiftedParity ? 0.5 : 0);
  const stepOf = (direction: number): Point => oriented({ x: DX[direction], y: DY[direction] });

  function centreOf(cell: Point): Point {
    const { x, y } = oriented(cell);
    return oriented({ x: x + 0.5 + shiftOf(y), y: RADIUS + y * LINE_SPACING });
  }

  /** A spot lies between the middles of two lines, and belongs to the nearer of one hexagon from each. */
  function cellAt(spot: Point): Point {
    const { x, y } = oriented(spot);
    const inLine = (line: number): Point => oriented({ x: Math.floor(x - shiftOf(line)), y: line });
    const lineBefore = Math.floor((y - RADIUS) / LINE_SPACING);
    const [before, after] = [inLine(lineBefore), inLine(lineBefore + 1)];
    return distanceBetween(centreOf(before), spot) <= distanceBetween(centreOf(after), spot) ? before : after;
  }

  function beside(cell: Point, direction: number): Point {
    const { x, y } = oriented(cell);
    const step = stepOf(direction);
    const along = step.y === 0 ? x + step.x : Math.floor(x + shiftOf(y) + step.x / 2);
    return oriented({ x: along, y: y + step.y });
  }

  function angleOf(direction: number): number {
    const step = stepOf(direction);
    const { x, y } = oriented({ x: step.x / 2, y: step.y * LINE_SPACING });
    return Math.atan2(-y, x);
  }

  function extentOf({ width, height }: Size): Size {
    const cells = oriented({ x: width, y: height });
    const { x, y } = oriented({ x: cells.x + 0.5, y: (cells.y - 1) * LINE_SPACING + 2 * RADIUS });
    return { width: x, height: y };
  }

  const corners = CORNER_ANGLES.map((angle) => oriented({ x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) }));
  return {
    ...cellGeometry,
    hasGridLines: false,
    allowsDiagonals: false,
    allowsLargeUnits: false,
    honeycomb: { shiftsRows, spacing: oriented({ x: 1, y: LINE_SPACING }), corners, centreOf, cellAt },
    sides: [...DIRECTIONS.keys()].filter((direction) => stepOf(direction).x !== 0),
    beside,
    angleOf,
    extentOf,
  };
}

/** Every hexagon is a place, and a wall fills a whole one. */
export const hexGeometries: Readonly<Record<HexLayout, Geometry>> = {
  'odd-r': createGeometry('odd-r'),
  'even-r': createGeometry('even-r'),
  'odd-q': createGeometry('odd-q'),
  'even-q': createGeometry('even-q'),
};
