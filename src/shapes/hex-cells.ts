import type { Grid } from '../core/grid.js';
import { type HexLayout, shiftsRows } from '../core/layout.js';
import { Cells } from './cells.js';
import { HexProjection, LINE_PITCH } from './hex-projection.js';
import type { Projection } from './projection.js';

/** A map of hexagonal tiles. A passage is as wide as a hexagon is from one side to the opposite one. */
export class HexCells extends Cells {
  readonly extent: number;
  private readonly layout: HexLayout;

  constructor(grid: Grid, layout: HexLayout) {
    super(grid);
    const { width, height } = grid;
    this.layout = layout;
    this.extent = shiftsRows(layout) ? Math.max(width, height * LINE_PITCH) : Math.max(width * LINE_PITCH, height);
  }

  project(passage: number, margin: number): Projection {
    return new HexProjection(this.grid, this.layout, { passage, margin });
  }
}
