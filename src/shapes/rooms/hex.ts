import { EAST, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST, WEST } from '../../core/directions.js';
import { pointBeside } from '../../core/layout.js';
import type { Point, Size } from '../../core/point.js';
import { ahead, lineBetween } from '../curves.js';
import { ShapedRooms, type Side } from './shaped-rooms.js';

/** From the centre of a room to that of the next. */
const PITCH = 1.12;
/** From the centre to a corner. */
const RADIUS = PITCH / Math.sqrt(3);
const ROW_PITCH = 1.5 * RADIUS;
/** From the top corner. */
const CLOCKWISE = [NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST];

/** Hexagons with a corner at the top. Odd rows lie half a room farther right. */
export class HexRooms extends ShapedRooms {
  get size(): Size {
    const shift = this.height > 1 ? 0.5 : 0;
    return { width: (this.width + shift) * PITCH, height: (this.height - 1) * ROW_PITCH + 2 * RADIUS };
  }

  centreOf({ x, y }: Point): Point {
    return { x: (x + 0.5 + (y % 2) / 2) * PITCH, y: RADIUS + y * ROW_PITCH };
  }

  sidesOf(room: Point): Side[] {
    const centre = this.centreOf(room);
    const corners = CLOCKWISE.map((_, index) => ahead(centre, (index / 3 - 0.5) * Math.PI, RADIUS));
    return CLOCKWISE.map((direction, index) => ({
      direction,
      edge: lineBetween(corners[index], corners[(index + 1) % 6]),
      to: pointBeside('odd-r', room, direction),
    }));
  }
}
