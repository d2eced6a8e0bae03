import { rowNamed } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Message } from '../messages/message.js';
import type { Frame } from './frame.js';
import type { Geometry } from './geometry.js';
import { HexCells } from './hex-cells.js';
import { roomShapeTable } from './room-shapes.js';
import { spacingFault } from './spaced-rooms.js';
import { SquareCells } from './square-cells.js';
import { SquareRooms, squareRoomsFault } from './square-rooms.js';

/** How the places of a maze lie on its grid. */
export interface Shape {
  /** Says why a grid cannot have this shape, if it cannot. */
  fault(grid: Grid): Message | undefined;
  /** The grid must have no fault. */
  geometry(grid: Grid): Geometry;
}

export const shapes: Readonly<Record<'cells' | 'rooms', Shape>> = {
  cells: {
    fault: () => undefined,
    geometry: (grid) => (grid.hex ? new HexCells(grid, grid.hex) : new SquareCells(grid)),
  },
  rooms: { fault: squareRoomsFault, geometry: (grid) => new SquareRooms(grid) },
};

export function shapeOf(frame: Frame): Shape {
  if (frame.kind === 'shaped') {
    const { Rooms } = rowNamed('shape', frame.shape, roomShapeTable);
    return { fault: (grid) => spacingFault(grid) ?? new Rooms(grid).fault(), geometry: (grid) => new Rooms(grid) };
  }
  return frame.kind === 'rooms' ? shapes.rooms : shapes.cells;
}
