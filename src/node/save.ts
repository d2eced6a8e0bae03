import { extname } from 'node:path';
import { MazeError, oneOf } from '../core/errors.js';
import { type FormatName, type FormatOptions, formatLines, mazeFormats } from '../formats/formats.js';
import { encodeRows } from '../formats/rows.js';
import type { Maze } from '../maze/maze.js';
import { drawGif, drawPdf, drawPng, drawSvg, type GifOptions, type PdfOptions } from '../render/index.js';
import { writeWhole } from './write.js';

export type FileFormat = FormatName | 'svg' | 'png' | 'gif' | 'pdf' | 'pbm';

export interface SaveOptions extends FormatOptions, GifOptions, PdfOptions {
  /** By default the file's extension decides. */
  readonly format?: FileFormat;
}

const FILE_FORMATS: readonly { name: FileFormat; extension: string }[] = [
  ...mazeFormats,
  { name: 'svg', extension: '.svg' },
  { name: 'png', extension: '.png' },
  { name: 'gif', extension: '.gif' },
  { name: 'pdf', extension: '.pdf' },
  { name: 'pbm', extension: '.pbm' },
];

/** The format that a file name asks for by its extension. For a micromouse maze, `.txt` and `.map` are wall text. */
export function formatOfFile(path: string, maze?: Maze): FileFormat {
  const wanted = extname(path).toLowerCase();
  if (maze?.frame.kind === 'rooms' && maze.frame.yUp && (wanted === '.txt' || wanted === '.map')) return 'mouse';
  const format = FILE_FORMATS.find(({ extension }) => extension === wanted);
  if (format) return format.name;
  const known = [...new Set(FILE_FORMATS.map(({ extension }) => extension))].join(', ');
  throw new MazeError('invalid-option', `cannot tell a format from the name ${path}; end it in one of ${known}`);
}

/** Saves a maze, or a picture of it. The file is written whole or not at all. */
export async function saveMaze(path: string, maze: Maze, options: SaveOptions = {}): Promise<void> {
  const names = FILE_FORMATS.map(({ name }) => name);
  const format = oneOf('format', options.format ?? formatOfFile(path, maze), names);
  if (format === 'svg') await writeWhole(path, drawSvg(maze, options));
  else if (format === 'png') await writeWhole(path, await drawPng(maze, options));
  else if (format === 'gif') await writeWhole(path, await drawGif(maze, options));
  else if (format === 'pdf') await writeWhole(path, await drawPdf(maze, options));
  else if (format === 'pbm') await writeWhole(path, encodeRows(maze.grid, wallRows(maze), format));
  else await writeWhole(path, formatLines(maze, format, options));
}

function* wallRows({ grid }: Maze): Iterable<Uint8Array> {
  for (let y = 0; y < grid.height; y++)
    yield grid.open.subarray(grid.cellAt(0, y), grid.cellAt(grid.width, y)).map((open) => open ^ 1);
}
