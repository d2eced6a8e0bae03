import {
  formatMaze,
  type GenerateOptions,
  generateMaze,
  generators,
  inspectMaze,
  Maze,
  type MazeFigures,
  type ParseOptions,
  parseMaze,
} from 'mazewright';
import { checkStudioSize, contains, hasRooms, isOpen, mazeOf, type Plan, planOf } from '../model/plan.js';
import type { Settings } from '../model/settings.js';

export function parseOptions({ wallDigit, legend }: Settings): ParseOptions {
  return { wall: wallDigit, legend: legend.trim() || undefined };
}

export function inspect({ plan, settings }: { plan: Plan; settings: Settings }): MazeFigures {
  return inspectMaze(mazeOf(plan), { diagonal: hasRooms(plan) ? 'never' : settings.diagonal });
}

export function generate(options: GenerateOptions, onProgress: (share: number) => void): Plan {
  const inRooms = generators.find(({ name }) => name === (options.algorithm ?? 'backtracker'))?.unit === 'rooms';
  const inCells = (side: number): number => (inRooms ? 2 * side + 1 : side);
  checkStudioSize(inCells(options.width), inCells(options.height));
  return planOf(generateMaze({ ...options, onProgress }));
}

export function matrixOf({ plan, settings }: { plan: Plan; settings: Settings }): string {
  const text = formatMaze(mazeOf(plan), 'matrix', { wall: settings.wallDigit });
  return text.slice(text.indexOf('\n') + 1, -1);
}

/** Reads the text pane. What a matrix cannot say (ends, costs, rooms) stays as it was, where it still fits. */
export function retype({ text, plan, settings }: { text: string; plan: Plan; settings: Settings }): Plan {
  const maze = parseMaze(text, parseOptions(settings));
  const typed = planOf(maze);
  const costs = plan.costs && new Float64Array(typed.walls.length).fill(1);
  for (let y = 0; plan.costs && y < Math.min(plan.height, typed.height); y++) {
    costs?.set(
      plan.costs.subarray(y * plan.width, y * plan.width + Math.min(plan.width, typed.width)),
      y * typed.width,
    );
  }
  const kept = {
    ...typed,
    title: typed.title ?? plan.title,
    costs: typed.costs ?? costs,
    start: maze.start || !isOpen(typed, plan.start) ? typed.start : plan.start,
    goals:
      maze.goals.length > 0 || !plan.goals.some((goal) => isOpen(typed, goal))
        ? typed.goals
        : plan.goals.filter((goal) => contains(typed, goal)),
  };
  if (!hasRooms(plan) && !hasRooms(typed)) return kept;
  try {
    return {
      ...kept,
      frame: new Maze(maze.grid, { ...kept, frame: hasRooms(typed) ? typed.frame : plan.frame }).frame,
    };
  } catch {
    // A corner between rooms was opened, or an end is in a doorway: these are plain cells now.
    return { ...kept, frame: { kind: 'cells' } };
  }
}
