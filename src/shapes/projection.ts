import type { Point } from '../core/point.js';
import type { Curve, Edge } from './curves.js';

/** A rectangle of a picture, in pixels. */
export type Box = readonly [left: number, top: number, width: number, height: number];

/** The corners of a line or a polygon in a picture: x and y in turn. */
export type Corners = readonly number[];

/** A rectangle of cells of the grid, from its top-left one. */
export type Block = readonly [x: number, y: number, columns: number, rows: number];

/**
 * A part of a picture that has yet to get its colour. Boxes and polygons have sharp edges, so that neighbours meet
 * without a gap; lines and curves are smooth. Its members are made on demand, and can be read once.
 */
export type Figure =
  | { readonly kind: 'boxes'; readonly boxes: Iterable<Box> }
  | { readonly kind: 'polygons'; readonly polygons: Iterable<Corners> }
  | { readonly kind: 'lines'; readonly width: number; readonly lines: Iterable<Corners> }
  | { readonly kind: 'curves'; readonly width: number; readonly curves: Iterable<Curve> };

/** The lines that show the shape of cells. They lie over whatever colours the floor. */
export interface Borders {
  readonly betweenOpenCells: Figure;
  /** And round the whole grid. */
  readonly alongWalls: Figure;
}

/** Where the cells of a grid lie in a picture, and what they look like. */
export interface Projection {
  /** The whole grid, in whole pixels. */
  readonly bounds: Box;
  centreOf(cell: Point): Point;
  /** Where a move in a direction leaves a cell: the middle of a side, or a corner. */
  sideOf(cell: Point, direction: number): Point;
  /** The ground that these cells cover. */
  areaOf(blocks: Iterable<Block>): Figure;
  walls(): Iterable<Figure>;
  /** Whether the areas of places reach under their walls, which must then be drawn after them. */
  readonly hasFloorUnderWalls?: boolean;
  /** What lies between passages that each have walls of their own. It is shaded, so as not to be taken for one. */
  ground?(): Figure | undefined;
  /** The walls as a pen would draw them: thin ones along their middles, and others round their outlines. */
  wallEdges(): Iterable<Edge>;
  /** The lines that show a walk through these places. Where this is absent, they run straight from centre to centre. */
  linesThrough?(cells: readonly Point[]): Point[][];
  /** Undefined if the walls say enough, or the cells are too small. */
  borders(): Borders | undefined;
}

/** A hairline round the grid, without which an open edge would not show. */
export function hairlineRound([left, top, width, height]: Box): Figure {
  const boxes: Box[] = [
    [left - 1, top - 1, width + 2, 1],
    [left - 1, top + height, width + 2, 1],
    [left - 1, top, 1, height],
    [left + width, top, 1, height],
  ];
  return { kind: 'boxes', boxes };
}
