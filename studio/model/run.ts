import { type Algorithm, type Point, type Solver, type Status, solvers } from 'mazewright';
import { isPlace, type Plan, pointAt } from './plan.js';
import { eventsOfStep, type Timeline } from './timeline.js';

export interface Answer {
  readonly status: Status;
  readonly steps: number | null;
  readonly cost: number | null;
  readonly visited: number;
  readonly bytes: number;
  /** Every grid cell of the route, or of the walk of a robot that gave up. */
  readonly trail: Int32Array;
  readonly smoothed?: readonly Point[];
  /** Empty unless the solver walks. */
  readonly chainCode: string;
  readonly hints: readonly string[];
}

/** What one solver, or the flood of regions, did. */
export interface Run {
  /** For `auto`, the solver that it chose. */
  readonly algorithm: string;
  readonly answer?: Answer;
  readonly regions?: number;
  /** Whether this is the making of the maze. */
  readonly isCarving?: boolean;
  /** Absent until a large maze is played. */
  readonly timeline?: Timeline;
}

export function solverNamed(name: string): Solver | undefined {
  return solvers.find((solver) => solver.name === name);
}

export function walks(algorithm: string): boolean {
  return solverNamed(algorithm)?.sees === 'neighbours';
}

const TITLES: Partial<Record<Algorithm, string>> = {
  auto: 'Automatic',
  bfs: 'Breadth-first',
  dfs: 'Depth-first',
  'random-dfs': 'Random depth-first',
  astar: 'A*',
  dijkstra: 'Dijkstra',
  greedy: 'Greedy',
  jps: 'Jump points',
  'track-left': 'Tracking, left hand',
  'track-right': 'Tracking, right hand',
  bug2: 'Bug2',
  tremaux: 'Trémaux',
  pledge: 'Pledge',
  flood: 'Flood fill',
};

export function titleOf(algorithm: string): string {
  return TITLES[algorithm as Algorithm] ?? algorithm;
}

/** Whether the run has ended by this step of the common clock. */
export function isOver({ timeline }: Run, step: number): boolean {
  return !timeline || step >= timeline.steps;
}

/** Where a solver's attention is after a step, and, for one that walks, the way it faces. */
export function focusOf(plan: Plan, timeline: Timeline, step: number): { cell: number; heading?: number } {
  // Only a last step, in which a robot gives up, can be without a place of its own.
  for (let at = Math.min(step, timeline.steps); at > 0; at--) {
    const event = eventsOfStep(timeline, at).findLast(
      ({ kind, cell }) =>
        !['reach', 'probe', 'hit', 'leave', 'flood'].includes(kind) &&
        (kind === 'carve' || kind === 'build' || isPlace(plan, pointAt(plan, cell))),
    );
    if (event) return { cell: event.cell, heading: event.kind === 'move' ? event.value : undefined };
  }
  return { cell: plan.start.y * plan.width + plan.start.x };
}
