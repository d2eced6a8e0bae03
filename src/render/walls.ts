import type { Layout } from './layout.js';
import { CELL_BORDER, PALE_WALL, tint } from './palette.js';
import type { Shape } from './shapes.js';

const GROUND_PALENESS = 0.75;

/** Routes that lie side by side cross the corners of blocks, and show better on pale ones. */
function wallColor({ geometry, look, ink }: Layout, routeCount: number): string {
  return look.wallColor ?? (routeCount > 1 && geometry.allowsDiagonals ? PALE_WALL : ink);
}

export function* wallShapes(layout: Layout, routeCount: number): Iterable<Shape> {
  if (layout.photo) return;
  const color = wallColor(layout, routeCount);
  const ground = layout.projection.ground?.();
  if (ground) yield { ...ground, color: tint(color, GROUND_PALENESS, layout.background) };
  for (const figure of layout.projection.walls()) yield { ...figure, color };
}

export function* borderShapes(layout: Layout, routeCount: number): Iterable<Shape> {
  const borders = layout.projection.borders();
  if (!borders) return;
  yield { ...borders.betweenOpenCells, color: CELL_BORDER };
  yield { ...borders.alongWalls, color: wallColor(layout, routeCount) };
}
