// The table of the shapes that rooms can have, other than plain squares.
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Size } from '../core/point.js';
import { shapeErrors } from '../messages/en/maze.js';
import { CircleRooms, roomsInRing } from './rooms/circle.js';
import { HexRooms } from './rooms/hex.js';
import type { ShapedRooms } from './rooms/shaped-rooms.js';
import { TriangleRooms } from './rooms/triangle.js';
import { WeaveRooms } from './rooms/weave.js';

export interface RoomShapeRow<Name extends string = string> {
  readonly name: Name;
  readonly Rooms: new (grid: Grid) => ShapedRooms;
  /** The columns and rows of rooms for the size that a user asks for, if those differ. It may refuse the size. */
  sizeFor?(asked: Size): Size;
  /** Where a generator puts the ends: `corners` unless given. */
  readonly ends?: 'centre';
  /** Whether its outline is the point of it, so that it takes no mask. */
  readonly hasOwnOutline?: boolean;
  readonly hasCrossings?: boolean;
}

function triangleSize(size: Size): Size {
  if (size.width < 2) throw new MazeError('invalid-option', shapeErrors.tooFewTriangles());
  return size;
}

const MOST_RINGS = 250;

function circleSize({ width, height }: Size): Size {
  if (width !== height || height < 2) throw new MazeError('invalid-option', shapeErrors.notRings({ width, height }));
  if (height > MOST_RINGS) throw new MazeError('too-large', shapeErrors.tooManyRings({ most: MOST_RINGS }));
  return { width: roomsInRing(height - 1), height };
}

const rows = [
  { name: 'hex', Rooms: HexRooms },
  { name: 'triangle', Rooms: TriangleRooms, sizeFor: triangleSize },
  { name: 'circle', Rooms: CircleRooms, sizeFor: circleSize, ends: 'centre', hasOwnOutline: true },
  { name: 'weave', Rooms: WeaveRooms, hasCrossings: true },
] as const satisfies readonly RoomShapeRow[];

export type RoomShapeName = (typeof rows)[number]['name'];

export const roomShapeTable: readonly RoomShapeRow<RoomShapeName>[] = rows;
