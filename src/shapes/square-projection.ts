import { DX, DY } from '../core/directions.js';
import type { Point } from '../core/point.js';
import type { Edge } from './curves.js';
import type { Geometry } from './geometry.js';
import { type Block, type Box, type Figure, hairlineRound, type Projection } from './projection.js';

interface SquareGeometry extends Geometry {
  /** The walls to draw. */
  wallRuns(): Iterable<Block>;
  wallEdges(projection: Projection): Iterable<Edge>;
}

/** In pixels. */
interface Widths {
  /** Of the odd rows and columns of the grid. */
  readonly passage: number;
  /** Of the even ones, which are the walls of a thin-wall maze. */
  readonly wall: number;
  readonly margin: number;
  /** Whether a line is drawn round the grid. */
  readonly hasHairline: boolean;
}

/** Lays a grid out in straight rows and columns. */
export class SquareProjection implements Projection {
  readonly bounds: Box;
  private readonly geometry: SquareGeometry;
  private readonly widths: Widths;

  constructor(geometry: SquareGeometry, widths: Widths) {
    this.geometry = geometry;
    this.widths = widths;
    this.bounds = this.boxOf([0, 0, geometry.grid.width, geometry.grid.height]);
  }

  centreOf({ x, y }: Point): Point {
    return { x: (this.edge(x) + this.edge(x + 1)) / 2, y: (this.edge(y) + this.edge(y + 1)) / 2 };
  }

  sideOf({ x, y }: Point, direction: number): Point {
    const [left, top, width, height] = this.boxOf([x, y, 1, 1]);
    return { x: left + (width * (1 + DX[direction])) / 2, y: top + (height * (1 + DY[direction])) / 2 };
  }

  areaOf(blocks: Iterable<Block>): Figure {
    return { kind: 'boxes', boxes: this.boxesOf(blocks) };
  }

  *walls(): Iterable<Figure> {
    yield this.areaOf(this.geometry.wallRuns());
    if (this.widths.hasHairline) yield hairlineRound(this.bounds);
  }

  wallEdges(): Iterable<Edge> {
    return this.geometry.wallEdges(this);
  }

  borders(): undefined {
    return undefined;
  }

  private *boxesOf(blocks: Iterable<Block>): Iterable<Box> {
    for (const block of blocks) yield this.boxOf(block);
  }

  private boxOf([x, y, columns, rows]: Block): Box {
    const left = this.edge(x);
    const top = this.edge(y);
    return [left, top, this.edge(x + columns) - left, this.edge(y + rows) - top];
  }

  /** The pixel at which a row or column of the grid begins. */
  private edge(index: number): number {
    const { passage, wall, margin } = this.widths;
    return margin + ((index + 1) >> 1) * wall + (index >> 1) * passage;
  }
}
