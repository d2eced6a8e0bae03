import {
  type Algorithm,
  createMazeSearch,
  explainRoute,
  findRegions,
  Maze,
  type Path,
  type SolveMazeOptions,
  Trace,
} from 'mazewright';
import { hasRooms, mazeOf, type Plan } from '../model/plan.js';
import { type Run, walks } from '../model/run.js';
import { DIRECTIONS, type Settings } from '../model/settings.js';
import { timelineOf } from '../model/timeline.js';

/** Shared among the solvers on show. An event takes 13 bytes in a timeline, and a step 4 more. */
export const MOST_EVENTS = 12_000_000;
const SLICE = 200_000;

export type Progress = (share: number) => void;

export function solveOptions(plan: Plan, { diagonal: asked, heading, seed }: Settings): SolveMazeOptions {
  const diagonal = hasRooms(plan) ? 'never' : asked;
  const fits = heading !== 'auto' && (diagonal === 'always' || DIRECTIONS.indexOf(heading) % 2 === 0);
  return { diagonal, seed, heading: fits ? heading : undefined };
}

export function solversOnShow({ mode, solver, rivals }: Settings): readonly Algorithm[] {
  return mode === 'compare' ? rivals : [mode === 'walk' ? 'bfs' : solver];
}

export function solve(job: { plan: Plan; settings: Settings; record: boolean }, progress: Progress): Run[] {
  const { plan, settings, record } = job;
  const bare = mazeOf(plan);
  // As a 0/1 matrix, the maze gets a hint if its walls and passages look swapped.
  const source = hasRooms(plan) ? undefined : ({ format: 'matrix', description: '', notes: [], wall: 1 } as const);
  const maze = new Maze(bare.grid, { ...bare, source });
  const shared = solveOptions(plan, settings);
  const algorithms = solversOnShow(settings);
  const newTrace = (): Trace | undefined =>
    record ? new Trace({ limit: Math.floor(MOST_EVENTS / algorithms.length) }) : undefined;

  if (settings.mode === 'reveal') {
    const trace = newTrace();
    const regions = findRegions(maze.grid, { diagonal: shared.diagonal, trace }).count;
    return [{ algorithm: 'regions', regions, timeline: trace && timelineOf(plan, trace) }];
  }
  return algorithms.map((algorithm, index) => {
    const trace = newTrace();
    const options = { ...shared, algorithm, trace };
    const search = createMazeSearch(maze, options);
    let route = search.run(SLICE);
    for (; !route; route = search.run(SLICE)) {
      progress((index + Math.min(1, search.visited / plan.walls.length)) / algorithms.length);
    }
    const { status, steps, cost, visited } = route;
    const path = route.walk ?? route.path;
    const chainCode = walks(route.algorithm) ? path.chainCode(settings.chainZero) : '';
    const hints = explainRoute(maze, route, options);
    return {
      algorithm: route.algorithm,
      answer: { status, steps, cost, visited, bytes: search.bytes, trail: trailOf(maze, plan, path), chainCode, hints },
      timeline: trace && timelineOf(plan, trace),
    };
  });
}

function trailOf(maze: Maze, plan: Plan, path: Path): Int32Array {
  const hasDoorways = hasRooms(plan) && path.length > 0;
  const trail = new Int32Array(hasDoorways ? 2 * path.length - 1 : path.length);
  let length = 0;
  for (const point of path) {
    const { x, y } = maze.toCell(point);
    const cell = y * plan.width + x;
    if (hasDoorways && length > 0) trail[length] = (trail[length++ - 1] + cell) / 2;
    trail[length++] = cell;
  }
  return trail;
}
