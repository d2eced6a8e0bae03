import type { Maze } from '../maze/maze.js';
import { type MouseOptions, type MouseReport, mouseSession } from './mouse.js';
import { asMouseMaze, Simulator } from './simulator.js';

/** What the simulator saw of a mouse. Distances are in cells. */
export interface MouseFigures {
  /** Cells that it has been in. */
  readonly explored: number;
  readonly distance: number;
  readonly turns: number;
  readonly crashes: number;
  /** Its last run from the start to a goal; null if it made none. */
  readonly run: { readonly distance: number; readonly turns: number } | null;
  /** As in mms: lower is better, and 2000 means that the goal was never reached. */
  readonly score: number;
}

export interface MouseResult extends MouseReport, MouseFigures {}

export function figuresOf({ explored, crashes, stats }: Simulator): MouseFigures {
  const { total, last, score } = stats;
  const run = last ? { distance: last.distance / 2, turns: last.turns } : null;
  return { explored: explored.size, distance: total.distance / 2, turns: total.turns, crashes, run, score };
}

/** Runs the built-in micromouse through a maze that it has not seen. */
export function runMouse(maze: Maze, options: MouseOptions = {}): MouseResult {
  const simulator = new Simulator(asMouseMaze(maze, true));
  const session = mouseSession(options, false, simulator.goals);
  let next = session.next();
  while (!next.done) next = session.next(simulator.execute(next.value));
  return { ...next.value, ...figuresOf(simulator) };
}
