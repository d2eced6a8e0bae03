import { MazeError } from '../core/errors.js';
import { OUTSIDE } from '../core/pixels.js';
import { checkPoint, distanceBetween, isInside, type Point } from '../core/point.js';
import { gridErrors, type Role } from '../messages/en/grid.js';
import { mazeErrors } from '../messages/en/maze.js';
import { isPlain, placeOfPoint, pointOfPlace } from '../shapes/frame.js';
import { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import { cornersOf } from '../shapes/staggered.js';
import { isOpenAt, type Maze } from './maze.js';
import { nearestOpenCell } from './nearest-open.js';

/** From the margin of a picture, an opening within this many passage widths is taken to be what was meant. */
const OPENING_REACH = 4;

/** Checks a point that a user gave, and moves it to the middle of its place. In a picture, that is a passage. */
export function snapToPlace(maze: Maze, given: Point, role: Role): Point {
  const point = inFrame(maze, given);
  const place = checkedPlace(maze, point, role);
  if (isOffPassage(maze, point)) return nearestPassage(maze, point, place);
  return pointOfPlace(maze.frame, maze, place);
}

/** Whether a point of a picture lies on what was taken for wall or margin. */
export function isOffPassage(maze: Maze, point: Point): boolean {
  return maze.frame.kind === 'pixels' && !isOpenAt(maze, inFrame(maze, point));
}

/** A maze's own marks are grid cells, so one that is handed back as it is can only mean that cell. */
function inFrame(maze: Maze, point: Point): Point {
  const isMark = point !== undefined && (point === maze.start || maze.goals.includes(point));
  return isMark ? maze.toPoint(point) : point;
}

export function checkedPlace(maze: Maze, point: Point, role: Role): Point {
  const isNumeric = Number.isFinite(point?.x) && Number.isFinite(point.y);
  const needsConversion = isNumeric && !isPlain(maze.frame);
  const place = needsConversion ? placeOfPoint(maze.frame, maze, point) : point;
  if (isInside(maze, place?.x, place?.y) && isOnMap(maze, point)) return checkedRoom(maze, place, role);
  if (!needsConversion || !Number.isInteger(place.x) || !Number.isInteger(place.y)) checkPoint(maze, point, role);
  throw new MazeError(
    'outside-grid',
    gridErrors.outside({ role, point: { x: point.x, y: point.y }, ...boundsOf(maze) }),
  );
}

/** The inner rings of a circle have fewer rooms than its grid has columns. */
function checkedRoom({ geometry }: Maze, place: Point, role: Role): Point {
  if (!(geometry instanceof ShapedRooms) || geometry.hasRoom(place)) return place;
  let rooms = place.x;
  while (!geometry.hasRoom({ x: rooms - 1, y: place.y })) rooms--;
  throw new MazeError('outside-grid', mazeErrors.noSuchRoom({ role, point: { x: place.x, y: place.y }, rooms }));
}

/** The grid of a staggered map has cells in its corners that are no tiles of the map. */
function isOnMap({ frame }: Maze, { x, y }: Point): boolean {
  return frame.kind !== 'staggered' || isInside(frame, x - frame.origin.x, y - frame.origin.y);
}

/** The least and the greatest coordinates of the places of a maze. */
function boundsOf(maze: Maze): { min: Point; max: Point } {
  if (maze.frame.kind === 'staggered') return cornersOf(maze.frame);
  const xs: number[] = [];
  const ys: number[] = [];
  for (const x of [0, maze.width - 1]) {
    for (const y of [0, maze.height - 1]) {
      const corner = pointOfPlace(maze.frame, maze, { x, y });
      xs.push(corner.x);
      ys.push(corner.y);
    }
  }
  return { min: { x: Math.min(...xs), y: Math.min(...ys) }, max: { x: Math.max(...xs), y: Math.max(...ys) } };
}

function nearestPassage(maze: Maze, point: Point, place: Point): Point {
  const { grid, geometry, picture } = maze;
  // The nearest passage may lie behind the outer wall, when an opening close by was meant.
  if (picture) {
    const openings = maze.source?.candidates ?? [];
    const [opening] = openings.toSorted((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
    const reach = picture.readings[place.y * grid.width + place.x] === OUTSIDE ? OPENING_REACH : 1;
    if (opening && distanceBetween(opening, point) < reach * picture.corridor) return opening;
  }
  const nearest = nearestOpenCell(geometry, place);
  return nearest === undefined ? point : maze.toPoint(grid.pointAt(nearest));
}
