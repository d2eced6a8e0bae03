import { Grid, type Point } from 'mazewright';
import { clampPoint, distanceBetween, moved, type Size } from '../model/grid.js';
import { cellGeometry } from './cells.js';
import type { Geometry } from './geometry.js';
import { eventsByRoom } from './room-trace.js';

const STRAIGHT_DIRECTIONS = [0, 2, 4, 6];
const WALL_THICKNESS = 0.22;

/** Rooms with thin walls. A room's cell has odd x and y, and a cell between two rooms is a wall or a doorway. */
export const roomGeometry: Geometry = {
  unit: 'rooms',
  pitch: 2,
  border: 1,
  wallThickness: WALL_THICKNESS,
  hasGridLines: false,
  allowsDiagonals: false,
  allowsLargeUnits: false,
  allowsCosts: true,
  canBeResized: true,
  hasMatrix: true,
  fitsAnyMatrix: false,
  sides: STRAIGHT_DIRECTIONS,

  beside: moved,
  angleOf: cellGeometry.angleOf,
  // A thin wall does not fill the last column or row.
  extentOf: ({ width, height }) => ({ width: width - 1 + WALL_THICKNESS, height: height - 1 + WALL_THICKNESS }),

  canBeWrittenAs: () => true,
  sizeInPlaces: sizeInRooms,
  sizeInCells: ({ width, height }) => ({ width: 2 * width + 1, height: 2 * height + 1 }),
  emptyWalls: borderAndPosts,
  emptyGrid: (grid) => Grid.fromFlat(grid.width, grid.height, borderAndPosts(grid)),

  isPlace: isRoom,
  isPost: ({ x, y }) => x % 2 === 0 && y % 2 === 0,
  isEditable: ({ x, y }) => (x + y) % 2 !== 0,
  cellOfPlace: cellOfRoom,
  placeAt: roomAt,
  wallAt: nearestWall,
  floorAt: roomWithDoorways,

  cellsAlong: withDoorways,
  eventsByPlace: (doc, trace) => eventsByRoom(doc, trace, isRoom),
};

function isRoom({ x, y }: Point): boolean {
  return (x & y & 1) === 1;
}

function sizeInRooms({ width, height }: Size): Size {
  return { width: Math.floor(width / 2), height: Math.floor(height / 2) };
}

function cellOfRoom({ x, y }: Point): Point {
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

function roomAt(grid: Size, { x, y }: Point): Point {
  return clampPoint(sizeInRooms(grid), { x: Math.floor(x / 2), y: Math.floor(y / 2) });
}

function borderAndPosts({ width, height }: Size): Uint8Array {
  const walls = new Uint8Array(width * height);
  walls.fill(1, 0, width);
  walls.fill(1, (height - 1) * width);
  for (let y = 1; y < height - 1; y++) {
    const spacing = y % 2 === 0 ? 2 : width - 1;
    for (let x = 0; x < width; x += spacing) walls[y * width + x] = 1;
  }
  return walls;
}

function nearestOdd(value: number): number {
  return 2 * Math.floor(value / 2) + 1;
}

/** Turned by 45°, the middles of the walls form a square lattice. */
function nearestWall(position: Point, maxDistance: number): Point | undefined {
  const sum = nearestOdd(position.x + position.y);
  const difference = nearestOdd(position.x - position.y);
  const wall = { x: (sum + difference) / 2, y: (sum - difference) / 2 };
  return distanceBetween(wall, position) <= maxDistance ? wall : undefined;
}

function roomWithDoorways(grid: Size, position: Point): Point[] {
  const room = cellOfRoom(roomAt(grid, position));
  const doorways = STRAIGHT_DIRECTIONS.map((direction) => moved(room, direction));
  return [room, ...doorways];
}

/** A link passes no doorway. */
function withDoorways(rooms: Int32Array, chainCode: string): Int32Array {
  if (rooms.length === 0) return rooms;
  const cells = new Int32Array(2 * rooms.length - 1);
  cells[0] = rooms[0];
  let count = 1;
  for (let index = 1; index < rooms.length; index++) {
    if (chainCode[index - 1] !== '*') cells[count++] = (rooms[index - 1] + rooms[index]) / 2;
    cells[count++] = rooms[index];
  }
  return cells.subarray(0, count);
}
