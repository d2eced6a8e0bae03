import {
  type Algorithm,
  createMazeSearch,
  explainRoute,
  findRegions,
  type GenerateOptions,
  generateMaze,
  Maze,
  type Path,
  type SolveMazeOptions,
  Trace,
} from 'mazewright';
import { hasRooms, mazeOf, type Plan } from '../model/plan.js';
import { type Run, solverNamed, titleOf, walks } from '../model/run.js';
import { DIRECTIONS, type Settings } from '../model/settings.js';
import { timelineOf } from '../model/timeline.js';

/** Shared among the solvers on show. An event takes 13 bytes in a timeline, and a step 4 more. */
export const MOST_EVENTS = 12_000_000;
const SLICE = 200_000;

export type Progress = (share: number) => void;

/** The options for one solver. Those that it, or this maze, cannot honour are left out. */
export function solveOptions(plan: Plan, settings: Settings, asked: Algorithm): SolveMazeOptions {
  const { heading, seed, nearest, smooth, within, unitSize, maxCost } = settings;
  const algorithm = asked === 'jps' && plan.costs?.some((cost) => cost !== 1) ? 'astar' : asked;
  const diagonal = hasRooms(plan) ? 'never' : settings.diagonal;
  if (settings.mode === 'walk') return { algorithm, diagonal };
  const fits = heading !== 'auto' && (diagonal === 'always' || DIRECTIONS.indexOf(heading) % 2 === 0);
  return {
    algorithm,
    diagonal,
    seed,
    smooth,
    within,
    heading: fits ? heading : undefined,
    nearest: nearest && !walks(algorithm),
    unitSize: hasRooms(plan) ? 1 : unitSize,
    maxCost: maxCost > 0 && solverNamed(algorithm)?.optimal === 'cost' ? maxCost : undefined,
  };
}

export function solversOnShow({ mode, solver, rivals }: Settings): readonly Algorithm[] {
  return mode === 'compare' ? rivals : [mode === 'walk' ? 'bfs' : solver];
}

export function solve(
  job: { plan: Plan; settings: Settings; record: boolean; recipe?: GenerateOptions },
  progress: Progress,
): Run[] {
  const { plan, settings, record } = job;
  const bare = mazeOf(plan);
  // As a 0/1 matrix, the maze gets a hint if its walls and passages look swapped.
  const source = hasRooms(plan) ? undefined : ({ format: 'matrix', description: '', notes: [], wall: 1 } as const);
  const maze = new Maze(bare.grid, { ...bare, source });

  const algorithms = solversOnShow(settings);
  const newTrace = (): Trace | undefined =>
    record ? new Trace({ limit: Math.floor(MOST_EVENTS / algorithms.length) }) : undefined;

  if (job.recipe) {
    const trace = newTrace();
    if (trace) generateMaze({ ...job.recipe, trace });
    return [
      { algorithm: job.recipe.algorithm ?? 'backtracker', isCarving: true, timeline: trace && timelineOf(plan, trace) },
    ];
  }
  if (settings.mode === 'reveal') {
    const trace = newTrace();
    const regions = findRegions(maze.grid, { diagonal: solveOptions(plan, settings, 'dfs').diagonal, trace }).count;
    return [{ algorithm: 'regions', regions, timeline: trace && timelineOf(plan, trace) }];
  }
  return algorithms.map((algorithm, index) => {
    const trace = newTrace();
    const options = { ...solveOptions(plan, settings, algorithm), trace };
    const search = createMazeSearch(maze, options);
    let route = search.run(SLICE);
    for (; !route; route = search.run(SLICE)) {
      progress((index + Math.min(1, search.visited / plan.walls.length)) / algorithms.length);
    }
    const { status, steps, cost, visited } = route;
    const path = route.walk ?? route.path;
    const chainCode = walks(route.algorithm) ? path.chainCode(settings.chainZero) : '';
    const hints = explainRoute(maze, route, options);
    if (options.algorithm !== algorithm) hints.push('Jump points cannot weigh cell costs, so A* ran instead.');
    if (settings.maxCost > 0 && options.maxCost === undefined)
      hints.push(`${titleOf(algorithm)} ignores the cost limit.`);
    const smoothed = route.smoothed?.map((point) => maze.toCell(point));
    return {
      algorithm: route.algorithm,
      answer: {
        status,
        steps,
        cost,
        visited,
        bytes: search.bytes,
        trail: trailOf(maze, plan, path),
        smoothed,
        chainCode,
        hints,
      },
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
