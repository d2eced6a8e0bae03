import type { Point } from 'mazewright';
import type { Honeycomb } from '../geometry/hexagons.js';
import { type Axis, Projection } from './projection.js';

/** Where hexagons fall on a board. Their middles are not rounded to pixels, or they would not fit together. */
export class HexProjection extends Projection {
  readonly honeycomb: Honeycomb;

  constructor(honeycomb: Honeycomb, ...rest: ConstructorParameters<typeof Projection>) {
    super(...rest);
    this.honeycomb = honeycomb;
  }

  /** Columns and rows of hexagons overlap, so this is right only to half a cell. */
  override edge(axis: Axis, index: number): number {
    return Math.round(this.origin[axis] + index * this.spacing(axis));
  }

  protected override spacing(axis: Axis): number {
    return this.scale * this.honeycomb.spacing[axis];
  }

  override centre(cell: Point): Point {
    const { x, y } = this.honeycomb.centreOf(cell);
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  override cornersOf(cell: Point): Point[] {
    const { x, y } = this.centre(cell);
    return this.honeycomb.corners.map((corner) => ({ x: x + corner.x * this.scale, y: y + corner.y * this.scale }));
  }

  /** The hexagon that holds the pixel, without fractions. */
  override positionAt({ x, y }: Point): Point {
    return this.honeycomb.cellAt({ x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale });
  }
}
