import { hexDistance, periodOf, shiftsRows, shorterGap } from '../core/layout.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { costProfileOf } from './cost-profile.js';
import { Interval } from './interval.js';
import { octileDistance } from './lengths.js';

export const SECTOR_COUNT = 27;

/** A box from which a goal can be reached at this price or more: a goal itself, or the entry of a link. */
export interface Target extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly price: number;
}

export function targetAt({ x, y }: Point, price: number): Target {
  return { x, y, halfWidth: 0, halfHeight: 0, price };
}

/** A grid without its walls, links and exits, in which each row and column is as cheap as its cheapest cell. */
export class OpenPlane {
  readonly space: Space;
  /** With costs, where each column and row of squares lies in the measure of `CostProfile`. */
  private readonly xs: Float64Array | undefined;
  private readonly ys: Float64Array | undefined;
  private readonly leastCost: number;
  private readonly periodX: number;
  private readonly periodY: number;
  private readonly hasHexRows: boolean;
  /** How far the hexagons of an even and of an odd stored line are shifted. */
  private readonly shifts: Float64Array;

  constructor(space: Space) {
    const { grid } = space;
    const profile = costProfileOf(grid);
    this.space = space;
    this.xs = grid.hex ? undefined : profile?.columns.positions;
    this.ys = grid.hex ? undefined : profile?.rows.positions;
    this.leastCost = profile?.rows.leastCost ?? 1;
    this.periodX = this.measurePeriod(periodOf(grid, 'x'), this.xs);
    this.periodY = this.measurePeriod(periodOf(grid, 'y'), this.ys);
    this.hasHexRows = grid.hex !== undefined && shiftsRows(grid.hex);
    this.shifts = Float64Array.of(grid.hex?.startsWith('odd') ? 0.5 : 0, grid.hex?.startsWith('even') ? 0.5 : 0);
  }

  private measurePeriod(lines: number, positions: Float64Array | undefined): number {
    if (lines === 0 || !positions) return lines * this.leastCost;
    return positions[lines] - positions[1] + this.leastCost;
  }

  positionOf(cell: number): Point {
    const { xs, ys, leastCost } = this;
    const { stride } = this.space;
    const row = (cell / stride) | 0;
    const column = cell - row * stride;
    const shift = this.shifts[(this.hasHexRows ? row : column) & 1];
    const x = xs ? xs[column] : (this.hasHexRows ? column + shift : column) * leastCost;
    const y = ys ? ys[row] : (this.hasHexRows ? row : row + shift) * leastCost;
    return { x, y };
  }

  /** The price of a target, and of the way to it from a position. */
  boundThrough(target: Target, x: number, y: number): number {
    const { space } = this;
    let dx = shorterGap(Math.abs(x - target.x), this.periodX) - target.halfWidth;
    let dy = shorterGap(Math.abs(y - target.y), this.periodY) - target.halfHeight;
    if (dx < 0) dx = 0;
    if (dy < 0) dy = 0;
    if (space.grid.hex) return target.price + hexDistance(this.hasHexRows, dx, dy);
    return target.price + (space.hasDiagonals ? octileDistance(dx, dy) : dx + dy);
  }

  boxRound(cells: readonly number[]): Target {
    const columns = new Interval();
    const rows = new Interval();
    for (const cell of cells) {
      const { x, y } = this.positionOf(cell);
      columns.add(x);
      rows.add(y);
    }
    return { x: columns.middle, y: rows.middle, halfWidth: columns.radius, halfHeight: rows.radius, price: 0 };
  }

  /**
   * On which sides of the axes through a target a position lies, as a number below `SECTOR_COUNT`. Without costs, each
   * move changes the distance by the same amount all over a sector. It is -1 where that does not hold: for a box, and
   * where the way round the other side of a wrapping grid may be shorter.
   */
  sectorOf(target: Target, x: number, y: number): number {
    const { periodX, periodY } = this;
    const dx = signedGap(target.x - x, periodX);
    const dy = signedGap(target.y - y, periodY);
    const isNearFarSide =
      (periodX > 0 && 2 * Math.abs(dx) > periodX - 2) || (periodY > 0 && 2 * Math.abs(dy) > periodY - 2);
    if (isNearFarSide || target.halfWidth + target.halfHeight > 0) return -1;
    if (!this.space.grid.hex) return sectorBySigns(dx, dy, Math.abs(dx) - Math.abs(dy));
    return this.hasHexRows ? sectorBySigns(dy, dx - dy / 2, dx + dy / 2) : sectorBySigns(dx, dy - dx / 2, dy + dx / 2);
  }
}

/** The shorter way to what lies `gap` ahead, on an axis with a period or none (0). */
function signedGap(gap: number, period: number): number {
  if (2 * gap > period) return gap - period;
  return 2 * gap < -period ? gap + period : gap;
}

function sectorBySigns(first: number, second: number, third: number): number {
  return 9 * sideOf(first) + 3 * sideOf(second) + sideOf(third);
}

/** Whether a sector of squares has farther to go down or up than across. */
export function isSteep(sector: number): boolean {
  return sector % 3 === 0;
}

function sideOf(value: number): number {
  return Number(value >= 0) + Number(value > 0);
}
