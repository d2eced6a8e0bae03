import { centreOf, hexDistance, periodOf, shiftsRows, shorterGap } from '../core/layout.js';
import type { Point } from '../core/point.js';
import type { Space } from '../core/space.js';
import { costProfileOf } from './cost-profile.js';
import { octileDistance } from './lengths.js';
import { Range } from './range.js';

/** Up to this many goals are measured one by one; more are replaced by the box round them. */
export const MOST_SEPARATE_GOALS = 8;
/** Up to this many links that shorten the way are measured one by one. */
const MOST_SEPARATE_LINKS = 32;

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
  /** The goals and then the links, cheapest first. */
  private readonly targets: Target[] = [];
  private readonly goalCount: number;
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
    const groups = goals.length > MOST_SEPARATE_GOALS ? [goals] : goals.map((goal) => [goal]);
    for (const group of groups) this.targets.push(this.boxRound(group));
    this.goalCount = groups.length;
    if (goals.length > 0) this.addLinks();
  }

  at(cell: number): number {
    const { targets, goalCount } = this;
    const { x, y } = this.positionOf(cell);
    let least = Number.POSITIVE_INFINITY;
    let direct = 0;
    // `least` is the best way through the targets so far, and none that costs more than that by itself can beat it.
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      if (target.price >= least) break;
      const bound = this.boundThrough(target, x, y);
      if (bound < least) least = bound;
      if (index < goalCount) direct = least;
    }
    if (least <= this.ceiling) return goalCount > 0 ? least : 0;
    return Math.max(this.ceiling, this.leastShare * direct);
  }

  private measurePeriod(lines: number, positions: Float64Array | undefined): number {
    if (lines === 0 || !positions) return lines * this.leastCost;
    return positions[lines] - positions[1] + this.leastCost;
  }

  private positionOf(cell: number): Point {
    const { xs, ys, leastCost } = this;
    const { grid } = this.space;
    const { x, y } = centreOf(grid.hex, grid.pointAt(cell));
    return { x: xs ? xs[x + 1] : x * leastCost, y: ys ? ys[y + 1] : y * leastCost };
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
