import type { Layout } from './layout.js';
import { CELL_BORDER, INK, PALE_WALL } from './palette.js';
import type { Shape } from './shapes.js';

/** Routes that lie side by side cross the corners of blocks, and show better on pale ones. */
function wallColor({ hasThinWalls }: Layout, routeCount: number): string {
  return routeCount > 1 && !hasThinWalls ? PALE_WALL : INK;
}

export function* wallShapes(layout: Layout, routeCount: number): Iterable<Shape> {
  if (layout.photo) return;
  for (const figure of layout.projection.walls()) yield { ...figure, color: wallColor(layout, routeCount) };
}

export function* borderShapes(layout: Layout, routeCount: number): Iterable<Shape> {
  const borders = layout.projection.borders();
  if (!borders) return;
  yield { ...borders.betweenOpenCells, color: CELL_BORDER };
  yield { ...borders.alongWalls, color: wallColor(layout, routeCount) };
}
