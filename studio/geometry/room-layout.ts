// Where shaped rooms lie, whatever their doors. A "spot" is a point of the floor plan, and a room is the index of its cell.
import { Grid, Maze, type Point } from 'mazewright';
import { type FloorPlan, floorPlanOf } from 'mazewright/render';
import type { MazeDocument } from '../model/document.js';
import { clamp, distanceBetween, indexOf, pointAt, type Size } from '../model/grid.js';
import { roomGeometry } from './rooms.js';

/** The width of a passage in a floor plan. */
export const PASSAGE = 100;

/** No part of a room's floor is farther than this from its centre. */
const ROOM_REACH = 1.25 * PASSAGE;

const BUCKET_SIZE = 4 * PASSAGE;

export interface Side {
  readonly middle: Point;
  /** The room beyond it, or at the far end of a tunnel; undefined on the rim. */
  readonly to: number | undefined;
  readonly isOpen: boolean;
}

/** The column and row by which the library knows a room. */
export function placeOfRoom(grid: Size, room: number): Point {
  return roomGeometry.placeAt(grid, pointAt(grid, room));
}

export function roomOfPlace(grid: Size, place: Point): number {
  return indexOf(grid, roomGeometry.cellOfPlace(place));
}

/** Clockwise. */
export function sidesIn(plan: FloorPlan, grid: Size, room: number): Side[] {
  const sides = plan.sidesOf(placeOfRoom(grid, room));
  return sides.map(({ middle, to, isOpen }) => ({ middle, to: to && roomOfPlace(grid, to), isOpen }));
}

/** The rooms of a document, with every door closed. */
export function mazeWithoutDoors({ width, height, walls, frame }: MazeDocument): Maze {
  return new Maze(Grid.fromFlat(width, height, walls), { frame });
}

export class RoomLayout {
  /** It has no doors. */
  readonly plan: FloorPlan;
  /** Those that are not solid, in reading order. */
  readonly rooms: readonly number[];
  private readonly grid: Size;
  /** The rooms whose centres lie in each square of `BUCKET_SIZE`, by row and column. */
  private readonly buckets: number[][][];
  private readonly centres = new Map<number, Point>();

  constructor(doc: MazeDocument) {
    this.grid = { width: doc.width, height: doc.height };
    this.plan = floorPlanOf(mazeWithoutDoors(doc));
    this.rooms = this.plan.rooms().map((place) => roomOfPlace(doc, place));
    const columns = Math.ceil(this.plan.width / BUCKET_SIZE);
    const rows = Math.ceil(this.plan.height / BUCKET_SIZE);
    this.buckets = Array.from({ length: rows }, () => Array.from({ length: columns }, () => []));
    for (const room of this.rooms) {
      const centre = this.centreOf(room);
      this.centres.set(room, centre);
      this.buckets[Math.floor(centre.y / BUCKET_SIZE)][Math.floor(centre.x / BUCKET_SIZE)].push(room);
    }
  }

  centreOf(room: number): Point {
    return this.centres.get(room) ?? this.plan.centreOf(placeOfRoom(this.grid, room));
  }

  /** Each leads to the room that touches it, and never through a tunnel. */
  sidesOf(room: number): Side[] {
    return sidesIn(this.plan, this.grid, room);
  }

  neighboursOf(room: number): number[] {
    return this.sidesOf(room).flatMap(({ to }) => to ?? []);
  }

  /** The rooms that may show in a box, given two of its corners. */
  roomsBetween(topLeft: Point, bottomRight: Point): number[] {
    const bucketAt = (position: number): number => clamp(Math.floor(position / BUCKET_SIZE), 0, Infinity);
    const rows = this.buckets.slice(bucketAt(topLeft.y - ROOM_REACH), bucketAt(bottomRight.y + ROOM_REACH) + 1);
    const [left, right] = [bucketAt(topLeft.x - ROOM_REACH), bucketAt(bottomRight.x + ROOM_REACH)];
    return rows.flatMap((row) => row.slice(left, right + 1)).flat();
  }

  /** The room with the nearest centre, unless a spot is clear of them all. */
  roomAt(spot: Point): number | undefined {
    let nearest: number | undefined;
    let leastDistance = ROOM_REACH;
    for (const room of this.roomsBetween(spot, spot)) {
      const distance = distanceBetween(this.centreOf(room), spot);
      if (distance >= leastDistance) continue;
      nearest = room;
      leastDistance = distance;
    }
    return nearest;
  }
}

let latest: { walls: Uint8Array; layout: RoomLayout } | undefined;

/** No edit of a shaped maze changes its cells, so all its versions share a layout. */
export function layoutOf(doc: MazeDocument): RoomLayout {
  if (latest?.walls !== doc.walls) latest = { walls: doc.walls, layout: new RoomLayout(doc) };
  return latest.layout;
}
