import { DX, DY, EAST, NORTH, SOUTH, WEST } from '../core/directions.js';
import { Grid } from '../core/grid.js';
import { isInside, type Point, type Size } from '../core/point.js';
import type { RoomShapeRow } from '../shapes/room-shapes.js';

/** Which rooms lie beside each other, and where. A room is numbered `y * width + x`. */
export interface Neighbours extends Size {
  /** The most that any room has. */
  readonly sideCount: number;
  /** The room on a side or, if there is none, `width * height`. */
  beside(room: number, side: number): number;
  centreOf(room: Point): Point;
  /** The size of the drawing, in the units of `centreOf`. */
  readonly drawing: Size;
}

const SQUARE_SIDES = [EAST, SOUTH, WEST, NORTH];

export function squareNeighbours(size: Size): Neighbours {
  const { width, height } = size;
  function beside(room: number, side: number): number {
    const direction = SQUARE_SIDES[side];
    const x = (room % width) + DX[direction];
    const y = Math.floor(room / width) + DY[direction];
    return isInside(size, x, y) ? y * width + x : width * height;
  }
  const centreOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
  return { width, height, sideCount: 4, beside, centreOf, drawing: { width, height } };
}

export interface NeighbourTable extends Neighbours {
  /** What `beside` gives, at `room * sideCount + side`. */
  readonly table: Int32Array;
  /** 1 for each room that the shape has. */
  readonly rooms: Uint8Array;
}

/** Asks a shape once about each of its rooms. */
export function tabulateNeighbours({ Rooms }: RoomShapeRow, { width, height }: Size): NeighbourTable {
  const shape = new Rooms(new Grid(2 * width + 1, 2 * height + 1));
  const places = [...shape.openRooms()];
  const numberOf = (room: Point): number => (shape.hasRoom(room) ? room.y * width + room.x : width * height);
  const lists = places.map((place) => shape.sidesOf(place).map(({ to }) => numberOf(to)));
  const sideCount = lists.reduce((most, list) => Math.max(most, list.length), 0);
  const table = new Int32Array(width * height * sideCount).fill(width * height);
  const rooms = new Uint8Array(width * height);
  for (const [index, place] of places.entries()) {
    table.set(lists[index], numberOf(place) * sideCount);
    rooms[numberOf(place)] = 1;
  }
  const beside = (room: number, side: number): number => table[room * sideCount + side];
  const centreOf = (room: Point): Point => shape.centreOf(room);
  return { width, height, sideCount, table, rooms, beside, centreOf, drawing: shape.size };
}
