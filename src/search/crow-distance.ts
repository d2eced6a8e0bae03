import { hexDistance, periodOf, shiftsRows, shorterGap } from '../core/layout.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { costProfileOf } from './cost-profile.js';
import { octileDistance } from './lengths.js';
import { Range } from './range.js';

/** Up to this many goals are measured one by one; more are replaced by the box round them. */
export const MOST_SEPARATE_GOALS = 8;
/** Up to this many links that shorten the way are measured one by one. */
const MOST_SEPARATE_LINKS = 32;
/** How far a search may move before it is decided again which links are worth measuring. */
const ANCHOR_REACH = 8;
export const SECTOR_COUNT = 27;

/** A box from which a goal can be reached at this price or more: a goal itself, or the entry of a link. */
interface Target extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly price: number;
}

/** One way through a link, and the best bounds so far at its two ends. */
interface Arc {
  readonly entry: Point;
  readonly exit: Point;
  readonly price: number;
  atEntry: number;
  atExit: number;
}

/**
 * The cost from a cell to the nearest goal as the crow flies, on a grid with hexagons, seams or links. The crow takes
 * links too, so the bound stays consistent however cheap they are, and still leads towards the useful ones.
 */
export class CrowDistance {
  private readonly space: Space;
  /** With costs, where each column and row of squares lies in the measure of `CostProfile`. */
  private readonly xs: Float64Array | undefined;
  private readonly ys: Float64Array | undefined;
  private readonly leastCost: number;
  private readonly periodX: number;
  private readonly periodY: number;
  private readonly hasHexRows: boolean;
  /** How far the hexagons of an even and of an odd stored line are shifted. */
  private readonly shifts: Float64Array;
  /** The goals and then the links, cheapest first. */
  private readonly targets: Target[] = [];
  private readonly goalCount: number;
  /** Those that can give the least bound near the anchor, and the bounds of all at the anchor. */
  private readonly nearTargets: Target[];
  private readonly bounds: number[] = [];
  private readonly anchor = { x: Number.NEGATIVE_INFINITY, y: 0 };
  /** Where the cell lies that was asked about last. */
  private x = 0;
  private y = 0;
  /** A route through a link that is no target costs at least this. */
  private ceiling = Number.POSITIVE_INFINITY;
  /** No link costs less than this share of the distance that it spans. */
  private leastShare = 1;

  constructor(space: Space, goals: readonly number[]) {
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
    const groups = goals.length > MOST_SEPARATE_GOALS ? [goals] : goals.map((goal) => [goal]);
    for (const group of groups) this.targets.push(this.boxRound(group));
    this.goalCount = groups.length;
    if (goals.length > 0) this.addLinks();
    this.nearTargets = [...this.targets];
  }

  at(cell: number): number {
    this.moveTo(cell);
    return this.beside(0, 0);
  }

  /**
   * On which sides of the axes through its target a cell lies, as a number below `SECTOR_COUNT`. Without costs, each move
   * changes the bound by the same amount all over a sector. It is -1 where another target or a seam may take over.
   */
  sectorAt(cell: number): number {
    this.moveTo(cell);
    const { nearTargets, periodX, periodY } = this;
    if (nearTargets.length !== 1 || this.ceiling < Number.POSITIVE_INFINITY) return -1;
    const target = nearTargets[0];
    const dx = signedGap(target.x - this.x, periodX);
    const dy = signedGap(target.y - this.y, periodY);
    const isNearFarSide =
      (periodX > 0 && 2 * Math.abs(dx) > periodX - 2) || (periodY > 0 && 2 * Math.abs(dy) > periodY - 2);
    if (isNearFarSide || target.halfWidth + target.halfHeight > 0) return -1;
    if (!this.space.grid.hex) return sectorOf(dx, dy, Math.abs(dx) - Math.abs(dy));
    return this.hasHexRows ? sectorOf(dy, dx - dy / 2, dx + dy / 2) : sectorOf(dx, dy - dx / 2, dy + dx / 2);
  }

  private moveTo(cell: number): void {
    const { x, y } = this.positionOf(cell);
    this.x = x;
    this.y = y;
    const { anchor } = this;
    const hasLinks = this.targets.length > this.goalCount;
    if (hasLinks && Math.abs(x - anchor.x) + Math.abs(y - anchor.y) > ANCHOR_REACH) this.dropAnchor(x, y);
  }

