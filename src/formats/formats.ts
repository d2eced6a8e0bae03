import { findEnds } from '../core/ends.js';
import { MazeError, quote, rowNamed } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { checkMaze, Maze } from '../core/maze.js';
import { type Point, samePoint } from '../core/point.js';
import { jsonLines } from './json.js';
import { movingAiLines } from './moving-ai.js';
import { artLines, digitLines, thinLines } from './text/write.js';

export type FormatName = 'matrix' | 'art' | 'csv' | 'json' | 'thin' | 'map';

export interface FormatOptions {
  /** The digit to write for a wall in `matrix` and `csv`: 1 unless given. */
  readonly wall?: 0 | 1;
}

/** One row of the table of formats that mazes are written in. */
export interface MazeFormat {
  readonly name: FormatName;
  /** With its dot. Where formats share an extension, a file name selects the first. */
  readonly extension: string;
  readonly description: string;
  /** What it keeps beside the walls. */
  readonly keeps: readonly ('ends' | 'costs' | 'rooms')[];
}

interface WritableFormat extends MazeFormat {
  lines(maze: Maze, wall: 0 | 1): Iterable<string>;
}

const writableFormats: readonly WritableFormat[] = [
  {
    name: 'matrix',
    extension: '.in',
    description: '0/1 matrix under a size line',
    keeps: [],
    *lines(maze, wall) {
      yield `${maze.grid.height} ${maze.grid.width}`;
      yield* digitLines(maze, wall, ' ');
    },
  },
  { name: 'art', extension: '.txt', description: '# art with S and G', keeps: ['ends'], lines: artLines },
  {
    name: 'csv',
    extension: '.csv',
    description: '0/1 sheet with commas',
    keeps: [],
    lines: (maze, wall) => digitLines(maze, wall, ','),
  },
  {
    name: 'json',
    extension: '.json',
    description: "Mazewright's own format, which keeps everything",
    keeps: ['ends', 'costs', 'rooms'],
    lines: jsonLines,
  },
  {
    name: 'thin',
    extension: '.txt',
    description: '+---+ drawing of a thin-wall maze',
    keeps: ['ends', 'rooms'],
    lines(maze) {
      if (maze.frame.kind === 'rooms') return thinLines(maze);
      throw new MazeError('unsupported', 'only a maze of rooms can be written with thin walls; use art instead');
    },
  },
  { name: 'map', extension: '.map', description: 'Moving AI benchmark map', keeps: [], lines: movingAiLines },
];

export const mazeFormats: readonly MazeFormat[] = /* @__PURE__ */ writableFormats.map(
  ({ lines: _lines, ...format }) => format,
);

/** A maze's text a line at a time, each with its line end, for files too large to hold as one string. */
export function* formatLines(maze: Maze, format: FormatName, { wall = 1 }: FormatOptions = {}): Iterable<string> {
  checkMaze(maze);
  if (wall !== 0 && wall !== 1) throw new MazeError('invalid-option', `the wall digit is 0 or 1, not ${quote(wall)}`);
  for (const line of rowNamed('format', format, writableFormats).lines(maze, wall)) yield `${line}\n`;
}

/** Writes a maze as text that `parseMaze` reads back. */
export function formatMaze(maze: Maze, format: FormatName, options: FormatOptions = {}): string {
  let text = '';
  for (const line of formatLines(maze, format, options)) {
    if (text.length + line.length > MAX_FILE_BYTES) {
      throw new MazeError('too-large', 'the text would be over the limit of 512 MB; write it to a file instead');
    }
    text += line;
  }
  return text;
}

/** What this maze would lose in a format, in words; empty if it would come back the same. */
export function formatLosses(maze: Maze, format: FormatName): string[] {
  checkMaze(maze);
  const { keeps } = rowNamed('format', format, writableFormats);
  const losses: string[] = [];
  if (format !== 'json' && !keepsEnds(maze, keeps.includes('ends'))) losses.push('the start and goal');
  if (maze.grid.weighted && !keeps.includes('costs')) losses.push('cell costs');
  if (maze.frame.kind === 'rooms' && !keeps.includes('rooms')) losses.push('rooms (each wall becomes a block)');
  if (maze.diagonal !== 'never' && format !== 'json' && !(format === 'map' && maze.diagonal === 'no-corners')) {
    losses.push('the diagonal rule');
  }
  return losses;
}

function keepsEnds(maze: Maze, writesLetters: boolean): boolean {
  const { grid, start, goals } = maze;
  if (writesLetters) {
    const fits = (mark: Point): boolean => grid.isOpen(mark.x, mark.y);
    return (!start || fits(start)) && goals.every((goal) => fits(goal) && !(start && samePoint(goal, start)));
  }
  const unmarked = findEnds(new Maze(grid));
  return (!start || samePoint(start, unmarked.start)) && goals.every((goal) => samePoint(goal, unmarked.goals[0]));
}
