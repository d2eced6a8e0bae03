import type { Point } from '../core/point.js';
import { Space } from '../core/space.js';
import { farthestPair } from '../maze/diameter.js';
import { nearestOpenCell } from '../maze/nearest-open.js';
import type { Geometry } from '../shapes/geometry.js';

export const endPlacements = ['corners', 'centre', 'farthest'] as const;

export type EndPlacement = (typeof endPlacements)[number];

/** The start and the goal, as cells. */
export function placeEnds(geometry: Geometry, placement: EndPlacement): [Point, Point] {
  const { grid, width, height } = geometry;
  const [start, goal] = placement === 'farthest' ? farthestEnds() : fixedEnds();
  return [grid.pointAt(start), grid.pointAt(goal)];

  function openNear(x: number, y: number): number {
    return nearestOpenCell(geometry, { x, y }) as number;
  }

  function fixedEnds(): [number, number] {
    if (placement === 'corners') return [openNear(0, 0), openNear(width - 1, height - 1)];
    return [openNear(width >> 1, 0), openNear(width >> 1, height >> 1)];
  }

  function farthestEnds(): [number, number] {
    const { from, to } = farthestPair(new Space(grid), geometry, openNear(0, 0));
    return [Math.min(from, to), Math.max(from, to)];
  }
}
