import type { Link } from '../../core/passages.js';
import { LINK, Path } from '../../core/path.js';
import { isInside, type Point, type Size, samePoint } from '../../core/point.js';
import type { Route } from '../../core/route.js';
import { shapeErrors } from '../../messages/en/maze.js';
import type { Message } from '../../messages/message.js';
import { ahead, type Curve, type Edge, outwardBearing, pointAlong } from '../curves.js';
import type { Gate, Geometry, WallOptions } from '../geometry.js';
import type { Projection } from '../projection.js';
import { SpacedRooms } from '../spaced-rooms.js';
import { RoomProjection } from './room-projection.js';

/** A side of a room, as the shape alone has it. */
export interface Side {
  /** What a step through it is called. No two sides of a room have the same. */
  readonly direction: number;
  /** It runs clockwise round the room. */
  readonly edge: Edge;
  /** The room beyond, which may be off the edge. */
  readonly to: Point;
}

/** A side of a room in one maze. */
export interface Doorway extends Side {
  readonly isOpen: boolean;
}

/** The way to a gate is clear if no room has its centre within this many passages of it. */
const CLEARANCE = 0.6;

/**
 * Rooms with thin walls that are not plain squares. Every cell of the grid between rooms is a wall, and each door is a
 * link, so all that searches a grid searches these. A shape says only where its rooms and their sides lie, in passages.
 */
export abstract class ShapedRooms extends SpacedRooms implements Geometry {
  readonly movesPerStep = 1;
  readonly directions: readonly number[] = [];
  readonly hasGround: boolean = false;

  /** Of the drawing. */
  abstract get size(): Size;
  abstract centreOf(room: Point): Point;
  /** Clockwise. */
  abstract sidesOf(room: Point): Side[];

  get extent(): number {
    return Math.max(this.size.width, this.size.height);
  }

  /** Whether the shape has such a room, be it open or solid. */
  hasRoom({ x, y }: Point): boolean {
    return isInside(this, x, y);
  }

  isOpen(room: Point): boolean {
    return this.hasRoom(room) && this.grid.open[this.cellAt(room.x, room.y)] === 1;
  }

  /** In reading order. */
  *openRooms(): Iterable<Point> {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (this.isOpen({ x, y })) yield { x, y };
    }
  }

  doorwaysOf(room: Point): Doorway[] {
    return this.sidesOf(room).map(({ direction, edge, to }) => ({
      direction,
      edge,
      to,
      isOpen: this.areJoined(room, to),
    }));
  }

  doorBetween(room: Point, other: Point): Doorway | undefined {
    return this.doorwaysOf(room).find(({ isOpen, to }) => isOpen && samePoint(to, other));
  }

  /** Whether two open rooms have a link between them that is like a door: two-way, and one step long. */
  protected areJoined(room: Point, other: Point): boolean {
    if (!this.isOpen(room) || !this.isOpen(other)) return false;
    const link = this.grid.passages?.linkBetween(this.cellAt(room.x, room.y), this.cellAt(other.x, other.y))?.link;
    return link !== undefined && !link.oneWay && link.cost === 1;
  }

  /** The walls that a room draws, when the sides in `gaps` are left open. A wall is drawn by only one of its rooms. */
  wallsOf(room: Point, gaps: readonly number[]): Edge[] {
    const comesLater = ({ x, y }: Point): boolean => y > room.y || (y === room.y && x > room.x);
    const isOwn = ({ to }: Side): boolean => !this.isOpen(to) || comesLater(to);
    const walls = this.doorwaysOf(room).filter((side) => !side.isOpen && !gaps.includes(side.direction) && isOwn(side));
    return walls.map(({ edge }) => edge);
  }

  /** All the walls of a room, also those that it shares. */
  wallsRound(room: Point): Edge[] {
    return this.doorwaysOf(room).flatMap(({ edge, isOpen }) => (isOpen ? [] : [edge]));
  }

  floorOf(room: Point): Curve {
    return this.sidesOf(room).map(({ edge }) => edge);
  }

  /** The parts of a room's outline that are neither floor nor wall. */
  groundOf(_room: Point, _gaps: readonly number[]): Point[][] {
    return [];
  }

  /** Where a route that leaves a room by a door goes out of sight. */
  vanishingPointOf(_room: Point, door: Doorway): Point {
    return pointAlong(door.edge, 0.5);
  }

  /** A link to a solid room leads nowhere, and so is neither a door nor a portal. */
  get portals(): Link[] {
    return this.grid.links.filter((link) => {
      const [from, to] = [this.placeOf(link.from), this.placeOf(link.to)];
      return this.isOpen(from) && this.isOpen(to) && !this.doorBetween(from, to);
    });
  }

  countWalls(): number {
    let count = 0;
    for (const room of this.openRooms()) {
      for (const { isOpen, to } of this.doorwaysOf(room)) if (!isOpen) count += this.isOpen(to) ? 0.5 : 1;
    }
    return Math.round(count);
  }

  /** No move leads from cell to cell. */
  nextPlace(cell: number): number {
    return cell;
  }

  pathInPlaces(path: Path): Path {
    if (path.length === 0) return path;
    const stride = this.width + 2;
    const rooms = Array.from(path.corners, (cell) => this.placeAt(cell));
    const headings = rooms.slice(1).map((room, step) => this.doorBetween(rooms[step], room)?.direction ?? LINK);
    const corners = rooms.map(({ x, y }) => (y + 1) * stride + x + 1);
    return new Path(corners, stride, rooms.length, headings);
  }

  routeInPlaces(route: Route): Route {
    return {
      ...route,
      path: this.pathInPlaces(route.path),
      ...(route.walk && { walk: this.pathInPlaces(route.walk) }),
    };
  }

  project(passage: number, margin: number, options: WallOptions = {}): Projection {
    return new RoomProjection(this, passage, margin, options);
  }

  gateAt(cell: Point, isEntrance: boolean): Gate | undefined {
    const room = this.placeOf(cell);
    const rise = ({ edge }: Side): number => -Math.sin(outwardBearing(edge)) * (isEntrance ? 1 : -1);
    const bestFirst = this.sidesOf(room).sort((a, b) => rise(b) - rise(a));
    const side = bestFirst.find(({ to, edge }) => !this.isOpen(to) && this.facesOutside(edge));
    return side && { cell, direction: side.direction };
  }

  private facesOutside(edge: Edge): boolean {
    const middle = pointAlong(edge, 0.5);
    const outward = ahead({ x: 0, y: 0 }, outwardBearing(edge), 1);
    for (const room of this.openRooms()) {
      const { x, y } = this.centreOf(room);
      const along = (x - middle.x) * outward.x + (y - middle.y) * outward.y;
      const across = (x - middle.x) * outward.y - (y - middle.y) * outward.x;
      if (along > 0 && Math.abs(across) < CLEARANCE) return false;
    }
    return true;
  }

  /** Says what the grid has that this shape cannot. */
  fault(): Message | undefined {
    const { grid } = this;
    if (grid.weighted) return shapeErrors.hasCosts();
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        const point = { x, y };
        const isRoom = (): boolean => this.isPlace(point) && this.hasRoom(this.placeOf(point));
        if (grid.isOpen(x, y) && !isRoom()) return shapeErrors.openBetweenRooms({ point });
      }
    }
    return undefined;
  }
}
