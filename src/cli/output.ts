import { stat } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type FormatName, formatLosses, formatMaze, type Maze, mazeFormats } from '../index.js';
import {
  type FileFormat,
  type FileWriter,
  fileWriters,
  formatOfFile,
  type SaveOptions,
  wouldReplace,
  writeWhole,
} from '../node/index.js';
import { paperSize, pictureFormats, type SvgOptions } from '../render/index.js';
import { choice, parseMillimetres, parseNumber } from './arguments.js';
import { MAZE_WRITERS, PICTURE_EXTENSIONS } from './extensions.js';
import { filesRead } from './input.js';
import { note, print, UsageError, withoutControls } from './terminal.js';
import { say, sayError } from './wording.js';

export type LookFlags = Pick<SvgOptions, 'wallWidth' | 'wallColor' | 'routeColor' | 'background'>;

export interface PictureFlags extends LookFlags, Pick<SvgOptions, 'plotter' | 'plotterWidth'> {
  style?: 'blocks' | 'thin';
  cellSize?: number;
  paper?: string;
  margin?: string;
}

export function paperOption(): Option {
  const description = 'the page of a PDF, like letter, a5, 6x9in or 148x210mm; a4 unless given';
  return new Option('--paper <size>', description).argParser((paper) => {
    try {
      paperSize(paper);
      return paper;
    } catch (error) {
      throw new InvalidArgumentError(`${sayError(error as Error).replace(/^./, (first) => first.toUpperCase())}.`);
    }
  });
}

export function marginOption(): Option {
  return new Option('--margin <length>', 'the blank space round the page of a PDF, like 0.5in or 12mm');
}

export function addPictureOptions(command: Command): void {
  command
    .addOption(choice('--style <style>', 'how walls are drawn in a picture', ['blocks', 'thin']))
    .option('--cell-size <pixels>', 'the width of a cell in a picture', parseNumber)
    .addOption(paperOption())
    .addOption(marginOption());
  addLookOptions(command);
  command
    .option('--plotter', 'draw an SVG of strokes only, for a pen plotter or a cutter')
    .addOption(
      new Option('--plotter-width <length>', 'the width of that maze, such as 150mm or 6in (default: 180mm)')
        .argParser(parseMillimetres)
        .implies({ plotter: true }),
    );
}

export function addLookOptions(command: Command): void {
  command
    .option('--wall-width <share>', 'thin walls as a share of a passage, from 0.02 to 0.5 (default: 0.11)', parseNumber)
    .option('--wall-color <colour>', 'a name such as navy, or hexadecimal digits such as 1f2937')
    .option('--route-color <colour>', 'the colour of a route')
    .option('--background <colour>', 'the colour behind the maze');
}

export function lookOptions({ wallWidth, wallColor, routeColor, background }: LookFlags): LookFlags {
  return { wallWidth, wallColor, routeColor, background };
}

export function pictureOptions(flags: PictureFlags): PictureFlags {
  const { style, cellSize, paper, margin, plotter, plotterWidth } = flags;
  return { style, cellSize, paper, margin, plotter, plotterWidth, ...lookOptions(flags) };
}

export function addFormatOption(command: Command): void {
  const names = MAZE_WRITERS.map(({ name }) => name);
  command.addOption(choice('--format <name>', 'the format, if the file name does not say it', names));
}

function writerOf(format: FileFormat): FileWriter {
  return fileWriters.find(({ name }) => name === format) as FileWriter;
}

/** Whether a file holds the maze itself, and so no route. */
export function isMazeFormat(format: FileFormat): format is Parameters<typeof formatLosses>[1] {
  return writerOf(format).holdsMaze;
}

function isTextFormat(format: FileFormat): format is FormatName {
  return mazeFormats.some(({ name }) => name === format);
}

export function isAnimated(format: FileFormat | undefined): boolean {
  return pictureFormats.some((picture) => picture.name === format && picture.isAnimated);
}

/** Settles an output's format before any long work, and refuses to write over the input or any file read so far. */
export function checkOutput(path: string, input?: string, format?: FileFormat, maze?: Maze): FileFormat {
  if (path === '-') return format ?? (maze?.frame.kind === 'shaped' ? 'json' : 'art');
  if (input !== undefined && wouldReplace(path, input)) {
    throw new UsageError(`${withoutControls(path)} is the input, and is never written over; choose another name`);
  }
  refuseIfRead(path);
  return format ?? formatOfFile(path, maze);
}

/** The same as `checkOutput`, for a command that writes only pictures. */
export function checkPictureOutput(command: string, path: string, input: string): FileFormat {
  const format = checkOutput(path, input);
  if (!isTextFormat(format)) return format;
  throw new UsageError(`${command} writes a picture; end the name in one of ${PICTURE_EXTENSIONS}`);
}

/** The files that a map names are known only once it has been read. */
function refuseIfRead(path: string): void {
  if (![...filesRead].some((file) => wouldReplace(path, file))) return;
  throw new UsageError(
    `${withoutControls(path)} is a part of the input, and is never written over; choose another name`,
  );
}

/** Writes a maze or its picture to a file, or a maze to standard output for `-`. */
export async function writeOutput(
  path: string,
  maze: Maze,
  options: SaveOptions & { format: FileFormat },
): Promise<void> {
  const { format, routes } = options;
  if (options.plotter && format !== 'svg') throw new UsageError('--plotter draws an SVG; end the name in .svg');
  if (path === '-') await printMaze(maze, options);
  else await saveFile(path, maze, options);
  if (!isMazeFormat(format)) return;
  if (routes) note(`note: ${path} holds the maze without the routes; use a picture (${PICTURE_EXTENSIONS}).`);
  const losses = formatLosses(maze, format, say);
  if (losses.length === 0) return;
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(losses);
  const lostInJson = formatLosses(maze, 'json').length;
  const advice = `; .json keeps everything${lostInJson > 0 ? ' but the picture' : ''}`;
  note(`note: The ${format} format does not keep ${list}${losses.length > lostInJson ? advice : ''}.`);
}

async function printMaze(maze: Maze, options: SaveOptions & { format: FileFormat }): Promise<void> {
  const { format } = options;
  if (isTextFormat(format)) return print(formatMaze(maze, format, options));
  const content = await writerOf(format).content(maze, options);
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  for (const piece of pieces) await print(piece);
}

async function saveFile(path: string, maze: Maze, options: SaveOptions & { format: FileFormat }): Promise<void> {
  refuseIfRead(path);
  // A picture is drawn before any signal is caught: a handler would have to wait until the drawing is done.
  const content = await writerOf(options.format).content(maze, options);
  await writeFile(path, content);
}

export async function writeFile(path: string, content: Parameters<typeof writeWhole>[1]): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A process cannot exit while it waits on a pipe, but a signal that it does not catch still ends it.
  if (existing && !existing.isFile()) await writeWhole(path, content);
  else await untilInterrupted(() => writeWhole(path, content));
}

/** Ends with the usual exit status if the work is interrupted. The work must not keep the event loop waiting. */
export async function untilInterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  const stop = (signal: string): never => process.exit(signal === 'SIGINT' ? 130 : 143);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    return await work();
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
