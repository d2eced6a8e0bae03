// The table of formats that mazes are written in, and what each would lose.
import { MazeError, rowNamed } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { type Point, samePoint } from '../core/point.js';
import type { Diagonal } from '../core/space.js';
import { findEnds } from '../maze/ends.js';
import { checkMaze, Maze } from '../maze/maze.js';
import { lossPhrases, mazeFormatDescriptions, writeErrors } from '../messages/en/writing.js';
import type { Message } from '../messages/message.js';
import { phraseFor } from '../messages/phrases.js';
import { quote } from '../messages/values.js';
import { countsUpward, isPlain, MICROMOUSE_FRAME } from '../shapes/frame.js';
import { exitsIn } from './exits.js';
import { jsonLines } from './json.js';
import { mazCharacters, numLines, wallTextLines } from './micromouse.js';
import { movingAiLines } from './moving-ai.js';
import { artLines, digitLines, thinLines } from './text/write.js';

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

interface FormatRow<Name extends string = string> {
  readonly name: Name;
  readonly extension: string;
  readonly needsRooms?: boolean;
  readonly keeps: MazeFormat['keeps'];
  /** Whether every maze comes back the same, with its coordinates and all its moves. */
  readonly isLossless?: boolean;
  /** Whether it is read back as a micromouse maze, in which y counts from the bottom. */
  readonly isMicromouse?: boolean;
  /** The extensions that select it for a micromouse maze, whatever they select for other mazes. */
  readonly micromouseExtensions?: readonly string[];
  /** The diagonal rule that it is read back with. */
  readonly diagonal?: Diagonal;
  /** What follows each line: a line feed unless given. */
  readonly lineEnd?: string;
  lines(maze: Maze, wall: 0 | 1): Iterable<string>;
}

function* matrixLines(maze: Maze, wall: 0 | 1): Iterable<string> {
  yield `${maze.grid.height} ${maze.grid.width}`;
  yield* digitLines(maze, wall, ' ');
}

function csvLines(maze: Maze, wall: 0 | 1): Iterable<string> {
  return digitLines(maze, wall, ',');
}

const rows = [
  { name: 'matrix', extension: '.in', keeps: [], lines: matrixLines },
  { name: 'art', extension: '.txt', keeps: ['ends'], lines: artLines },
  { name: 'csv', extension: '.csv', keeps: [], lines: csvLines },
  { name: 'json', extension: '.json', keeps: ['ends', 'costs', 'rooms'], isLossless: true, lines: jsonLines },
  { name: 'thin', extension: '.txt', keeps: ['ends', 'rooms'], needsRooms: true, lines: thinLines },
  { name: 'map', extension: '.map', keeps: [], diagonal: 'no-corners', lines: movingAiLines },
  {
    name: 'mouse',
    extension: '.txt',
    micromouseExtensions: ['.txt', '.map'],
    keeps: ['ends', 'rooms'],
    needsRooms: true,
    isMicromouse: true,
    lines: wallTextLines,
  },
  { name: 'num', extension: '.num', keeps: ['rooms'], needsRooms: true, isMicromouse: true, lines: numLines },
  {
    name: 'maz',
    extension: '.maz',
    keeps: ['rooms'],
    needsRooms: true,
    isMicromouse: true,
    lineEnd: '',
    lines: mazCharacters,
  },
] as const satisfies readonly FormatRow[];

export type FormatName = (typeof rows)[number]['name'];

export const formatTable: readonly FormatRow<FormatName>[] = rows;

function describe({ name, extension, keeps, needsRooms }: FormatRow<FormatName>): MazeFormat {
  const format = { name, extension, description: phraseFor(mazeFormatDescriptions, name), keeps };
  return needsRooms ? { ...format, needsRooms } : format;
}

export const mazeFormats: readonly MazeFormat[] = /* @__PURE__ */ formatTable.map(describe);

/** A maze's text a line at a time, each with its line end, for files too large to hold as one string. */
export function* formatLines(maze: Maze, format: FormatName, { wall = 1 }: FormatOptions = {}): Iterable<string> {
  checkMaze(maze);
  if (wall !== 0 && wall !== 1) throw new MazeError('invalid-option', writeErrors.badWallDigit({ value: quote(wall) }));
  const { needsRooms, lines, lineEnd = '\n' } = rowNamed('format', format, formatTable);
  if (needsRooms && !maze.geometry.hasThinWalls) throw new MazeError('unsupported', writeErrors.needsRooms({ format }));
  for (const line of lines(maze, wall)) yield line + lineEnd;
}

/** Writes a maze as text that `parseMaze` reads back. */
export function formatMaze(maze: Maze, format: FormatName, options: FormatOptions = {}): string {
  let text = '';
  for (const line of formatLines(maze, format, options)) {
    if (text.length + line.length > MAX_FILE_BYTES) throw new MazeError('too-large', writeErrors.tooLarge());
    text += line;
  }
  return text;
}

/**
 * What this maze would lose in a format, in words; empty if it would come back the same.
 * The words are English, unless `say` makes others from each message.
 */
export function formatLosses(
  maze: Maze,
  format: FormatName,
  say: (loss: Message) => string = (loss) => loss.text,
): string[] {
  checkMaze(maze);
  const row = rowNamed('format', format, formatTable);
  return Array.from(lossesIn(maze, row), (loss) => say(loss));
}

function* lossesIn(maze: Maze, format: FormatRow): Iterable<Message> {
  if (format.isLossless) return;
  const { keeps } = format;
  const keepsEnds = keeps.includes('ends') ? canMarkEnds(maze) : hasDefaultEnds(maze, format);
  if (!keepsEnds) yield lossPhrases.ends();
  const keepsCoordinates = format.isMicromouse ? countsUpward(maze.frame) : isPlain(maze.frame);
  if (!keepsCoordinates) yield lossPhrases.coordinates();
  if (maze.grid.weighted && !keeps.includes('costs')) yield lossPhrases.costs();
  if (maze.geometry.hasThinWalls && !keeps.includes('rooms')) yield lossPhrases.rooms();
  if (maze.diagonal !== 'never' && maze.diagonal !== format.diagonal) yield lossPhrases.diagonal();
  yield* lostMoves(maze.grid);
}

function* lostMoves(grid: Grid): Iterable<Message> {
  if (grid.hex) yield lossPhrases.hexagons();
  if (grid.wrap) yield lossPhrases.wrapping();
  if (grid.links.length > 0) yield lossPhrases.links();
  const [firstExit] = exitsIn(grid);
  if (firstExit) yield lossPhrases.exits();
}

/** A letter needs an open cell of its own. */
function canMarkEnds({ grid, start, goals }: Maze): boolean {
  const isOpen = ({ x, y }: Point): boolean => grid.isOpen(x, y);
  if (!goals.every(isOpen)) return false;
  return !start || (isOpen(start) && !goals.some((goal) => samePoint(goal, start)));
}

/** Whether the ends are where they would be assumed in a file that marks none. */
function hasDefaultEnds({ grid, geometry, start, goals }: Maze, format: FormatRow): boolean {
  const frame = format.isMicromouse && geometry.hasThinWalls ? MICROMOUSE_FRAME : undefined;
  const unmarked = new Maze(grid, { frame });
  const defaults = findEnds(unmarked);
  const isAmong = (cell: Point, ends: readonly Point[]): boolean =>
    ends.some((end) => samePoint(unmarked.toCell(end), cell));
  if (start && !isAmong(start, [defaults.start])) return false;
  return goals.every((goal) => isAmong(goal, defaults.goals));
}
