import { type Direction, directionNames } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { drawErrors } from '../messages/en/render.js';
import { joinEdges } from '../shapes/join-edges.js';
import { RoomProjection } from '../shapes/rooms/room-projection.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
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
  readonly width: number;
  readonly height: number;
  /** Those that are not solid, in reading order. */
  rooms(): Point[];
  centreOf(room: Point): Point;
  /** Clockwise. */
  sidesOf(room: Point): PlanSide[];
  /** To be filled. */
  floorOf(room: Point): string;
  /** What lies between the passages of a weave, to be shaded. Other shapes have none. */
  ground(): string;
  /** To be stroked. */
  walls(): string;
  /** The smooth line of a walk, to be stroked. It has a gap at each tunnel and portal. */
  lineThrough(rooms: Iterable<Point>): string;
}

const PASSAGE = 100;

export function floorPlanOf(maze: Maze): FloorPlan {
  checkMaze(maze);
  const shape = maze.geometry;
  if (!(shape instanceof ShapedRooms)) throw new MazeError('unsupported', drawErrors.noFloorPlan());
  const projection = new RoomProjection(shape, PASSAGE, 0, {});
  const [, , width, height] = projection.bounds;
  return {
    width,
    height,
    rooms: () => [...shape.openRooms()],
    centreOf: (room) => projection.centreOf(shape.cellOf(room)),
    sidesOf: (room) =>
      shape.doorwaysOf(room).map(({ direction, to, isOpen }) => ({
        direction: directionNames[direction],
        middle: projection.sideOf(shape.cellOf(room), direction),
        to: shape.isOpen(to) ? to : undefined,
        isOpen,
      })),
    floorOf: (room) => curvePath(projection.floorOf(room)),
    ground: () => Array.from(projection.groundPolygons(), (corners) => `${linePath(corners)}z`).join(''),
    walls: () => Array.from(joinEdges(projection.wallEdges()), curvePath).join(''),
    lineThrough(rooms): string {
      const lines = projection.linesThrough(Array.from(rooms, (room) => shape.cellOf(room)));
      return lines.map((line) => linePath(line.flatMap(({ x, y }) => [x, y]))).join('');
    },
  };
}
