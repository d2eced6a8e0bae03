import type { Point } from '../core/point.js';
import { Space } from '../core/space.js';
import { farthestPair } from '../maze/diameter.js';
import { nearestOpenCell } from '../maze/nearest-open.js';
import type { Geometry } from '../shapes/geometry.js';

export const endPlacements = ['corners', 'centre', 'farthest'] as const;

export type EndPlacement = (typeof endPlacements)[number];

/** The start and the goal, as cells. */
export function placeEnds(geometry: Geometry, placement: EndPlacement): [Point, Point] {
  const { grid } = geometry;
  const usual = geometry.usualEnds(placement === 'centre' ? 'centre' : 'corners');
  const [start, goal] = usual.map((place) => nearestOpenCell(geometry, place) as number);
  if (placement !== 'farthest') return [grid.pointAt(start), grid.pointAt(goal)];
  const { from, to } = farthestPair(new Space(grid), geometry, start);
  return [grid.pointAt(Math.min(from, to)), grid.pointAt(Math.max(from, to))];
}