  /** The bound at a neighbour of the cell that was asked about last, whose middle lies this far from that cell's. */
  beside(gapX: number, gapY: number): number {
    const { nearTargets } = this;
    const x = this.x + gapX;
    const y = this.y + gapY;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < nearTargets.length; index++) {
      const bound = this.boundThrough(nearTargets[index], x, y);
      if (bound < least) least = bound;
    }
    return least <= this.ceiling && nearTargets.length > 0 ? least : this.beyondCeiling(x, y);
  }

  private beyondCeiling(x: number, y: number): number {
    let direct = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.goalCount; index++) {
      direct = Math.min(direct, this.boundThrough(this.targets[index], x, y));
    }
    return this.goalCount > 0 ? Math.max(this.ceiling, this.leastShare * direct) : 0;
  }

  /** Leaves out the targets that are too far behind the best to catch up within reach of this place, or a move beyond. */
  private dropAnchor(x: number, y: number): void {
    const { targets, nearTargets, bounds } = this;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < targets.length; index++) {
      bounds[index] = this.boundThrough(targets[index], x, y);
      if (bounds[index] < least) least = bounds[index];
    }
    nearTargets.length = 0;
    for (let index = 0; index < targets.length; index++) {
      if (bounds[index] <= least + 2 * (ANCHOR_REACH + 1)) nearTargets.push(targets[index]);
    }
    this.anchor.x = x;
    this.anchor.y = y;
  }

  private measurePeriod(lines: number, positions: Float64Array | undefined): number {
    if (lines === 0 || !positions) return lines * this.leastCost;
    return positions[lines] - positions[1] + this.leastCost;
  }

  private positionOf(cell: number): Point {
    const { xs, ys, leastCost } = this;
    const { stride } = this.space;
    const row = (cell / stride) | 0;
    const column = cell - row * stride;
    const shift = this.shifts[(this.hasHexRows ? row : column) & 1];
    const x = xs ? xs[column] : (this.hasHexRows ? column + shift : column) * leastCost;
    const y = ys ? ys[row] : (this.hasHexRows ? row : row + shift) * leastCost;
    return { x, y };
  }

  private boundThrough(target: Target, x: number, y: number): number {
    const { space } = this;
    let dx = shorterGap(Math.abs(x - target.x), this.periodX) - target.halfWidth;
    let dy = shorterGap(Math.abs(y - target.y), this.periodY) - target.halfHeight;
    if (dx < 0) dx = 0;
    if (dy < 0) dy = 0;
    if (space.grid.hex) return target.price + hexDistance(this.hasHexRows, dx, dy);
    return target.price + (space.hasDiagonals ? octileDistance(dx, dy) : dx + dy);
  }

  private boxRound(cells: readonly number[]): Target {
    const columns = new Range();
    const rows = new Range();
    for (const cell of cells) {
      const { x, y } = this.positionOf(cell);
      columns.add(x);
      rows.add(y);
    }
    return { x: columns.middle, y: rows.middle, halfWidth: columns.radius, halfHeight: rows.radius, price: 0 };
  }

  /** Dijkstra's algorithm from the goals, over the links alone. One that shortens no way never becomes a target. */
  private addLinks(): void {
    const { targets } = this;
    const arcs = this.listArcs();
    for (let measured = 0; arcs.length > 0; ) {
      for (; measured < targets.length; measured++) {
        for (const arc of arcs) {
          arc.atEntry = Math.min(arc.atEntry, this.boundThrough(targets[measured], arc.entry.x, arc.entry.y));
          arc.atExit = Math.min(arc.atExit, this.boundThrough(targets[measured], arc.exit.x, arc.exit.y));
        }
      }
      let next: Target | undefined;
      for (const { entry, price, atEntry, atExit } of arcs) {
        const through = price + atExit;
        if (through < atEntry && !(next && next.price <= through)) next = targetAt(entry, through);
      }
      if (!next) return;
      if (targets.length === this.goalCount + MOST_SEPARATE_LINKS) {
        this.ceiling = next.price;
        return;
      }
      targets.push(next);
    }
  }

  /** The ways through links that are cheaper than flying. */
  private listArcs(): Arc[] {
    const { grid, open, linkLength } = this.space;
    const arcs: Arc[] = [];
    const unknown = Number.POSITIVE_INFINITY;
    for (const { entry, exit, link } of grid.passages?.allLinks ?? []) {
      if (open[entry] === 0 || open[exit] === 0) continue;
      const from = this.positionOf(entry);
      const to = this.positionOf(exit);
      const price = link.cost * linkLength;
      const span = this.boundThrough(targetAt(from, 0), to.x, to.y);
      if (price >= span) continue;
      this.leastShare = Math.min(this.leastShare, price / span);
      arcs.push({ entry: from, exit: to, price, atEntry: unknown, atExit: unknown });
      if (!link.oneWay) arcs.push({ entry: to, exit: from, price, atEntry: unknown, atExit: unknown });
    }
    return arcs;
  }
}

function targetAt({ x, y }: Point, price: number): Target {
  return { x, y, halfWidth: 0, halfHeight: 0, price };
}

/** The shorter way to what lies `gap` ahead, on an axis with a period or none (0). */
function signedGap(gap: number, period: number): number {
  if (2 * gap > period) return gap - period;
  return 2 * gap < -period ? gap + period : gap;
}

function sectorOf(first: number, second: number, third: number): number {
  return 9 * sideOf(first) + 3 * sideOf(second) + sideOf(third);
}

/** Whether a sector of squares has farther to go down or up than across. */
export function isSteep(sector: number): boolean {
  return sector % 3 === 0;
}

function sideOf(value: number): number {
  return Number(value >= 0) + Number(value > 0);
}
