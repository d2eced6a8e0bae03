import type { Point } from '../core/point.js';
import type { Box, Geometry, Projection } from './geometry.js';

/** In pixels. */
interface Widths {
  /** Of the odd rows and columns of the grid. */
  readonly passage: number;
  /** Of the even ones, which are the walls of a thin-wall maze. */
  readonly wall: number;
  readonly margin: number;
}

/** Lays a grid out in straight rows and columns. */
export class SquareProjection implements Projection {
  readonly bounds: Box;
  private readonly geometry: Geometry;
  private readonly widths: Widths;

  constructor(geometry: Geometry, widths: Widths) {
    this.geometry = geometry;
    this.widths = widths;
    this.bounds = this.boxOf({ x: 0, y: 0 }, geometry.grid.width, geometry.grid.height);
  }

  centreOf({ x, y }: Point): Point {
    return { x: (this.edge(x) + this.edge(x + 1)) / 2, y: (this.edge(y) + this.edge(y + 1)) / 2 };
  }

  boxOf({ x, y }: Point, columns: number, rows: number): Box {
    const left = this.edge(x);
    const top = this.edge(y);
    return [left, top, this.edge(x + columns) - left, this.edge(y + rows) - top];
  }

  *wallBoxes(): Iterable<Box> {
    for (const [x, y, length] of this.geometry.wallRuns()) yield this.boxOf({ x, y }, length, 1);
  }

  /** The pixel at which a row or column of the grid begins. */
  private edge(index: number): number {
    const { passage, wall, margin } = this.widths;
    return margin + ((index + 1) >> 1) * wall + (index >> 1) * passage;
  }
}
