// The maze as the matrix in the text pane.
import { type Frame, formatMaze, Maze, type Point, parseMaze } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import { type MazeDocument, toDocument, toMaze } from '../model/document.js';
import { resizedCosts } from '../model/edits.js';
import { contains, isOpen } from '../model/grid.js';
import { parseOptions } from '../model/options.js';
import type { Snapshot } from '../model/snapshot.js';

interface ReadMatrixJob extends Snapshot {
  readonly text: string;
}

/** The rows alone, without the size line before them or a line end after them. */
export function writeMatrix({ doc, settings }: Snapshot): string {
  const text = formatMaze(toMaze(doc), 'matrix', { wall: settings.wallDigit });
  return text.slice(text.indexOf('\n') + 1, -1);
}

/** What a matrix cannot say (ends, costs, rooms) stays as it was in `doc`, where it still fits. */
export function readMatrix({ text, doc: previous, settings }: ReadMatrixJob): MazeDocument {
  const maze = parseMaze(text, parseOptions(settings));
  const typed = toDocument(maze);
  const overlap = { width: Math.min(previous.width, typed.width), height: Math.min(previous.height, typed.height) };
  const keepsStart = !maze.start && isOpen(typed, previous.start);
  const keepsGoals = maze.goals.length === 0 && previous.goals.some((goal) => isOpen(typed, goal));
  const start = keepsStart ? previous.start : typed.start;
  const goals = keepsGoals ? previous.goals.filter((goal) => contains(typed, goal)) : typed.goals;

  const shaped = [typed, previous].find((doc) => !geometryOf(doc).fitsAnyMatrix);
  return {
    ...typed,
    title: typed.title ?? previous.title,
    frame: shaped ? frameIfItFits(maze, shaped.frame, start, goals) : typed.frame,
    costs: typed.costs ?? resizedCosts(previous, typed, overlap),
    start,
    goals,
  };
}

function frameIfItFits({ grid, diagonal }: Maze, frame: Frame, start: Point, goals: readonly Point[]): Frame {
  try {
    return new Maze(grid, { frame, diagonal, start, goals }).frame;
  } catch {
    // A corner between rooms was opened, or an end is in a doorway: these are plain cells now.
    return { kind: 'cells' };
  }
}
