import { Cells } from './cells.js';
import type { Edge } from './curves.js';
import { wallRunsOf } from './geometry.js';
import { outlineOfTiles } from './outline.js';
import type { Block, Projection } from './projection.js';
import { SquareProjection } from './square-projection.js';

/** A map of square tiles. */
export class SquareCells extends Cells {
  get extent(): number {
    return Math.max(this.width, this.height);
  }

  wallRuns(): Iterable<Block> {
    return wallRunsOf(this.grid, () => true);
  }

  wallEdges(projection: Projection): Iterable<Edge> {
    return outlineOfTiles(this.grid, projection);
  }

  project(passage: number, margin: number): Projection {
    return new SquareProjection(this, { passage, wall: passage, margin, hasHairline: margin > 0 });
  }
}
