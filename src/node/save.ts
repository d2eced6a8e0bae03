import { extname } from 'node:path';
import { MazeError, rowNamed } from '../core/errors.js';
import { type FormatName, type FormatOptions, formatLines, formatTable } from '../formats/formats.js';
import { encodeRows } from '../formats/rows.js';
import type { Maze } from '../maze/maze.js';
import { saveErrors } from '../messages/en/writing.js';
import { type DrawOptions, type PictureFormat, pictureFormats } from '../render/picture-formats.js';
import { isMicromouse } from '../shapes/frame.js';
import { type FileContent, writeWhole } from './write.js';

export type FileFormat = FormatName | PictureFormat['name'] | 'pbm';

export interface SaveOptions extends FormatOptions, DrawOptions {
  /** By default the file's extension decides. */
  readonly format?: FileFormat;
}

interface FileWriter {
  readonly name: FileFormat;
  readonly extension: string;
  content(maze: Maze, options: SaveOptions): FileContent | Promise<FileContent>;
}

function mazeWriter({ name, extension }: (typeof formatTable)[number]): FileWriter {
  return { name, extension, content: (maze, options) => formatLines(maze, name, options) };
}

function pictureWriter({ name, extension, draw }: PictureFormat): FileWriter {
  return { name, extension, content: draw };
}

const writers: readonly FileWriter[] = [
  ...formatTable.map(mazeWriter),
  ...pictureFormats.map(pictureWriter),
  { name: 'pbm', extension: '.pbm', content: (maze) => encodeRows(maze.grid, wallRows(maze), 'pbm') },
];

/** The format that a file name asks for by its extension. For a micromouse maze, `.txt` and `.map` are wall text. */
export function formatOfFile(path: string, maze?: Maze): FileFormat {
  const wanted = extname(path).toLowerCase();
  if (maze && isMicromouse(maze.frame)) {
    const format = formatTable.find(({ micromouseExtensions }) => micromouseExtensions?.includes(wanted));
    if (format) return format.name;
  }
  const writer = writers.find(({ extension }) => extension === wanted);
  if (writer) return writer.name;
  const extensions = new Set(writers.map(({ extension }) => extension));
  throw new MazeError('invalid-option', saveErrors.unknownExtension({ path, extensions: [...extensions] }));
}

/** Saves a maze, or a picture of it. The file is written whole or not at all. */
export async function saveMaze(path: string, maze: Maze, options: SaveOptions = {}): Promise<void> {
  const writer = rowNamed('format', options.format ?? formatOfFile(path, maze), writers);
  await writeWhole(path, await writer.content(maze, options));
}

/** Each row of the grid, with 1 for a wall. */
function* wallRows({ grid }: Maze): Iterable<Uint8Array> {
  for (let y = 0; y < grid.height; y++) {
    const row = grid.open.subarray(grid.cellAt(0, y), grid.cellAt(grid.width, y));
    yield row.map((open) => open ^ 1);
  }
}
