import { MazeError, rowNamed } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { type Point, samePoint } from '../core/point.js';
import { findEnds } from '../maze/ends.js';
import { checkMaze, Maze } from '../maze/maze.js';
import { quote } from '../messages/values.js';
import { countsUpward, isPlain } from '../shapes/frame.js';
import { jsonLines } from './json.js';
import { mazCharacters, numLines, wallTextLines } from './micromouse.js';
import { movingAiLines } from './moving-ai.js';
import { artLines, digitLines, thinLines } from './text/write.js';

export type FormatName = 'matrix' | 'art' | 'csv' | 'json' | 'thin' | 'map' | 'mouse' | 'num' | 'maz';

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

  /** Whether it holds only mazes of rooms with thin walls. */
  readonly needsRooms?: boolean;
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
    needsRooms: true,
    lines: thinLines,
  },
  { name: 'map', extension: '.map', description: 'Moving AI benchmark map', keeps: [], lines: movingAiLines },
  {
    name: 'mouse',
    extension: '.txt',
    description: 'micromouse wall text',
    keeps: ['ends', 'rooms'],
    needsRooms: true,
    lines: wallTextLines,
  },
  {
    name: 'num',
    extension: '.num',
    description: 'micromouse cell list',
    keeps: ['rooms'],
    needsRooms: true,
    lines: numLines,
  },
  {
    name: 'maz',
    extension: '.maz',
    description: 'micromouse binary, 16×16',
    keeps: ['rooms'],
    needsRooms: true,
    lines: mazCharacters,
  },
];

export const mazeFormats: readonly MazeFormat[] = /* @__PURE__ */ writableFormats.map(
  ({ lines: _lines, ...format }) => format,
);

/** A maze's text a line at a time, each with its line end, for files too large to hold as one string. */
export function* formatLines(maze: Maze, format: FormatName, { wall = 1 }: FormatOptions = {}): Iterable<string> {
  checkMaze(maze);
  if (wall !== 0 && wall !== 1) throw new MazeError('invalid-option', `the wall digit is 0 or 1, not ${quote(wall)}`);
  const { needsRooms, lines } = rowNamed('format', format, writableFormats);
  if (needsRooms && maze.frame.kind !== 'rooms') {
    throw new MazeError(
      'unsupported',
      `only a maze of rooms with thin walls can be written as ${format}; use art instead`,
    );
  }
  for (const line of lines(maze, wall)) yield format === 'maz' ? line : `${line}\n`;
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
  const isForMice = ['mouse', 'num', 'maz'].includes(format);
  if (format !== 'json' && !keepsEnds(maze, keeps.includes('ends'), isForMice)) losses.push('the start and goal');
  if (format !== 'json' && (isForMice ? !countsUpward(maze.frame) : !isPlain(maze.frame)))
    losses.push('its coordinates');
  if (maze.grid.weighted && !keeps.includes('costs')) losses.push('cell costs');
  if (maze.frame.kind === 'rooms' && !keeps.includes('rooms')) losses.push('rooms (each wall becomes a block)');
  if (maze.diagonal !== 'never' && format !== 'json' && !(format === 'map' && maze.diagonal === 'no-corners')) {
    losses.push('the diagonal rule');
  }
  return losses;
}

function keepsEnds(maze: Maze, writesLetters: boolean, isForMice: boolean): boolean {
  const { grid, start, goals } = maze;
  if (writesLetters) {
    const fits = (mark: Point): boolean => grid.isOpen(mark.x, mark.y);
    return (!start || fits(start)) && goals.every((goal) => fits(goal) && !(start && samePoint(goal, start)));
  }
  const bare = new Maze(grid, isForMice && maze.frame.kind === 'rooms' ? { frame: { kind: 'rooms', yUp: true } } : {});
  const usual = findEnds(bare);
  const isUsual = (cell: Point, ends: readonly Point[]): boolean =>
    ends.some((end) => samePoint(bare.toCell(end), cell));
  return (!start || isUsual(start, [usual.start])) && goals.every((goal) => isUsual(goal, usual.goals));
}
