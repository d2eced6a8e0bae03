import type { Grid, HexLayout, Maze, ShapeName, Wrap } from '../index.js';

/** How a grid differs from plain squares. What it does not have is left out. */
export interface GridKind {
  readonly shape?: ShapeName;
  readonly hex?: HexLayout;
  readonly wrap?: Wrap;
  readonly links?: number;
  readonly oneWayLinks?: number;
  readonly oneWayCells?: number;
}

export function kindOf({ grid, frame }: Maze): GridKind {
  // The links of such a maze are its doors.
  if (frame.kind === 'shaped') return { shape: frame.shape };
  const { hex, wrap, links } = grid;
  return {
    hex,
    wrap,
    links: links.length || undefined,
    oneWayLinks: links.filter(({ oneWay }) => oneWay).length || undefined,
    oneWayCells: countOneWayCells(grid) || undefined,
  };
}

function countOneWayCells(grid: Grid): number {
  let count = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (grid.getExits(x, y)) count++;
  }
  return count;
}
