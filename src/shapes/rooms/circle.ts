import { EAST, NORTH, NORTH_EAST, NORTH_WEST, opposite, SOUTH, turn, WEST } from '../../core/directions.js';
import { MazeError } from '../../core/errors.js';
import type { Point, Size } from '../../core/point.js';
import { shapeErrors } from '../../messages/en/maze.js';
import type { Message } from '../../messages/message.js';
import { ahead, type Edge, lineBetween } from '../curves.js';
import type { EndPair } from '../geometry.js';
import { ShapedRooms, type Side } from './shaped-rooms.js';

/** The depth of a ring. */
const PITCH = 1.16;
const FIRST_RING_ROOMS = 8;
const MOST_RINGS = 250;
/** A smaller circle has too few different mazes for a set. */
const LEAST_VARIED_RINGS = 3;
const CENTRE: Point = { x: 0, y: 0 };

/**
 * The rooms double in rings 2, 4, 8, 16 and so on. Radial walls then run on in line, and every room is between 0.78 and
 * 1.57 times as wide as it is deep, however large the maze is.
 */
function roomsInRing(ring: number): number {
  return ring === 0 ? 1 : FIRST_RING_ROOMS * largestPowerOfTwoIn(ring);
}

function largestPowerOfTwoIn(number: number): number {
  return 1 << (31 - Math.clz32(number));
}

export function circleSize({ width, height }: Size): Size {
  if (width !== height || height < 2) throw new MazeError('invalid-option', shapeErrors.notRings({ width, height }));
  if (height > MOST_RINGS) throw new MazeError('too-large', shapeErrors.tooManyRings({ most: MOST_RINGS }));
  return { width: roomsInRing(height - 1), height };
}

export function ringsLike({ width, height }: Size): Size {
  const rings = Math.max(LEAST_VARIED_RINGS, Math.ceil(Math.min(width, height) / 2));
  return { width: rings, height: rings };
}

/**
 * Rings round a room at the centre. Room x,y lies in ring y, and x counts clockwise from the top. A step is named as it
 * would be at the top of the circle: east is clockwise, and north is outward.
 */
export class CircleRooms extends ShapedRooms {
  get size(): Size {
    return { width: 2 * this.height * PITCH, height: 2 * this.height * PITCH };
  }

  override hasRoom(room: Point): boolean {
    return super.hasRoom(room) && room.x < roomsInRing(room.y);
  }

  centreOf({ x, y }: Point): Point {
    return this.pointAt(y === 0 ? 0 : y + 0.5, (x + 0.5) / roomsInRing(y));
  }

  sidesOf({ x, y }: Point): Side[] {
    if (y === 0) return this.sidesOfCentre();
    const count = roomsInRing(y);
    const [left, right] = [x / count, (x + 1) / count];
    const radial = (lap: number, from: number, to: number): Edge =>
      lineBetween(this.pointAt(from, lap), this.pointAt(to, lap));
    const inner = { x: Math.floor((x * roomsInRing(y - 1)) / count), y: y - 1 };
    const isHalf = count === 2 * roomsInRing(y - 1);
    const inward = isHalf ? opposite(x % 2 === 0 ? NORTH_WEST : NORTH_EAST) : SOUTH;
    return [
      ...this.outerSidesOf({ x, y }),
      { direction: EAST, edge: radial(right, y + 1, y), to: { x: (x + 1) % count, y } },
      { direction: inward, edge: this.arc(y, right, left), to: inner },
      { direction: WEST, edge: radial(left, y, y + 1), to: { x: (x + count - 1) % count, y } },
    ];
  }

  private outerSidesOf({ x, y }: Point): Side[] {
    const splits = y + 1 < this.height && roomsInRing(y + 1) > roomsInRing(y);
    const directions = splits ? [NORTH_WEST, NORTH_EAST] : [NORTH];
    const count = directions.length * roomsInRing(y);
    return directions.map((direction, part) => {
      const outer = directions.length * x + part;
      return { direction, edge: this.arc(y + 1, outer / count, (outer + 1) / count), to: { x: outer, y: y + 1 } };
    });
  }

  private sidesOfCentre(): Side[] {
    return Array.from({ length: FIRST_RING_ROOMS }, (_, x) => ({
      direction: turn(NORTH, -x),
      edge: this.arc(1, x / FIRST_RING_ROOMS, (x + 1) / FIRST_RING_ROOMS),
      to: { x, y: 1 },
    }));
  }

  /** `radius` is in rings, and `lap` is a share of the way round. The first room of the rim lies right at the top. */
  private pointAt(radius: number, lap: number): Point {
    const middle = this.height * PITCH;
    const fromTop = lap - 0.5 / this.width;
    return ahead({ x: middle, y: middle }, 2 * Math.PI * (fromTop - 0.25), radius * PITCH);
  }

  private arc(radius: number, from: number, to: number): Edge {
    return { from: this.pointAt(radius, from), to: this.pointAt(radius, to), sweep: 2 * Math.PI * (to - from) };
  }

  /** A circle's corners are its top and its bottom. */
  override usualEnds(placing: 'corners' | 'centre'): EndPair {
    const rim = this.height - 1;
    return [{ x: 0, y: rim }, placing === 'centre' ? CENTRE : { x: this.width >> 1, y: rim }];
  }

  override fault(): Message | undefined {
    const width = 2 * roomsInRing(this.height - 1) + 1;
    return this.grid.width === width ? super.fault() : shapeErrors.wrongCircle({ rings: this.height, width });
  }
}
