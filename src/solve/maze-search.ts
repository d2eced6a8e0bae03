import { directionOf } from '../core/directions.js';
import { MazeError } from '../core/errors.js';
import { isPlain, pointOfPlace, unitLength } from '../core/frame.js';
import { type Maze, movesIn } from '../core/maze.js';
import { NO_PATH, type Path, PathBuilder } from '../core/path.js';
import { type Point, samePoint } from '../core/point.js';
import type { Route } from '../core/route.js';
import { type EndOptions, findEnds } from '../search/ends.js';
import { prepareGrid } from '../search/prepared/prepare.js';
import type { SolveOptions } from './options.js';
import { GridSearch, type Search } from './search.js';
import { Terrain } from './terrain.js';

export interface SolveMazeOptions extends EndOptions, Omit<SolveOptions, 'onMove'> {}

/** Runs a search on the grid of a maze, and answers in its frame. */
class FramedSearch implements Search {
  private readonly maze: Maze;
  private readonly search: GridSearch;

  constructor(maze: Maze, search: GridSearch) {
    this.maze = maze;
    this.search = search;
  }

  get visited(): number {
    return this.search.visited;
  }

  get bytes(): number {
    return this.search.bytes;
  }

  run(): Route;
  run(budget: number): Route | undefined;
  run(budget: number = Number.POSITIVE_INFINITY): Route | undefined {
    return this.framed(this.search.run(budget));
  }

  runFor(milliseconds: number): Route | undefined {
    return this.framed(this.search.runFor(milliseconds));
  }

  private framed(route: Route | undefined): Route | undefined {
    if (!route) return undefined;
    const { maze } = this;
    const { frame } = maze;
    const inRooms = frame.kind === 'rooms';
    const toPoint = isPlain(frame) ? undefined : (place: Point): Point => pointOfPlace(frame, maze, place);
    const convert = (path: Path): Path => (inRooms ? this.inRooms(path) : path).inFrame(toPoint);
    const path = convert(route.path);
    const walk = route.walk && convert(route.walk);
    const steps = route.steps === null ? null : path.length - 1;
    const cost =
      route.cost === null || (inRooms && !maze.grid.weighted)
        ? steps
        : route.cost * (inRooms ? 0.5 : unitLength(frame));
    const walked = this.search.attempt.engine ? (walk ?? path).length : route.visited;
    return {
      ...route,
      start: maze.toPoint(route.start),
      goal: maze.toPoint(route.goal),
      path,
      steps,
      cost,
      visited: inRooms ? (this.roomsVisited() ?? walked) : route.visited,
      ...(walk && { walk }),
      ...(route.smoothed && { smoothed: route.smoothed.map((cell) => maze.toPoint(cell)) }),
    };
  }

  /** Keeps the rooms of a path. */
  private inRooms(path: Path): Path {
    if (path.length === 0) return NO_PATH;
    const { maze } = this;
    const stride = maze.width + 2;
    let room = maze.placeOfCell(maze.grid.pointAt(path.corners[0]));
    const builder = new PathBuilder((room.y + 1) * stride + room.x + 1, stride);
    for (const cell of path) {
      if ((cell.x & cell.y & 1) === 0) continue;
      const next = maze.placeOfCell(cell);
      if (!samePoint(next, room)) builder.move(directionOf(next.x - room.x, next.y - room.y));
      room = next;
    }
    return builder.build();
  }

  private roomsVisited(): number | undefined {
    const { engine } = this.search.attempt;
    if (!engine?.hasVisited) return undefined;
    const { grid } = this.maze;
    let count = 0;
    for (let y = 1; y < grid.height; y += 2) {
      for (let x = 1; x < grid.width; x += 2) if (engine.hasVisited(grid.cellAt(x, y))) count++;
    }
    return count;
  }
}

/** Searches one maze any number of times, with points in its frame. */
export class MazeFinder {
  private readonly maze: Maze;
  private readonly options: SolveMazeOptions;
  private readonly terrain: Terrain;

  constructor(maze: Maze, options: SolveMazeOptions) {
    const { unitSize = 1 } = options;
    if (maze.frame.kind === 'rooms' && unitSize !== 1) {
      throw new MazeError('unsupported', 'a unit in a thin-wall maze is one room; leave out --unit-size');
    }
    this.maze = maze;
    const inSteps = (length?: number): number | undefined =>
      typeof length === 'number' ? length / unitLength(maze.frame) : length;
    this.options = { ...options, within: inSteps(options.within), maxCost: inSteps(options.maxCost) };
    this.terrain = new Terrain(maze.grid, { diagonal: movesIn(maze, options.diagonal).rule, unitSize });
  }

  prepare(): void {
    this.terrain.prepared = prepareGrid(this.terrain.grid, this.terrain.moves);
  }

  createSearch(from: Point, to: readonly Point[]): Search {
    const { maze, options } = this;
    const { start, goals } = findEnds(maze, { from, to });
    const inRooms = maze.frame.kind === 'rooms';
    const cells = goals.map((goal) => maze.toCell(goal));
    const search = new GridSearch(
      this.terrain,
      maze.toCell(start),
      cells,
      { ...options, onMove: undefined },
      inRooms ? 2 : 1,
    );
    return new FramedSearch(maze, search);
  }
}

/** Sets up a search on a maze, to be run in slices. It takes what `solveMaze` takes. */
export function createMazeSearch(maze: Maze, options: SolveMazeOptions = {}): Search {
  const { start, goals } = findEnds(maze, options);
  return new MazeFinder(maze, options).createSearch(start, goals);
}

/** Solves a maze between the ends that `findEnds` chooses. Points in and out are in the maze's frame. */
export function solveMaze(maze: Maze, options: SolveMazeOptions = {}): Route {
  return createMazeSearch(maze, options).run();
}
