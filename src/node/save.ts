import { extname } from 'node:path';
import { MazeError, rowNamed } from '../core/errors.js';
import { type FormatOptions, formatContent, formatTable, type StoredFormatName } from '../formats/formats.js';
import type { Maze } from '../maze/maze.js';
import { mazeFormatDescriptions, saveErrors } from '../messages/en/writing.js';
import { phraseFor } from '../messages/phrases.js';
import { type DrawOptions, type PictureFormat, pictureFormats } from '../render/picture-formats.js';
import { isMicromouse } from '../shapes/frame.js';
import { namedFilesOf, wouldReplace } from './named-files.js';
import { type FileContent, writeWhole } from './write.js';

export type FileFormat = StoredFormatName | PictureFormat['name'];

export interface SaveOptions extends FormatOptions, DrawOptions {
  /** By default the file's extension decides. */
  readonly format?: FileFormat;
}

/** One row of the table of everything that `saveMaze` writes. */
export interface FileWriter {
  readonly name: FileFormat;
  /** With its dot. */
  readonly extension: string;
  readonly description: string;
  /** Whether the file holds the maze itself, cell for cell. Any other shows it, and can show routes too. */
  readonly holdsMaze: boolean;
  /** What to give to `writeWhole`. */
  content(maze: Maze, options?: SaveOptions): Promise<FileContent>;
}

function mazeWriter({ name, extension }: (typeof formatTable)[number]): FileWriter {
  const description = phraseFor(mazeFormatDescriptions, name);
  const content: FileWriter['content'] = async (maze, options) => formatContent(maze, name, options);
  return { name, extension, description, holdsMaze: true, content };
}

function pictureWriter({ name, extension, description, draw }: PictureFormat): FileWriter {
  return { name, extension, description, holdsMaze: false, content: draw };
}

export const fileWriters: readonly FileWriter[] = [
  ...formatTable.map(mazeWriter),
  ...pictureFormats.map(pictureWriter),
];

/** The format that a file name asks for by its extension. For a micromouse maze, `.txt` and `.map` are wall text. */
export function formatOfFile(path: string, maze?: Maze): FileFormat {
  const wanted = extname(path).toLowerCase();
  if (maze && isMicromouse(maze.frame)) {
    const format = formatTable.find(({ micromouseExtensions }) => micromouseExtensions?.includes(wanted));
    if (format) return format.name;
  }
  const writer = fileWriters.find(({ extension }) => extension === wanted);
  if (writer) return writer.name;
  const extensions = new Set(fileWriters.map(({ extension }) => extension));
  throw new MazeError('invalid-option', saveErrors.unknownExtension({ path, extensions: [...extensions] }));
}

/** Saves a maze, or a picture of it. The file is written whole or not at all, and never over one that the map names. */
export async function saveMaze(path: string, maze: Maze, options: SaveOptions = {}): Promise<void> {
  const writer = rowNamed('format', options.format ?? formatOfFile(path, maze), fileWriters);
  if (namedFilesOf(maze).some((named) => wouldReplace(path, named))) {
    throw new MazeError('file-error', saveErrors.namedByMap({ path }));
  }
  await writeWhole(path, await writer.content(maze, options));
}
