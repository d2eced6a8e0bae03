import type { Point } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import type { MazeDocument } from '../model/document.js';
import { clamp, midpoint, type Size } from '../model/grid.js';

/** The position on the grid that is in the middle of a board, and CSS pixels per cell. */
export interface Camera extends Point {
  readonly scale: number;
}

/** A block of cells. `right` and `bottom` are just outside it. */
export interface CellRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Axis = 'x' | 'y';

/** Below this many CSS pixels a cell, several cells share one colour, and no wall is drawn thin. */
export const MIN_SCALE_FOR_SINGLE_CELLS = 1.5;
/** Below this many CSS pixels a place, a route is coloured cells instead of a line. */
const MIN_PLACE_FOR_LINES = 7;
/** Below this many CSS pixels a place, cells have no outlines. */
export const MIN_PLACE_FOR_GRID_LINES = 10;
const MAX_FITTED_PLACE = 84;
const MARGIN = 14;

export function viewportOf({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth, height: clientHeight };
}

/** The camera that shows the whole maze. */
export function fittedCamera(doc: MazeDocument, viewport: Size): Camera {
  const { pitch, extentOf } = geometryOf(doc);
  const { width, height } = extentOf(doc);
  const scaleToFitWidth = Math.max(1, viewport.width - 2 * MARGIN) / width;
  const scaleToFitHeight = Math.max(1, viewport.height - 2 * MARGIN) / height;
  return { x: width / 2, y: height / 2, scale: Math.min(scaleToFitWidth, scaleToFitHeight, MAX_FITTED_PLACE / pitch) };
}

/** Where the cells of a maze fall on a board. Lengths are in pixels, of which `pixelRatio` make a CSS pixel. */
export class Projection {
  readonly pixelRatio: number;
  readonly width: number;
  readonly height: number;
  /** The width of a cell. */
  readonly scale: number;
  /** The width of a place, inside its walls. */
  readonly placeWidth: number;
  /** The width of a thin wall; 0 where every cell is drawn at the same size. */
  readonly thinWallWidth: number;
  /** The whole maze. */
  readonly bounds: Point & Size;
  protected readonly origin: Point;
  private readonly grid: Size;

  /** Without a camera, the whole maze is shown. */
  constructor(doc: MazeDocument, viewport: Size, camera: Camera | undefined, pixelRatio: number = 1) {
    const { x, y, scale } = camera ?? fittedCamera(doc, viewport);
    const { pitch, wallThickness, extentOf } = geometryOf(doc);
    this.grid = doc;
    this.pixelRatio = pixelRatio;
    this.width = Math.round(viewport.width * pixelRatio);
    this.height = Math.round(viewport.height * pixelRatio);
    this.scale = scale * pixelRatio;
    this.origin = { x: this.width / 2 - x * this.scale, y: this.height / 2 - y * this.scale };
    const extent = extentOf(doc);
    this.bounds = { ...this.origin, width: extent.width * this.scale, height: extent.height * this.scale };
    const drawsThinWalls = wallThickness < 1 && scale >= MIN_SCALE_FOR_SINGLE_CELLS;
    this.thinWallWidth = drawsThinWalls ? Math.max(1, Math.round(this.scale * wallThickness)) : 0;
    this.placeWidth = pitch * this.scale - this.thinWallWidth;
  }

  get cssPlaceWidth(): number {
    return this.placeWidth / this.pixelRatio;
  }

  get hasRoomForLines(): boolean {
    return this.cssPlaceWidth >= MIN_PLACE_FOR_LINES;
  }

  /** The pixel at which a column (x) or a row (y) of the grid begins. */
  edge(axis: Axis, index: number): number {
    if (this.thinWallWidth === 0) return Math.round(this.origin[axis] + index * this.scale);
    // Even columns are thin walls, and each odd column takes the rest of the width of the pair.
    const isOdd = index & 1;
    const wallEdge = Math.round(this.origin[axis] + (index - isOdd) * this.scale);
    return wallEdge + isOdd * this.thinWallWidth;
  }

  /** The mean distance from one column (x) or row (y) to the next. */
  protected spacing(_axis: Axis): number {
    return this.scale;
  }

  private middle(axis: Axis, index: number): number {
    return (this.edge(axis, index) + this.edge(axis, index + 1)) / 2;
  }

  centre({ x, y }: Point): Point {
    return { x: this.middle('x', x), y: this.middle('y', y) };
  }

  cornersOf({ x, y }: Point): Point[] {
    const [left, right] = [this.edge('x', x), this.edge('x', x + 1)];
    const [top, bottom] = [this.edge('y', y), this.edge('y', y + 1)];
    return [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
  }

  outlineOf(cell: Point): Path2D {
    const path = new Path2D();
    for (const { x, y } of this.cornersOf(cell)) path.lineTo(x, y);
    path.closePath();
    return path;
  }

  /** The pixel at which a move leaves one place for the next. */
  doorwayBetween(from: Point, to: Point): Point {
    return midpoint(this.centre(from), this.centre(to));
  }

  rectangleOf({ left, top, right, bottom }: CellRange): Point & Size {
    const x = this.edge('x', left);
    const y = this.edge('y', top);
    return { x, y, width: this.edge('x', right) - x, height: this.edge('y', bottom) - y };
  }

  /** A pixel's position in cells, with fractions, such that the middle of cell n is about n. */
  positionAt({ x, y }: Point): Point {
    const halfFirstCell = (this.thinWallWidth || this.scale) / 2;
    return { x: (x - this.origin.x - halfFirstCell) / this.scale, y: (y - this.origin.y - halfFirstCell) / this.scale };
  }

  /** The cells that may be in sight. */
  visibleCells(): CellRange {
    const { grid, origin } = this;
    const [across, down] = [this.spacing('x'), this.spacing('y')];
    return {
      left: clamp(Math.floor(-origin.x / across - 1), 0, grid.width),
      top: clamp(Math.floor(-origin.y / down - 1), 0, grid.height),
      right: clamp(Math.floor((this.width - origin.x) / across + 2), 0, grid.width),
      bottom: clamp(Math.floor((this.height - origin.y) / down + 2), 0, grid.height),
    };
  }

  forEachVisibleCell(visit: (cell: number, point: Point) => void): void {
    const { left, top, right, bottom } = this.visibleCells();
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) visit(y * this.grid.width + x, { x, y });
    }
  }
}
