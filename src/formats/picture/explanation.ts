// Measures how much of the edges in a picture one reading accounts for.
import type { Point } from '../../core/point.js';
import { isOutside, regionAt } from './floor.js';
import { quantile, sum } from './histogram.js';
import type { Reading } from './reading.js';
import type { EdgePoint } from './survey.js';
import { cellOf } from './view.js';

export interface Explanation {
  /** The share of the edges within the maze that lie between a wall and its connected floor. */
  readonly fit: number;
  /** The same share, of all the edges in the picture. */
  readonly cover: number;
  /** The usual strength of those edges. */
  readonly wallStrength: number;
}

/** The outer side of the outer wall counts this much towards `cover`, since a table or a frame has such an edge too. */
const OUTLINE_WEIGHT = 0.5;

/** `regions` are those of the floor that count as connected. */
export function explanationOf(
  reading: Reading,
  regions: ReadonlySet<number>,
  edges: readonly EdgePoint[],
): Explanation {
  const { floor, placement, kind } = reading;
  const reach = Math.ceil(floor.corridor / 4) + 2;
  const isNear = ({ x, y }: Point, distance: number, test: (point: Point) => boolean): boolean =>
    [-distance, 0, distance].some((dy) => [-distance, 0, distance].some((dx) => test({ x: x + dx, y: y + dy })));
  const isWall = (point: Point): boolean => regionAt(floor, point) < 0;
  const isFloor = (point: Point): boolean => !isWall(point) && regions.has(regionAt(floor, point));
  const isInside = (point: Point): boolean => !isOutside(floor, point);

  const strengths = new Float64Array(256);
  const totals = { explained: 0, outline: 0, unexplained: 1, outside: 0 };
  // The outline of a map of tiles lies on the border between two of them.
  const verdictOnTiles = (pixel: Point): keyof typeof totals =>
    isNear(pixel, Math.ceil(placement.stepX / 5), (near) => isInside(cellOf(placement, near)))
      ? 'explained'
      : 'outside';
  function verdictOn(cell: Point): keyof typeof totals {
    if (isInside(cell) && isNear(cell, 1, isWall) && isNear(cell, reach, isFloor)) return 'explained';
    if (!isNear(cell, 2, isInside)) return 'outside';
    return isNear(cell, reach, (point) => !isInside(point)) ? 'outline' : 'unexplained';
  }
  for (const edge of edges) {
    const verdict = kind === 'tiles' ? verdictOnTiles(edge) : verdictOn(cellOf(placement, edge));
    totals[verdict] += edge.strength;
    if (verdict === 'explained') strengths[edge.strength]++;
  }

  const { explained, outline, unexplained } = totals;
  // A lattice explains every edge on it, but most of the floor of a map is of one piece.
  const areas = floor.regions.list.map(({ area }) => area);
  const wholeness =
    kind === 'tiles' ? Math.sqrt(sum(areas.filter((_, region) => regions.has(region))) / sum(areas)) : 1;
  const fit = (wholeness * explained) / (explained + unexplained);
  const cover = (wholeness * explained + OUTLINE_WEIGHT * fit * outline) / sum(Object.values(totals));
  return { fit, cover, wallStrength: quantile(strengths, 0.7) };
}
