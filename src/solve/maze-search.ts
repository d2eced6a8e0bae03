import { directionNames, directionOf } from '../core/directions.js';
import { type EndOptions, findEnds } from '../core/ends.js';
import { type Maze, movesIn } from '../core/maze.js';
import { NO_PATH, type Path, PathBuilder } from '../core/path.js';
import { samePoint } from '../core/point.js';
import type { Route } from '../core/route.js';
import { headingFromEdge } from '../robot/tracker.js';
import { GridSearch, type Search, type SolveOptions } from './search.js';

export interface SolveMazeOptions extends EndOptions, Omit<SolveOptions, 'onMove'> {}

/** Runs a search on the grid of a thin-wall maze, and answers in rooms. */
class RoomSearch implements Search {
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
    const route = this.search.run(budget);
    if (!route) return undefined;
    const { maze } = this;
    const path = this.inRooms(route.path);
    const walk = route.walk && this.inRooms(route.walk);
    const steps = route.steps === null ? null : path.length - 1;
    return {
      ...route,
      start: maze.toPoint(route.start),
      goal: maze.toPoint(route.goal),
      path,
      steps,
      cost: route.cost !== null && maze.grid.weighted ? route.cost / 2 : steps,
      visited: this.roomsVisited() ?? (walk ?? path).length,
      ...(walk && { walk }),
    };
  }

  /** Keeps the rooms of a path. A step into a doorway and straight back is no move. */
  private inRooms(path: Path): Path {
    if (path.length === 0) return NO_PATH;
    const { maze } = this;
    const stride = maze.width + 2;
    let room = maze.toPoint(maze.grid.pointAt(path.corners[0]));
    const builder = new PathBuilder((room.y + 1) * stride + room.x + 1, stride);
    for (const cell of path) {
      if ((cell.x & cell.y & 1) === 0) continue;
      const next = maze.toPoint(cell);
      if (!samePoint(next, room)) builder.move(directionOf(next.x - room.x, next.y - room.y));
      room = next;
    }
    return builder.build();
  }

  private roomsVisited(): number | undefined {
    const { engine } = this.search;
    if (!engine?.hasVisited) return undefined;
    const { grid } = this.maze;
    let count = 0;
    for (let y = 1; y < grid.height; y += 2) {
      for (let x = 1; x < grid.width; x += 2) if (engine.hasVisited(grid.cellAt(x, y))) count++;
    }
    return count;
  }
}

/** Sets up a search on a maze, to be run in slices. It takes what `solveMaze` takes. */
export function createMazeSearch(maze: Maze, options: SolveMazeOptions = {}): Search {
  const { start, goals } = findEnds(maze, options);
  const entry = headingFromEdge(start, maze);
  const search = new GridSearch(
    maze.grid,
    maze.toCell(start),
    goals.map((goal) => maze.toCell(goal)),
    {
      ...options,
      diagonal: movesIn(maze, options.diagonal).rule,
      heading: options.heading ?? (entry === undefined ? undefined : directionNames[entry]),
      onMove: undefined,
    },
  );
  return maze.frame.kind === 'rooms' ? new RoomSearch(maze, search) : search;
}

/** Solves a maze between the ends that `findEnds` chooses. Points in and out are in the maze's frame. */
export function solveMaze(maze: Maze, options: SolveMazeOptions = {}): Route {
  return createMazeSearch(maze, options).run();
}
