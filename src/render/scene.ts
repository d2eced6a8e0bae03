import { MazeError } from '../core/errors.js';
import { checkMaze, type Maze } from '../core/maze.js';
import type { Path } from '../core/path.js';
import type { Point } from '../core/point.js';
import type { Route, StepMap } from '../core/route.js';

/** What to show on a maze. Everything is in the maze's own coordinates, as `solveMaze` gives it. */
export interface Scene {
  /** With more than one, each gets a lane, a dash pattern and a line in a key. */
  readonly routes?: readonly Route[];
  /** By default the ends of the routes, or else the maze's marks. */
  readonly ends?: { readonly start?: Point; readonly goals: readonly Point[] };
  /** Writes each place's steps from the start in it. */
  readonly numbers?: StepMap;
  /** Colours each place by its steps from the start. */
  readonly heat?: StepMap;
}

export function checkScene(maze: Maze, { numbers, heat }: Scene): void {
  checkMaze(maze);
  for (const map of [numbers, heat]) {
    if (map && (map.width !== maze.width || map.height !== maze.height)) {
      throw new MazeError('invalid-option', 'numbers and heat take the result of stepMap for the same maze');
    }
  }
}

export function endsOf(maze: Maze, { ends, routes = [] }: Scene): { start?: Point; goals: readonly Point[] } {
  if (ends) return ends;
  if (routes.length > 0) return { start: routes[0].start, goals: routes.map(({ goal }) => goal) };
  return { start: maze.start && maze.toPoint(maze.start), goals: maze.goals.map((goal) => maze.toPoint(goal)) };
}

/** The route or, where a wall follower gave up, its walk. */
export function trailOf(route: Route): Path {
  return route.walk ?? route.path;
}

export function captionOf({ algorithm, steps, status }: Route): string {
  return `${algorithm}: ${steps === null ? status : `${steps} ${steps === 1 ? 'step' : 'steps'}`}`;
}
