import { DX, DY, EAST, NORTH, SOUTH, WEST } from '../core/directions.js';
import type { Grid } from '../core/grid.js';
import type { Link } from '../core/passages.js';
import { NO_PATH, Path } from '../core/path.js';
import { isPlace } from '../core/places.js';
import { isInside, type Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { shapeErrors } from '../messages/en/maze.js';
import type { Message } from '../messages/message.js';
import { type Edge, lineBetween } from './curves.js';
import { firstGate, forEachPlace, type Gate, type Geometry, type WallOptions, wallRunsOf } from './geometry.js';
import type { Block, Projection } from './projection.js';
import { SpacedRooms, spacingFault, USUAL_WALL_WIDTH } from './spaced-rooms.js';
import { SquareProjection } from './square-projection.js';

/** A room and its wall, which are two cells of the grid, count as this many passages when a picture is sized. */
const CELLS_PER_PASSAGE = 1.7;

/** Says why a grid cannot be seen as square rooms, if it cannot. */
export function squareRoomsFault(grid: Grid): Message | undefined {
  const { width, height, open } = grid;
  const fault = spacingFault(grid);
  if (fault) return fault;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      if (open[grid.cellAt(x, y)] === 1) return shapeErrors.openPost({ point: { x, y } });
    }
  }
  return undefined;
}

/**
 * Square rooms with thin walls. Room x,y is cell 2x+1,2y+1. The cell between two rooms is their wall or door, and the
 * cell where four meet is a post.
 */
export class SquareRooms extends SpacedRooms implements Geometry {
  readonly movesPerStep = 2;
  readonly directions: readonly number[] = [EAST, NORTH, WEST, SOUTH];

  get portals(): Link[] {
    return this.grid.links;
  }

  /** A post belongs to no wall that could be opened. */
  countWalls(wallCells: number): number {
    return wallCells - (this.width + 1) * (this.height + 1);
  }

  get extent(): number {
    return Math.max(this.grid.width, this.grid.height) / CELLS_PER_PASSAGE;
  }

  nextPlace(cell: number, offset: number): number {
    return cell + 2 * offset;
  }

  routeInPlaces(route: Route, hasVisited?: (cell: number) => boolean): Route {
    const path = this.pathInPlaces(route.path);
    const walk = route.walk && this.pathInPlaces(route.walk);
    const visited = hasVisited ? this.countRooms(hasVisited) : (walk ?? path).length;
    if (route.steps === null) return { ...route, visited, ...(walk && { walk }) };
    const smoothed = route.smoothed?.map((cell) => this.placeOf(cell));
    return { ...route, path, steps: path.length - 1, cost: route.cost / 2, visited, ...(smoothed && { smoothed }) };
  }

  /** A route begins, turns and ends only in rooms, so each of its corners is one. */
  pathInPlaces(path: Path): Path {
    if (path.length === 0) return NO_PATH;
    const stride = this.width + 2;
    const isRoom = (cell: number): boolean => isPlace(this, cell);
    // A path with headings lists the doors too.
    const headings = path.headings?.filter((_, step) => isRoom(path.corners[step + 1]));
    const corners = (headings ? path.corners.filter(isRoom) : path.corners).map((cell) => {
      const { x, y } = this.placeAt(cell);
      return (y + 1) * stride + x + 1;
    });
    return new Path(corners, stride, headings ? corners.length : (path.length + 1) / 2, headings);
  }

  private countRooms(isCounted: (cell: number) => boolean): number {
    let count = 0;
    forEachPlace(this, (cell) => {
      if (isCounted(cell)) count++;
    });
    return count;
  }

  *wallRuns(): Iterable<Block> {
    for (const run of wallRunsOf(this.grid, (x, y) => this.touchesOpenRoom(x, y))) {
      if (!this.isLonePost(run)) yield run;
    }
  }

  /** Rooms that are solid, as outside a silhouette, are left as paper, and so are the walls between them. */
  private touchesOpenRoom(x: number, y: number): boolean {
    const { grid } = this;
    const west = (x - 1) | 1;
    const east = x | 1;
    const north = (y - 1) | 1;
    const south = y | 1;
    return grid.isOpen(east, south) || grid.isOpen(west, south) || grid.isOpen(east, north) || grid.isOpen(west, north);
  }

  /** A post that no wall touches would be a stray dot. */
  private isLonePost([x, y, length]: Block): boolean {
    const isPost = length === 1 && x % 2 === 0 && y % 2 === 0;
    return isPost && this.grid.isOpen(x, y - 1) && this.grid.isOpen(x, y + 1);
  }

  /** From the middle of one post to that of the next. */
  *wallEdges(projection: Projection): Iterable<Edge> {
    const { grid } = this;
    for (let y = 0; y < grid.height; y++) {
      for (let x = 1 - (y % 2); x < grid.width; x += 2) {
        if (grid.isOpen(x, y) || !this.touchesOpenRoom(x, y)) continue;
        const [across, down] = [x % 2, y % 2];
        const postAt = (sign: number): Point => projection.centreOf({ x: x + sign * across, y: y + sign * down });
        yield lineBetween(postAt(-1), postAt(1));
      }
    }
  }

  project(passage: number, margin: number, { wallWidth = USUAL_WALL_WIDTH, gates = [] }: WallOptions = {}): Projection {
    const wall = Math.max(1, Math.round(passage * wallWidth));
    const drawn = gates.length > 0 ? this.withGaps(gates) : this;
    return new SquareProjection(drawn, { passage, wall, margin, hasHairline: false });
  }

  private withGaps(gates: readonly Gate[]): SquareRooms {
    const grid = this.grid.clone();
    for (const { cell, direction } of gates) grid.setWall(cell.x + DX[direction], cell.y + DY[direction], false);
    return new SquareRooms(grid);
  }

  gateAt(cell: Point, isEntrance: boolean): Gate | undefined {
    return firstGate(cell, isEntrance, (move) => this.facesOutside(cell, move));
  }

  /** Solid rooms are left as paper, so any number of them may lie between. */
  private facesOutside(cell: Point, move: Point): boolean {
    for (let distance = this.movesPerStep; ; distance++) {
      const x = cell.x + distance * move.x;
      const y = cell.y + distance * move.y;
      if (!isInside(this.grid, x, y)) return true;
      if (this.grid.isOpen(x, y)) return false;
    }
  }
}
