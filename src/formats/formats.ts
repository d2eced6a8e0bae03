// The table of formats that mazes are written in.
import { MazeError, rowNamed } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { checkMaze, type Maze } from '../maze/maze.js';
import { mazeFormatDescriptions, writeErrors } from '../messages/en/writing.js';
import type { Message } from '../messages/message.js';
import { phraseFor } from '../messages/phrases.js';
import { quote } from '../messages/values.js';
import { jsonLines } from './json.js';
import { type FormatTraits, lossesIn } from './losses.js';
import { followsContestRules, mazCharacters, numLines, wallTextLines } from './micromouse.js';
import { movingAiLines } from './moving-ai.js';
import { encodeRows, wallRows } from './rows.js';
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

interface FormatRow<Name extends string = string> extends FormatTraits {
  readonly name: Name;
  readonly extension: string;
  readonly needsRooms?: boolean;
  /** The extensions that select it for a micromouse maze, whatever they select for other mazes. */
  readonly micromouseExtensions?: readonly string[];
}

/** A format that a string can hold. */
interface TextRow<Name extends string = string> extends FormatRow<Name> {
  /** What follows each line: a line feed unless given. */
  readonly lineEnd?: string;
  lines(maze: Maze, wall: 0 | 1): Iterable<string>;
}

interface BinaryRow<Name extends string = string> extends FormatRow<Name> {
  bytes(maze: Maze): Iterable<Uint8Array>;
}

function* matrixLines(maze: Maze, wall: 0 | 1): Iterable<string> {
  yield `${maze.grid.height} ${maze.grid.width}`;
  yield* digitLines(maze, wall, ' ');
}

function csvLines(maze: Maze, wall: 0 | 1): Iterable<string> {
  return digitLines(maze, wall, ',');
}

function bitmapBytes({ grid }: Maze): Iterable<Uint8Array> {
  return encodeRows(grid, wallRows(grid), 'pbm');
}

const always = (): boolean => true;

const rows = [
  { name: 'matrix', extension: '.in', keeps: [], lines: matrixLines },
  { name: 'art', extension: '.txt', keeps: ['ends'], lines: artLines },
  { name: 'csv', extension: '.csv', keeps: [], lines: csvLines },
  { name: 'json', extension: '.json', keeps: ['ends', 'costs', 'rooms'], isLossless: true, lines: jsonLines },
  {
    name: 'thin',
    extension: '.txt',
    keeps: ['ends', 'rooms'],
    needsRooms: true,
    isMicromouse: followsContestRules,
    lines: thinLines,
  },
  { name: 'map', extension: '.map', keeps: [], diagonal: 'no-corners', lines: movingAiLines },
  {
    name: 'mouse',
    extension: '.txt',
    micromouseExtensions: ['.txt', '.map'],
    keeps: ['ends', 'rooms'],
    needsRooms: true,
    isMicromouse: always,
    lines: wallTextLines,
  },
  { name: 'num', extension: '.num', keeps: ['rooms'], needsRooms: true, isMicromouse: always, lines: numLines },
  {
    name: 'maz',
    extension: '.maz',
    keeps: ['rooms'],
    needsRooms: true,
    isMicromouse: always,
    lineEnd: '',
    lines: mazCharacters,
  },
  { name: 'pbm', extension: '.pbm', keeps: [], bytes: bitmapBytes },
] as const satisfies readonly (TextRow | BinaryRow)[];

export type StoredFormatName = (typeof rows)[number]['name'];

/** The formats that `formatMaze` writes. */
export type FormatName = Extract<(typeof rows)[number], TextRow>['name'];

export const formatTable: readonly (TextRow<StoredFormatName> | BinaryRow<StoredFormatName>)[] = rows;

const textRows = /* @__PURE__ */ formatTable.filter((row) => 'lines' in row) as TextRow<FormatName>[];

function describe({ name, extension, keeps, needsRooms }: FormatRow<FormatName>): MazeFormat {
  const format = { name, extension, description: phraseFor(mazeFormatDescriptions, name), keeps };
  return needsRooms ? { ...format, needsRooms } : format;
}

export const mazeFormats: readonly MazeFormat[] = /* @__PURE__ */ textRows.map(describe);

function checkHolds({ name: format, needsRooms, isLossless }: FormatRow, { frame }: Maze): void {
  if (frame.kind === 'shaped' && !isLossless) {
    throw new MazeError('unsupported', writeErrors.needsSquares({ format, shape: frame.shape }));
  }
  if (needsRooms && frame.kind !== 'rooms') throw new MazeError('unsupported', writeErrors.needsRooms({ format }));
}

/** A maze's text a line at a time, each with its line end, for files too large to hold as one string. */
function* formatLines(maze: Maze, format: FormatName, { wall = 1 }: FormatOptions = {}): Iterable<string> {
  checkMaze(maze);
  if (wall !== 0 && wall !== 1) throw new MazeError('invalid-option', writeErrors.badWallDigit({ value: quote(wall) }));
  const row = rowNamed('format', format, textRows);
  const { lines, lineEnd = '\n' } = row;
  checkHolds(row, maze);
  for (const line of lines(maze, wall)) yield line + lineEnd;
}

/** The pieces of a file in any format of the table. */
export function formatContent(
  maze: Maze,
  format: StoredFormatName,
  options?: FormatOptions,
): Iterable<string | Uint8Array> {
  checkMaze(maze);
  const row = rowNamed('format', format, formatTable);
  checkHolds(row, maze);
  return 'bytes' in row ? row.bytes(maze) : formatLines(maze, format as FormatName, options);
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
  format: StoredFormatName,
  say: (loss: Message) => string = (loss) => loss.text,
): string[] {
  checkMaze(maze);
  const row = rowNamed('format', format, formatTable);
  return Array.from(lossesIn(maze, row), (loss) => say(loss));
}
