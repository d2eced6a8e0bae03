import { type Point, samePoint } from '../../core/point.js';
import { type Curve, type Edge, flattened, pointAlong, transformed } from '../curves.js';
import type { Gate, WallOptions } from '../geometry.js';
import { joinEdges } from '../join-edges.js';
import type { Block, Box, Corners, Figure, Projection } from '../projection.js';
import { USUAL_WALL_WIDTH } from '../spaced-rooms.js';
import type { Doorway, ShapedRooms, Side } from './shaped-rooms.js';
import { smoothLines } from './smooth-route.js';

const MOST_PIECES_IN_A_BEND = 12;
const PIXELS_PER_PIECE = 3;

/** Rooms lie in the odd rows and columns of the grid. */
function firstOddFrom(index: number): number {
  return index % 2 === 1 ? index : index + 1;
}

/** Scales shaped rooms to a picture. */
export class RoomProjection implements Projection {
  readonly hasFloorUnderWalls = true;
  readonly bounds: Box;
  private readonly shape: ShapedRooms;
  private readonly passage: number;
  private readonly wall: number;
  private readonly gates: readonly Gate[];
  /** Where the middle of the outer wall begins, from the top and from the left. */
  private readonly origin: number;

  constructor(shape: ShapedRooms, passage: number, margin: number, options: WallOptions) {
    const { width, height } = shape.size;
    this.shape = shape;
    this.passage = passage;
    this.wall = Math.max(1, passage * (options.wallWidth ?? USUAL_WALL_WIDTH));
    this.gates = options.gates ?? [];
    this.origin = margin + this.wall / 2;
    this.bounds = [margin, margin, Math.ceil(width * passage + this.wall), Math.ceil(height * passage + this.wall)];
  }

  centreOf(cell: Point): Point {
    return this.scaled(this.shape.centreOf(this.shape.placeOf(cell)));
  }

  sideOf(cell: Point, direction: number): Point {
    const side = this.shape.sidesOf(this.shape.placeOf(cell)).find((each) => each.direction === direction) as Side;
    return this.scaled(pointAlong(side.edge, 0.5));
  }

  areaOf(blocks: Iterable<Block>): Figure {
    return { kind: 'polygons', polygons: this.floorsIn(blocks) };
  }

  *walls(): Iterable<Figure> {
    yield { kind: 'curves', width: this.wall, curves: joinEdges(this.wallEdges()) };
  }

  *wallEdges(): Iterable<Edge> {
    for (const room of this.shape.openRooms()) {
      for (const edge of this.shape.wallsOf(room, this.gapsOf(room))) yield this.scaledEdge(edge);
    }
  }

  ground(): Figure | undefined {
    return this.shape.hasGround ? { kind: 'polygons', polygons: this.groundPolygons() } : undefined;
  }

  private *groundPolygons(): Iterable<Corners> {
    for (const room of this.shape.openRooms()) {
      for (const polygon of this.shape.groundOf(room, this.gapsOf(room))) {
        yield polygon.map((corner) => this.scaled(corner)).flatMap(({ x, y }) => [x, y]);
      }
    }
  }

  borders(): undefined {
    return undefined;
  }

  linesThrough(cells: readonly Point[]): Point[][] {
    const { shape } = this;
    const pieces = Math.max(3, Math.min(MOST_PIECES_IN_A_BEND, Math.ceil(this.passage / PIXELS_PER_PIECE)));
    const rooms = cells.map((cell) => shape.placeOf(cell));
    if (rooms.length === 0) return [];
    const [wayIn, wayOut] = [this.gatewaysOf(rooms[0]).at(0), this.gatewaysOf(rooms[rooms.length - 1]).at(-1)];
    const lines = smoothLines(shape, { rooms, wayIn, wayOut }, pieces);
    return lines.map((line) => line.map((point) => this.scaled(point)));
  }

  private floorOf(room: Point): Curve {
    return this.shape.floorOf(room).map((edge) => this.scaledEdge(edge));
  }

  private gatewaysOf(room: Point): Doorway[] {
    const doorways = this.shape.doorwaysOf(room);
    return this.gapsOf(room).flatMap((gap) => doorways.filter(({ direction }) => direction === gap));
  }

  private gapsOf(room: Point): number[] {
    return this.gates.filter(({ cell }) => samePoint(this.shape.placeOf(cell), room)).map(({ direction }) => direction);
  }

  private *floorsIn(blocks: Iterable<Block>): Iterable<Corners> {
    const { shape } = this;
    for (const [left, top, columns, rows] of blocks) {
      for (let y = firstOddFrom(top); y < top + rows; y += 2) {
        for (let x = firstOddFrom(left); x < left + columns; x += 2) {
          const room = shape.placeOf({ x, y });
          if (shape.isOpen(room)) yield flattened(this.floorOf(room));
        }
      }
    }
  }

  private scaled({ x, y }: Point): Point {
    return { x: this.origin + x * this.passage, y: this.origin + y * this.passage };
  }

  private scaledEdge(edge: Edge): Edge {
    return transformed(edge, (point) => this.scaled(point));
  }
}
