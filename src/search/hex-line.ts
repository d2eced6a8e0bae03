import { centreOf, type HexLayout, shiftsRows } from '../core/layout.js';
import type { Point } from '../core/point.js';

/**
 * The hexagons that the line between two middles touches, even along a side or at a corner. Some may lie outside the grid.
 *
 * It measures in half hexagons along the rows and thirds of a row across them. The corners of a hexagon are then at
 * (0, ±2) and (±1, ±1) from its middle, and every test is exact.
 */
export function hexagonsOnLine(hex: HexLayout, from: Point, to: Point): Point[] {
  const inRows = shiftsRows(hex);
  const asRows = ({ x, y }: Point): Point => (inRows ? { x, y } : { x: y, y: x });
  const [top, bottom] = [from, to].map((end) => asRows(centreOf(hex, end))).sort((a, b) => a.y - b.y);
  const dx = 2 * (bottom.x - top.x);
  const dy = 3 * (bottom.y - top.y);
  /** The cross product of the line with the corner that sticks out farthest from it. */
  const reach = Math.max(2 * Math.abs(dx), Math.abs(dx) + dy);
  const touched: Point[] = [];
  for (let y = top.y; y <= bottom.y; y++) {
    const shift = asRows(centreOf(hex, asRows({ x: 0, y }))).x - top.x;
    const crossing = 3 * (y - top.y) * dx;
    const first = Math.max(Math.min(0, dx) - 1, dy > 0 ? (crossing - reach) / dy : Number.NEGATIVE_INFINITY);
    const last = Math.min(Math.max(0, dx) + 1, dy > 0 ? (crossing + reach) / dy : Number.POSITIVE_INFINITY);
    for (let x = Math.ceil(first / 2 - shift); x <= last / 2 - shift; x++) touched.push(asRows({ x, y }));
  }
  return touched;
}
