import type { Grid } from '../core/grid.js';
import { type Edge, lineBetween } from './curves.js';
import { keyOfCorner } from './join-edges.js';
import type { Corners, Figure, Projection } from './projection.js';

/** The outlines of a map of tiles and of its walls. */
export function outlineOfTiles(grid: Grid, projection: Projection): Iterable<Edge> {
  const rim = unsharedSides(grid, projection, () => true);
  const walls = unsharedSides(grid, projection, (x, y) => !grid.isOpen(x, y));
  return new Map([...rim, ...walls]).values();
}

/** Each side of a chosen cell that no other chosen cell shares, under a key made of its ends. */
function unsharedSides(
  grid: Grid,
  projection: Projection,
  isChosen: (x: number, y: number) => boolean,
): Map<string, Edge> {
  const unshared = new Map<string, Edge>();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!isChosen(x, y)) continue;
      for (const edge of sidesOf(cornersOf(projection.areaOf([[x, y, 1, 1]])))) {
        const [from, to] = [keyOfCorner(edge.from), keyOfCorner(edge.to)];
        // Two neighbours run along their common side in opposite directions.
        if (!unshared.delete(`${to} ${from}`)) unshared.set(`${from} ${to}`, edge);
      }
    }
  }
  return unshared;
}

/** The figure is that of one cell. */
function cornersOf(figure: Figure): Corners {
  if (figure.kind === 'polygons') return [...figure.polygons][0];
  if (figure.kind !== 'boxes') return [];
  const [[left, top, width, height]] = figure.boxes;
  return [left, top, left + width, top, left + width, top + height, left, top + height];
}

function* sidesOf(corners: Corners): Iterable<Edge> {
  for (let at = 0; at < corners.length; at += 2) {
    const next = (at + 2) % corners.length;
    yield lineBetween({ x: corners[at], y: corners[at + 1] }, { x: corners[next], y: corners[next + 1] });
  }
}
