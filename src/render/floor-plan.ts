import { type Direction, directionNames } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { drawErrors } from '../messages/en/render.js';
import { type Curve, pointAlong, transformed } from '../shapes/curves.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import { smoothLines } from '../shapes/rooms/smooth-route.js';
import { offsetCurve } from './offset-lines.js';
import { curvePath, linePath } from './svg-text.js';

interface PlanSide {
  /** What a step through it is called in a route. */
  readonly direction: Direction;
  readonly middle: Point;
  /** The room beyond it, or at the far end of a tunnel; undefined on the rim. */
  readonly to: Point | undefined;
  readonly isOpen: boolean;
}

/**
 * Where the rooms of a shaped maze lie, for programs that draw it themselves. A passage is 100 units wide. Each string
 * is the data of an SVG path, which a canvas takes too, as `new Path2D(data)`. It follows edits of the grid.
 */
export interface FloorPlan {
  /** From the middle of the outer wall on one side, which is at 0, to that on the other. */
  readonly width: number;
  readonly height: number;
  /** Whether passages have ground between them, as in a weave: what lies in a room's outline but is not floor. */
  readonly hasGround: boolean;
  /** Those that are not solid, in reading order. */
  rooms(): Point[];
  centreOf(room: Point): Point;
  /** Clockwise. */
  sidesOf(room: Point): PlanSide[];
  /** A room's share of the drawing, whatever its doors. */
  outlineOf(room: Point): string;
  /** To be filled. */
  floorOf(room: Point): string;
  /** All the walls round a room, to be stroked with round caps. */
  wallsOf(room: Point): string;
  /** The smooth line of a walk, `offset` to its right, to be stroked. It has a gap at each tunnel and portal. */
  lineThrough(rooms: Iterable<Point>, offset?: number): string;
}

const PASSAGE = 100;
const PIECES_IN_A_BEND = 12;

export function floorPlanOf(maze: Maze): FloorPlan {
  checkMaze(maze);
  const shape = maze.geometry;
  if (!(shape instanceof ShapedRooms)) throw new MazeError('unsupported', drawErrors.noFloorPlan());
  return {
    width: shape.size.width * PASSAGE,
    height: shape.size.height * PASSAGE,
    hasGround: shape.hasGround,
    rooms: () => [...shape.openRooms()],
    centreOf: (room) => scaled(shape.centreOf(room)),
    sidesOf: (room) =>
      shape.doorwaysOf(room).map(({ direction, edge, to, isOpen }) => ({
        direction: directionNames[direction],
        middle: scaled(pointAlong(edge, 0.5)),
        to: shape.isOpen(to) ? to : undefined,
        isOpen,
      })),
    outlineOf: (room) => pathOf(shape.sidesOf(room).map(({ edge }) => edge)),
    floorOf: (room) => pathOf(shape.floorOf(room)),
    wallsOf: (room) => Array.from(shape.wallsRound(room), (edge) => pathOf([edge])).join(''),
    lineThrough(rooms, offset = 0): string {
      const walk = { rooms: [...rooms] };
      const lines = walk.rooms.length > 0 ? smoothLines(shape, walk, PIECES_IN_A_BEND) : [];
      return lines.map((line) => linePath(offsetCurve(line.map(scaled), offset))).join('');
    },
  };
}

function scaled({ x, y }: Point): Point {
  return { x: x * PASSAGE, y: y * PASSAGE };
}

function pathOf(curve: Curve): string {
  return curvePath(curve.map((edge) => transformed(edge, scaled)));
}
