import { NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST } from '../../core/directions.js';
import { MazeError } from '../../core/errors.js';
import type { Point, Size } from '../../core/point.js';
import { shapeErrors } from '../../messages/en/maze.js';
import { lineBetween } from '../curves.js';
import type { EndPair } from '../geometry.js';
import { ShapedRooms, type Side } from './shaped-rooms.js';

/** With sides this long, a round marker as wide as a passage fits in a room. */
const SIDE = 1.8;
const ROW_PITCH = (SIDE * Math.sqrt(3)) / 2;

function pointsUp({ x, y }: Point): boolean {
  return (x + y) % 2 === 0;
}

export function triangleSize(size: Size): Size {
  if (size.width < 2) throw new MazeError('invalid-option', shapeErrors.tooFewTriangles());
  return size;
}

/** Rows lie √3 times as far apart as columns. Sharing that between the two sides keeps the number of rooms. */
export function trianglesLike({ width, height }: Size): Size {
  const stretch = Math.sqrt(Math.sqrt(3));
  const rows = Math.round(height / stretch);
  return { width: Math.max(2, Math.floor((width * height) / rows)), height: rows };
}

/** Rows of triangles that point up and down in turn. The first points up. */
export class TriangleRooms extends ShapedRooms {
  get size(): Size {
    return { width: ((this.width + 1) * SIDE) / 2, height: this.height * ROW_PITCH };
  }

  centreOf(room: Point): Point {
    return { x: ((room.x + 1) * SIDE) / 2, y: (room.y + (pointsUp(room) ? 2 : 1) / 3) * ROW_PITCH };
  }

  sidesOf(room: Point): Side[] {
    const { x, y } = room;
    const corner = (across: number, down: number): Point => ({
      x: ((x + across) * SIDE) / 2,
      y: (y + down) * ROW_PITCH,
    });
    const [left, right] = [
      { x: x - 1, y },
      { x: x + 1, y },
    ];
    if (pointsUp(room)) {
      return [
        { direction: NORTH_EAST, edge: lineBetween(corner(1, 0), corner(2, 1)), to: right },
        { direction: SOUTH, edge: lineBetween(corner(2, 1), corner(0, 1)), to: { x, y: y + 1 } },
        { direction: NORTH_WEST, edge: lineBetween(corner(0, 1), corner(1, 0)), to: left },
      ];
    }
    return [
      { direction: NORTH, edge: lineBetween(corner(0, 0), corner(2, 0)), to: { x, y: y - 1 } },
      { direction: SOUTH_EAST, edge: lineBetween(corner(2, 0), corner(1, 1)), to: right },
      { direction: SOUTH_WEST, edge: lineBetween(corner(1, 1), corner(0, 0)), to: left },
    ];
  }

  /** In the top row, only a room that points down has a side on the rim. */
  override usualEnds(placing: 'corners' | 'centre'): EndPair {
    const [start, goal] = super.usualEnds(placing);
    const isShutIn = start.x > 0 && pointsUp(start);
    return [isShutIn ? { x: start.x - 1, y: 0 } : start, goal];
  }
}
