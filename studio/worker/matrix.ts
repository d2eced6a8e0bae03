// The maze as the matrix in the text pane.
import { type Frame, formatMaze, Maze, parseMaze } from 'mazewright';
import { geometryOf } from '../geometry/geometry.js';
import { type MazeDocument, toDocument, toMaze } from '../model/document.js';
import { resizedCosts, resizedPassages } from '../model/edits.js';
import { contains, isOpen } from '../model/grid.js';
import { addPassages, movesOf, oneWayCells } from '../model/moves.js';
import { parseOptions } from '../model/options.js';
import type { Snapshot } from '../model/snapshot.js';

interface ReadMatrixJob extends Snapshot {
  readonly text: string;
}

const MAZEWRIGHT_JSON = /"format"\s*:\s*"mazewright"/;

/** The rows alone, without the size line before them or a line end after them. */
export function writeMatrix({ doc, settings }: Snapshot): string {
  const text = formatMaze(toMaze(doc), 'matrix', { wall: settings.wallDigit });
  return text.slice(text.indexOf('\n') + 1, -1);
}

/** What a matrix cannot say (ends, costs, rooms, moves) stays as it was in `doc`, where it still fits. */
export function readMatrix({ text, doc: previous, settings }: ReadMatrixJob): MazeDocument {
  const statesItsMoves = MAZEWRIGHT_JSON.test(text);
  const layout = statesItsMoves ? {} : { hex: previous.hex, wrap: previous.wrap };
  const maze = parseMaze(text, { ...parseOptions(settings), ...layout });
  const typed = toDocument(maze);
  if (!geometryOf(typed).hasMatrix) return { ...typed, title: typed.title ?? previous.title };
  const overlap = { width: Math.min(previous.width, typed.width), height: Math.min(previous.height, typed.height) };
  const keepsStart = !maze.start && isOpen(typed, previous.start);
  const keepsGoals = maze.goals.length === 0 && previous.goals.some((goal) => isOpen(typed, goal));
  if (!statesItsMoves) {
    // The portals and arrows that were typed go in last, and so replace what was there.
    addPassages(maze.grid, { ...typed, ...resizedPassages(previous, typed, overlap) });
    addPassages(maze.grid, typed);
  }
  const next = {
    ...typed,
    ...movesOf(maze.grid),
    title: typed.title ?? previous.title,
    costs: typed.costs ?? resizedCosts(previous, typed, overlap),
    start: keepsStart ? previous.start : typed.start,
    goals: keepsGoals ? previous.goals.filter((goal) => contains(typed, goal)) : typed.goals,
  };
  const withRooms = [typed, previous].find((doc) => !geometryOf(doc).fitsAnyMatrix);
  return withRooms ? { ...next, frame: frameIfItFits(maze, withRooms.frame, next) } : next;
}

function frameIfItFits({ grid, diagonal }: Maze, frame: Frame, doc: MazeDocument): Frame {
  const { start, goals, links } = doc;
  const passageCells = [
    ...links.flatMap(({ from, to }) => [from, to]),
    ...Array.from(oneWayCells(doc), ([cell]) => cell),
  ];
  if (!passageCells.every(geometryOf({ frame }).isPlace)) return { kind: 'cells' };
  try {
    return new Maze(grid, { frame, diagonal, start, goals }).frame;
  } catch {
    // A corner between rooms was opened, or an end is in a doorway: these are plain cells now.
    return { kind: 'cells' };
  }
}
