// Turns a maze that was read from a picture into one of rooms or tiles.
import { Grid } from '../../core/grid.js';
import { INK, type MazePicture, type Tiling, UNCERTAIN_PASSAGE, UNCERTAIN_WALL } from '../../core/pixels.js';
import { distanceBetween, type Point } from '../../core/point.js';
import { checkMaze, Maze } from '../../maze/maze.js';
import { solveMaze } from '../../maze/solve-maze.js';
import { pictureFileErrors, pictureFileNotes } from '../../messages/en/formats/picture.js';
import { makeSource } from '../source.js';
import { planeOf, pointsIn, wholeOf } from './boxes.js';
import { makePlane, type Plane } from './planes.js';
import { type Drawn, findRooms, isRoom, type Lattice } from './rooms.js';
import { pixelOf } from './view.js';

/** Rooms whose route is longer or shorter than the picture's by more than this factor are not the same maze. */
const MOST_LENGTH_RATIO = 1.6;

/** The rooms or tiles of a drawn maze, with its ends. Undefined unless it is drawn on a square lattice. */
export function latticeOf(maze: Maze): Maze | undefined {
  checkMaze(maze);
  const { picture } = maze;
  if (!picture) return undefined;
  const { tiling } = picture;
  const lattice = tiling ? tilesOf(maze, tiling) : findRooms(drawnOf(maze, picture));
  if (!lattice) return undefined;

  const isPlace = (cell: Point): boolean =>
    lattice.grid.isOpen(cell.x, cell.y) && (tiling !== undefined || isRoom(cell));
  const places = pointsIn(wholeOf(lattice.grid), isPlace).map((cell) => ({ cell, point: lattice.pointOf(cell) }));
  if (places.length === 0) return undefined;
  const nearestTo = (end: Point): Point =>
    places.reduce((a, b) => (distanceBetween(b.point, end) < distanceBetween(a.point, end) ? b : a)).cell;
  const result = new Maze(lattice.grid, {
    frame: { kind: tiling ? 'cells' : 'rooms' },
    start: maze.start && nearestTo(maze.start),
    goals: maze.goals.map(nearestTo),
    title: maze.title,
    source: {
      ...makeSource('picture', pictureFileNotes.lattice({ unit: tiling ? 'tiles' : 'rooms' })),
      ends: maze.source?.ends,
      // No end is guessed in a picture.
      unclearEnds: maze.source?.unclearEnds ?? maze.source?.unclearWalls ?? pictureFileErrors.latticeNeedsEnds(),
    },
  });
  return tiling || hasSameRoute(maze, result, lattice) ? result : undefined;
}

function drawnOf({ grid }: Maze, { readings, corridor, pixels }: MazePicture): Drawn {
  const planeWith = (test: (taken: number) => boolean): Plane =>
    makePlane(
      grid,
      readings.map((taken) => Number(test(taken))),
    );
  return {
    open: planeWith((taken) => taken <= UNCERTAIN_PASSAGE),
    blocked: planeWith((taken) => taken === UNCERTAIN_WALL || taken === INK),
    ink: planeWith((taken) => taken === INK),
    corridor: (corridor * grid.width) / pixels.width,
  };
}

function tilesOf(maze: Maze, tiling: Tiling): Lattice {
  const pointOf = (tile: Point): Point => maze.toCell(pixelOf(tiling, tile));
  const walls = planeOf(wholeOf(tiling), (tile) => !maze.grid.isOpen(pointOf(tile).x, pointOf(tile).y));
  return { grid: Grid.fromFlat(walls.width, walls.height, walls.values), pointOf };
}

function hasSameRoute(drawn: Maze, rooms: Maze, { pointOf }: Lattice): boolean {
  if (!drawn.start || drawn.goals.length === 0) return true;
  const [inPixels, inRooms] = [drawn, rooms].map((maze) => solveMaze(maze, { algorithm: 'bfs', diagonal: 'never' }));
  if (inPixels.steps === null || inRooms.steps === null) return inPixels.steps === inRooms.steps;
  const points = [...inRooms.path].map((room) => pointOf(rooms.toCell(room)));
  const pitch = distanceBetween(pointOf({ x: 1, y: 1 }), pointOf({ x: 3, y: 1 }));
  const length = points.slice(1).reduce((total, point, index) => total + distanceBetween(points[index], point), 0);
  return Math.max(length, inPixels.steps) <= MOST_LENGTH_RATIO * Math.min(length, inPixels.steps) + 3 * pitch;
}
