import { fstatSync, statSync } from 'node:fs';
import type { Command, Option } from 'commander';
import { type FormatName, formatLosses, formatMaze, type Maze, mazeFormats } from '../index.js';
import { type FileFormat, formatOfFile, type SaveOptions, saveMaze } from '../node/index.js';
import { pictureFormats } from '../render/index.js';
import { choice, parseNumber } from './arguments.js';
import { PICTURE_EXTENSIONS } from './extensions.js';
import { note, print, UsageError } from './terminal.js';
import { say } from './wording.js';

export interface PictureFlags {
  style?: 'blocks' | 'thin';
  cellSize?: number;
  paper?: 'a4' | 'letter';
}

export function paperOption(): Option {
  return choice('--paper <size>', 'the page of a PDF; a4 unless given', ['a4', 'letter']);
}

export function addPictureOptions(command: Command): void {
  command
    .addOption(choice('--style <style>', 'how walls are drawn in a picture', ['blocks', 'thin']))
    .option('--cell-size <pixels>', 'the width of a cell in a picture', parseNumber)
    .addOption(paperOption());
}

export function pictureOptions({ style, cellSize, paper }: PictureFlags): PictureFlags {
  return { style, cellSize, paper };
}

export function addFormatOption(command: Command): void {
  const names = mazeFormats.map(({ name }) => name);
  command.addOption(choice('--format <name>', 'the format, if the file name does not say it', names));
}

export function isMazeFormat(format: FileFormat): format is FormatName {
  return mazeFormats.some(({ name }) => name === format);
}

export function isAnimated(format: FileFormat | undefined): boolean {
  return pictureFormats.some((picture) => picture.name === format && picture.isAnimated);
}

/** Settles an output's format before any long work, and refuses to write over the input. */
export function checkOutput(path: string, input?: string, format?: FileFormat, maze?: Maze): FileFormat {
  if (path === '-') return format ?? 'art';
  if (input !== undefined && isSameFile(path, input)) {
    throw new UsageError(`${path} is the input, and is never written over; choose another name`);
  }
  return format ?? formatOfFile(path, maze);
}

/** The same as `checkOutput`, for a command that writes only pictures. */
export function checkPictureOutput(command: string, path: string, input: string): FileFormat {
  const format = checkOutput(path, input);
  if (!isMazeFormat(format)) return format;
  throw new UsageError(`${command} writes a picture; end the name in one of ${PICTURE_EXTENSIONS}`);
}

/** Compares the files themselves, so that no link or redirection hides the input. */
function isSameFile(output: string, input: string): boolean {
  try {
    const target = statSync(output, { bigint: true });
    const source = input === '-' ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    return target.isFile() && target.dev === source.dev && target.ino === source.ino;
  } catch {
    return false;
  }
}

/** Writes a maze or its picture to a file, or a maze to standard output for `-`. */
export async function writeOutput(
  path: string,
  maze: Maze,
  options: SaveOptions & { format: FileFormat },
): Promise<void> {
  const { format } = options;
  if (path === '-' && isMazeFormat(format)) await print(formatMaze(maze, format, options));
  else await untilInterrupted(() => saveMaze(path, maze, options));
  const losses = lossesIn(maze, format);
  if (losses.length === 0) return;
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(losses);
  note(`note: The ${format} format does not keep ${list}; .json keeps everything.`);
}

/** A PBM file can be read back as a maze, and holds what a sheet of 0 and 1 does. Other pictures only show the maze. */
function lossesIn(maze: Maze, format: FileFormat): string[] {
  if (format === 'pbm') return formatLosses(maze, 'csv', say);
  return isMazeFormat(format) ? formatLosses(maze, format, say) : [];
}

/** Exiting on a signal, instead of dying of it, lets the library remove a half-written file or stop a program. */
export async function untilInterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  const stop = (signal: string): never => process.exit(signal === 'SIGINT' ? 130 : 143);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    return await work();
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
