import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../core/directions.js';
import type { Grid } from '../core/grid.js';
import { centreOf, type HexLayout, pointBeside, shiftsRows } from '../core/layout.js';
import { isInside, type Point } from '../core/point.js';
import type { Edge } from './curves.js';
import { wallRunsOf } from './geometry.js';
import { outlineOfTiles } from './outline.js';
import {
  type Block,
  type Borders,
  type Box,
  type Corners,
  type Figure,
  hairlineRound,
  type Projection,
} from './projection.js';

/** From one shifted row or column to the next, as a share of a passage. */
export const LINE_PITCH = Math.sqrt(3) / 2;
/** In pixels. Borders would blot out hexagons that are smaller. */
const LEAST_PASSAGE_FOR_BORDERS = 6;
const BORDER_WIDTH = 1;
const WALL_BORDER_WIDTH = 1.5;

/**
 * A hexagon on a lattice that has a point at every middle and corner. Corners that are worked out on it are exactly
 * the same for each hexagon that shares them.
 */
interface Hexagon {
  /** The lattice points from one column, and from one row, to the next. */
  readonly pitch: Point;
  /** The lattice points from the middle to the right, and to the bottom. */
  readonly reach: Point;
  readonly cornerXs: readonly number[];
  readonly cornerYs: readonly number[];
  /** The direction of the side that leads from each corner to the next. The last three face the first three. */
  readonly sides: readonly number[];
}

const IN_ROWS: Hexagon = {
  pitch: { x: 2, y: 3 },
  reach: { x: 1, y: 2 },
  cornerXs: [0, 1, 1, 0, -1, -1],
  cornerYs: [-2, -1, 1, 2, 1, -1],
  sides: [NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST],
};

const IN_COLUMNS: Hexagon = {
  pitch: { x: 3, y: 2 },
  reach: { x: 2, y: 1 },
  cornerXs: [-1, 1, 2, 1, -1, -2],
  cornerYs: [-1, -1, 0, 1, 1, 0],
  sides: [NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST],
};

/** Lays a grid out as a honeycomb. */
export class HexProjection implements Projection {
  readonly bounds: Box;
  private readonly grid: Grid;
  private readonly layout: HexLayout;
  private readonly hexagon: Hexagon;
  private readonly margin: number;
  /** The pixels from one lattice point to the next. */
  private readonly unit: Point;
  private readonly hasBorders: boolean;

  constructor(grid: Grid, layout: HexLayout, { passage, margin }: { passage: number; margin: number }) {
    const inRows = shiftsRows(layout);
    // With whole pixels between the lines, each is painted alike, and none is lost however small they are.
    const [along, across] = [passage / 2, Math.round(passage * LINE_PITCH) / 3];
    this.grid = grid;
    this.layout = layout;
    this.hexagon = inRows ? IN_ROWS : IN_COLUMNS;
    this.margin = margin;
    this.unit = inRows ? { x: along, y: across } : { x: across, y: along };
    this.hasBorders = passage >= LEAST_PASSAGE_FOR_BORDERS;
    // The one lattice point more is the shift of a line, or the tips of the last one.
    const { pitch } = this.hexagon;
    const width = Math.ceil((grid.width * pitch.x + 1) * this.unit.x);
    const height = Math.ceil((grid.height * pitch.y + 1) * this.unit.y);
    this.bounds = [margin, margin, width, height];
  }

  centreOf(cell: Point): Point {
    const { x, y } = this.latticePointOf(cell);
    return { x: this.margin + x * this.unit.x, y: this.margin + y * this.unit.y };
  }

  sideOf(cell: Point, direction: number): Point {
    const here = this.centreOf(cell);
    const there = this.centreOf(pointBeside(this.layout, cell, direction));
    return { x: (here.x + there.x) / 2, y: (here.y + there.y) / 2 };
  }

  areaOf(blocks: Iterable<Block>): Figure {
    return { kind: 'polygons', polygons: this.hexagonsIn(blocks) };
  }

  *walls(): Iterable<Figure> {
    yield this.areaOf(wallRunsOf(this.grid, () => true));
    if (!this.hasBorders && this.margin > 0) yield hairlineRound(this.bounds);
  }

  wallEdges(): Iterable<Edge> {
    return outlineOfTiles(this.grid, this);
  }

  borders(): Borders | undefined {
    if (!this.hasBorders) return undefined;
    return {
      betweenOpenCells: { kind: 'lines', width: BORDER_WIDTH, lines: this.sidesOfOpenCells(true) },
      alongWalls: { kind: 'lines', width: WALL_BORDER_WIDTH, lines: this.sidesOfOpenCells(false) },
    };
  }

  private latticePointOf(cell: Point): Point {
    const { pitch, reach } = this.hexagon;
    const { x, y } = centreOf(this.layout, cell);
    return { x: x * pitch.x + reach.x, y: y * pitch.y + reach.y };
  }

  /** `count` corners of a cell, clockwise from the one with the index `first`. */
  private cornersOf(cell: Point, first: number, count: number): Corners {
    const { margin, unit, hexagon } = this;
    const { x, y } = this.latticePointOf(cell);
    const corners: number[] = [];
    for (let corner = first; corner < first + count; corner++) {
      corners.push(margin + (x + hexagon.cornerXs[corner % 6]) * unit.x);
      corners.push(margin + (y + hexagon.cornerYs[corner % 6]) * unit.y);
    }
    return corners;
  }

  private *hexagonsIn(blocks: Iterable<Block>): Iterable<Corners> {
    for (const [left, top, columns, rows] of blocks) {
      for (let y = top; y < top + rows; y++) {
        for (let x = left; x < left + columns; x++) yield this.cornersOf({ x, y }, 0, 6);
      }
    }
  }

  /** Each once: the sides that two open cells share, or else the other sides of open cells and the grid's rim. */
  private *sidesOfOpenCells(areShared: boolean): Iterable<Corners> {
    const { grid, layout, hexagon } = this;
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        for (const [side, direction] of hexagon.sides.entries()) {
          const other = pointBeside(layout, { x, y }, direction);
          const isRim = !isInside(grid, other.x, other.y);
          if (side >= 3 && !isRim) continue;
          const openCount = Number(grid.isOpen(x, y)) + Number(grid.isOpen(other.x, other.y));
          if (areShared ? openCount === 2 : openCount === 1 || isRim) yield this.cornersOf({ x, y }, side, 2);
        }
      }
    }
  }
}
