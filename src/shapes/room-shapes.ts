// The table of the shapes that rooms can have, other than plain squares.
import type { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import { CircleRooms, circleSize, ringsLike } from './rooms/circle.js';
import { HexRooms } from './rooms/hex.js';
import type { ShapedRooms } from './rooms/shaped-rooms.js';
import { TriangleRooms, triangleSize, trianglesLike } from './rooms/triangle.js';
import { WeaveRooms } from './rooms/weave.js';

export interface RoomShapeRow<Name extends string = string> {
  readonly name: Name;
  readonly Rooms: new (grid: Grid) => ShapedRooms;
  /** The columns and rows of rooms for the size that a user asks for, if those differ. It may refuse the size. */
  sizeFor?(asked: Size): Size;
  /** Where a generator puts the ends: `corners` unless given. */
  readonly ends?: 'centre';
  /** The size to ask for, to get a maze that looks as large as so many squares, if that differs. */
  sizeLike?(squares: Size): Size;
  /** Whether it has rings in place of rows. Their number is then its size, which it limits itself, and it takes no mask. */
  readonly hasRings?: boolean;
  readonly hasCrossings?: boolean;
}

const rows = [
  { name: 'hex', Rooms: HexRooms },
  { name: 'triangle', Rooms: TriangleRooms, sizeFor: triangleSize, sizeLike: trianglesLike },
  { name: 'circle', Rooms: CircleRooms, sizeFor: circleSize, sizeLike: ringsLike, ends: 'centre', hasRings: true },
  { name: 'weave', Rooms: WeaveRooms, hasCrossings: true },
] as const satisfies readonly RoomShapeRow[];

export type RoomShapeName = (typeof rows)[number]['name'];

export const roomShapeTable: readonly RoomShapeRow<RoomShapeName>[] = rows;

/** Undefined for plain squares. */
export function roomShapeNamed(name: string | undefined): RoomShapeRow<RoomShapeName> | undefined {
  return roomShapeTable.find((row) => row.name === name);
}
