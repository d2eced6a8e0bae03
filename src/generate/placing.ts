import type { Grid } from '../core/grid.js';
import { Moves } from '../core/moves.js';
import type { Point } from '../core/point.js';
import { nearestCells } from '../search/approach.js';
import { farthestPair } from '../search/diameter.js';

export const endPlacements = ['corners', 'centre', 'farthest'] as const;

export type EndPlacement = (typeof endPlacements)[number];

/** The start and the goal, as cells. `pitch` is 2 in a thin-wall maze, whose ends must be rooms. */
export function placeEnds(grid: Grid, pitch: number, placement: EndPlacement): [Point, Point] {
  const inset = pitch - 1;
  const near = (x: number, y: number): Point => grid.pointAt(nearestCells(grid, [{ x, y }], pitch, () => true)[0]);
  const first = near(inset, inset);
  if (placement === 'corners') return [first, near(grid.width - 1 - inset, grid.height - 1 - inset)];
  const middle = (side: number): number => inset + pitch * Math.floor((side - inset) / pitch / 2);
  if (placement === 'centre') return [near(middle(grid.width), inset), near(middle(grid.width), middle(grid.height))];
  const { from, to } = farthestPair(grid, new Moves(grid), pitch, grid.cellAt(first.x, first.y));
  return [grid.pointAt(Math.min(from, to)), grid.pointAt(Math.max(from, to))];
}
