import type { Space } from '../core/space.js';
import { findLinkTargets, type LinkTargets } from './link-targets.js';
import { OpenPlane, type Target } from './open-plane.js';

/** Up to this many goals are measured one by one; more are replaced by the box round them. */
export const MOST_SEPARATE_GOALS = 8;
/** How far a search may move before it is decided again which links are worth measuring. */
const ANCHOR_REACH = 8;

/**
 * The cost from a cell to the nearest goal as the crow flies, on a grid with hexagons, seams or links. The crow takes
 * links too, so the bound stays consistent however cheap they are, and still leads towards the useful ones.
 *
 * It is a cursor: `moveTo` puts it on a cell, of which `sector` and `beside` then tell.
 */
export class CrowDistance {
  private readonly plane: OpenPlane;
  private readonly goals: readonly Target[];
  private readonly links: LinkTargets;
  /** The targets that can give the least bound near the anchor, and the bounds of all at the anchor. */
  private readonly nearTargets: Target[];
  private readonly bounds: number[] = [];
  private readonly anchor = { x: Number.NEGATIVE_INFINITY, y: 0 };
  private x = 0;
  private y = 0;

  constructor(space: Space, start: number, goals: readonly number[]) {
    const plane = new OpenPlane(space);
    const groups = goals.length > MOST_SEPARATE_GOALS ? [goals] : goals.map((goal) => [goal]);
    this.plane = plane;
    this.goals = groups.map((group) => plane.boxRound(group));
    this.links = findLinkTargets(plane, plane.positionOf(start), this.goals);
    this.nearTargets = [...this.links.targets];
  }

  at(cell: number): number {
    this.moveTo(cell);
    return this.beside(0, 0);
  }

  moveTo(cell: number): void {
    const { x, y } = this.plane.positionOf(cell);
    this.x = x;
    this.y = y;
    const { anchor } = this;
    const hasLinks = this.links.targets.length > this.goals.length;
    if (hasLinks && Math.abs(x - anchor.x) + Math.abs(y - anchor.y) > ANCHOR_REACH) this.dropAnchor(x, y);
  }

  /** The cell's sector round its target; -1 if it has none, or another target may take over. */
  get sector(): number {
    const hasOneTarget = this.nearTargets.length === 1 && this.links.ceiling === Number.POSITIVE_INFINITY;
    return hasOneTarget ? this.plane.sectorOf(this.nearTargets[0], this.x, this.y) : -1;
  }

  /** The bound at a neighbour of the cell, whose middle lies this far from the cell's own. */
  beside(gapX: number, gapY: number): number {
    if (this.goals.length === 0) return 0;
    const { ceiling, leastShare } = this.links;
    const x = this.x + gapX;
    const y = this.y + gapY;
    const least = this.leastBound(this.nearTargets, x, y);
    return least <= ceiling ? least : Math.max(ceiling, leastShare * this.leastBound(this.goals, x, y));
  }

  private leastBound(targets: readonly Target[], x: number, y: number): number {
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < targets.length; index++) {
      const bound = this.plane.boundThrough(targets[index], x, y);
      if (bound < least) least = bound;
    }
    return least;
  }

  /**
   * No bound changes by more than the distance moved. So a target that is behind the best by more than twice the reach
   * of the anchor, and a move beyond that, can be left out.
   */
  private dropAnchor(x: number, y: number): void {
    const { nearTargets, bounds } = this;
    const { targets } = this.links;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < targets.length; index++) {
      bounds[index] = this.plane.boundThrough(targets[index], x, y);
      if (bounds[index] < least) least = bounds[index];
    }
    nearTargets.length = 0;
    for (let index = 0; index < targets.length; index++) {
      if (bounds[index] <= least + 2 * (ANCHOR_REACH + 1)) nearTargets.push(targets[index]);
    }
    this.anchor.x = x;
    this.anchor.y = y;
  }
}
