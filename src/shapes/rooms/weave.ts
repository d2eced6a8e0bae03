import { DX, DY, EAST, NORTH, opposite, SOUTH, turn, WEST } from '../../core/directions.js';
import type { Point, Size } from '../../core/point.js';
import { type Curve, type Edge, lineBetween } from '../curves.js';
import { type Doorway, ShapedRooms, type Side } from './shaped-rooms.js';

const PITCH = 1.44;
/** From the centre of a room to its walls. They stand back from its sides, so that each passage has walls of its own. */
const HALF_WIDTH = 0.52;
/** A route stops this far short of the bridge that it goes under. */
const BRIDGE_CLEARANCE = 0.22;
const CLOCKWISE = [NORTH, EAST, SOUTH, WEST];

function moved({ x, y }: Point, direction: number, distance: number = 1): Point {
  return { x: x + distance * DX[direction], y: y + distance * DY[direction] };
}

/** Square rooms whose passages cross. A room with a straight passage may be a bridge, with a tunnel under it. */
export class WeaveRooms extends ShapedRooms {
  override readonly hasGround = true;

  get size(): Size {
    return { width: this.width * PITCH, height: this.height * PITCH };
  }

  centreOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * PITCH, y: (y + 0.5) * PITCH };
  }

  sidesOf(room: Point): Side[] {
    return CLOCKWISE.map((direction) => ({
      direction,
      edge: lineBetween(
        this.pointIn(room, direction, PITCH / 2, -PITCH / 2),
        this.pointIn(room, direction, PITCH / 2, PITCH / 2),
      ),
      to: moved(room, direction),
    }));
  }

  /** A tunnel is one step, to the room beyond the bridge. */
  override doorwaysOf(room: Point): Doorway[] {
    return super.doorwaysOf(room).map((side) => {
      const isTunnel = this.hasTunnelUnder(side.to, side.direction);
      return isTunnel ? { ...side, to: moved(side.to, side.direction), isOpen: true } : side;
    });
  }

  private hasTunnelUnder(room: Point, direction: number): boolean {
    if (!this.areJoined(moved(room, direction), moved(room, opposite(direction)))) return false;
    const hasDoor = (eighths: number): boolean => this.areJoined(room, moved(room, turn(direction, eighths)));
    const runsAcross = hasDoor(2) && hasDoor(-2);
    const opensAlong = hasDoor(0) || hasDoor(4);
    return runsAcross && !opensAlong;
  }

  override wallsOf(room: Point, gaps: readonly number[]): Edge[] {
    return this.doorwaysOf(room).flatMap(({ direction, isOpen }) => {
      const [left, farLeft, farRight, right] = this.armOf(room, direction);
      const armWalls = [lineBetween(left, farLeft), lineBetween(farRight, right)];
      if (isOpen || gaps.includes(direction)) return armWalls;
      // The walls of a tunnel run right up to the wall of its bridge.
      return [lineBetween(left, right), ...(this.hasTunnelUnder(room, direction) ? armWalls : [])];
    });
  }

  override wallsRound(room: Point): Edge[] {
    return this.wallsOf(room, []);
  }

  override floorOf(room: Point): Curve {
    const corners = this.doorwaysOf(room).flatMap((side) => {
      const reach = this.isTunnel(room, side) ? PITCH - HALF_WIDTH : PITCH / 2;
      return this.armOf(room, side.direction, reach).slice(0, side.isOpen ? 3 : 1);
    });
    return corners.map((corner, index) => lineBetween(corner, corners[(index + 1) % corners.length]));
  }

  override groundOf(room: Point, gaps: readonly number[]): Point[][] {
    return this.doorwaysOf(room).flatMap(({ direction, isOpen }) => {
      const at = (along: number, right: number): Point => this.pointIn(room, direction, along, right);
      const corner = [
        at(HALF_WIDTH, HALF_WIDTH),
        at(PITCH / 2, HALF_WIDTH),
        at(PITCH / 2, PITCH / 2),
        at(HALF_WIDTH, PITCH / 2),
      ];
      const hasPassage = isOpen || gaps.includes(direction) || this.hasTunnelUnder(room, direction);
      return hasPassage ? [corner] : [corner, this.armOf(room, direction)];
    });
  }

  override vanishingPointOf(room: Point, door: Doorway): Point {
    const reach = this.isTunnel(room, door) ? PITCH - HALF_WIDTH - BRIDGE_CLEARANCE : PITCH / 2;
    return this.pointIn(room, door.direction, reach, 0);
  }

  private isTunnel(room: Point, { to }: Doorway): boolean {
    return Math.abs(to.x - room.x + to.y - room.y) === 2;
  }

  /** The corners of the passage from the middle of a room to one side, clockwise. */
  private armOf(room: Point, direction: number, reach: number = PITCH / 2): Point[] {
    const at = (along: number, right: number): Point => this.pointIn(room, direction, along, right);
    return [at(HALF_WIDTH, -HALF_WIDTH), at(reach, -HALF_WIDTH), at(reach, HALF_WIDTH), at(HALF_WIDTH, HALF_WIDTH)];
  }

  private pointIn(room: Point, direction: number, along: number, right: number): Point {
    return moved(moved(this.centreOf(room), direction, along), turn(direction, -2), right);
  }
}
