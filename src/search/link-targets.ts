// Finds the links that can shorten a route across an open plane, and what a route through each costs at least.
import type { Point } from '../core/point.js';
import { type OpenPlane, type Target, targetAt } from './open-plane.js';

/** Up to this many links that shorten the way are measured one by one. */
const MOST_SEPARATE_LINKS = 32;
/** Among more arcs than this, only the links that help from the start are worth the time that it takes to find them. */
const MANY_ARCS = 500;

/** One way through a link, and the best bounds so far at its two ends. */
interface Arc {
  readonly entry: Point;
  readonly exit: Point;
  readonly price: number;
  atEntry: number;
  atExit: number;
}

export interface LinkTargets {
  /** The goals and then the entries of links, cheapest first. */
  readonly targets: readonly Target[];
  /** A route through a link that is no target costs at least this. */
  readonly ceiling: number;
  /** No link costs less than this share of the distance that it spans. */
  readonly leastShare: number;
}

/** Dijkstra's algorithm from the goals, over the links alone. One that shortens no way never becomes a target. */
export function findLinkTargets(plane: OpenPlane, start: Point, goals: readonly Target[]): LinkTargets {
  const { arcs, leastShare } = listArcs(plane);
  const targets: Target[] = [];
  let atStart = Number.POSITIVE_INFINITY;

  function add(target: Target): void {
    targets.push(target);
    atStart = Math.min(atStart, plane.boundThrough(target, start.x, start.y));
    for (const arc of arcs) {
      arc.atEntry = Math.min(arc.atEntry, plane.boundThrough(target, arc.entry.x, arc.entry.y));
      arc.atExit = Math.min(arc.atExit, plane.boundThrough(target, arc.exit.x, arc.exit.y));
    }
  }

  for (const goal of goals) add(goal);
  for (let next = cheapestShortcut(arcs); next; next = cheapestShortcut(arcs)) {
    const isFull = targets.length === goals.length + MOST_SEPARATE_LINKS;
    if (isFull || (arcs.length > MANY_ARCS && next.price >= atStart))
      return { targets, ceiling: next.price, leastShare };
    add(next);
  }
  return { targets, ceiling: Number.POSITIVE_INFINITY, leastShare };
}

function cheapestShortcut(arcs: readonly Arc[]): Target | undefined {
  let best: Target | undefined;
  for (const { entry, price, atEntry, atExit } of arcs) {
    const through = price + atExit;
    if (through < atEntry && (!best || through < best.price)) best = targetAt(entry, through);
  }
  return best;
}

/** The ways through links that are cheaper than crossing the plane. */
function listArcs(plane: OpenPlane): { arcs: Arc[]; leastShare: number } {
  let leastShare = 1;
  const { grid, open, linkLength } = plane.space;
  const arcs: Arc[] = [];
  const unknown = Number.POSITIVE_INFINITY;
  for (const { entry, exit, link } of grid.passages?.allLinks ?? []) {
    if (open[entry] === 0 || open[exit] === 0) continue;
    const from = plane.positionOf(entry);
    const to = plane.positionOf(exit);
    const price = link.cost * linkLength;
    const span = plane.boundThrough(targetAt(from, 0), to.x, to.y);
    if (price >= span) continue;
    leastShare = Math.min(leastShare, price / span);
    arcs.push({ entry: from, exit: to, price, atEntry: unknown, atExit: unknown });
    if (!link.oneWay) arcs.push({ entry: to, exit: from, price, atEntry: unknown, atExit: unknown });
  }
  return { arcs, leastShare };
}
