import type { Point } from '../core/point.js';
import type { Route } from '../core/route.js';
import { findEnds } from '../maze/ends.js';
import type { MazeFinder, SolveMazeOptions } from '../maze/solve-maze.js';

export interface BatchOptions extends Omit<SolveMazeOptions, 'from' | 'to' | 'trace'> {
  /** Adds the ends and turns to each answer. With `smooth` they are there anyway, smoothed. */
  readonly waypoints?: boolean;
}

/** A route without its cells, which would be most of the time and memory of a batch. */
export interface BatchAnswer extends Pick<Route, 'status' | 'start' | 'goal' | 'steps' | 'cost'> {
  readonly waypoints?: readonly Point[];
}

export function answerOf(finder: MazeFinder, query: { start: Point; goal: Point }, options: BatchOptions): BatchAnswer {
  const ends = findEnds(finder.maze, { from: query.start, to: query.goal });
  const { status, start, goal, steps, cost, path, smoothed } = finder.createSearch(ends).run();
  const answer = { status, start, goal, steps, cost };
  return options.waypoints || options.smooth ? { ...answer, waypoints: smoothed ?? path.waypoints() } : answer;
}
