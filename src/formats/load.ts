import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { Maze } from '../maze/maze.js';
import { loadErrors } from '../messages/en/formats/load.js';
import { workbookNotes } from '../messages/en/formats/workbook.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import { decodeNetpbm } from './netpbm.js';
import { type ParseOptions, parseMaze } from './parse.js';
import type { PictureReadOptions } from './picture/drawn.js';
import { readPicture } from './picture/read.js';
import type { RosOptions } from './ros.js';
import { kindOf } from './sniff.js';
import { makeSource, notesOf } from './source.js';
import type { TiledOptions } from './tiled/read.js';

export interface ReadOptions extends ParseOptions, PictureReadOptions, RosOptions, TiledOptions {}

export interface LoadOptions extends ReadOptions {
  /** Gives the bytes of a file that this one names: a ROS map's image, or a tileset. */
  readFile?(name: string): Promise<Uint8Array>;
  /** Decodes PNG, JPEG, WebP, GIF, BMP or SVG, turned upright. */
  decodeImage?(bytes: Uint8Array): Promise<Pixels>;
}

/** Reads a maze in any format, which is told from the content. The heavier readers load when they are needed. */
export async function loadMaze(bytes: Uint8Array, options: LoadOptions = {}): Promise<Maze> {
  if (!ArrayBuffer.isView(bytes)) throw new MazeError('invalid-option', loadErrors.badInput({ value: quote(bytes) }));
  checkFileSize(bytes.length);
  const lacking = (problem: () => Message) => (): never => {
    throw new MazeError('invalid-option', problem());
  };
  const { readFile = lacking(loadErrors.needsReadFile), decodeImage = lacking(loadErrors.needsDecodeImage) } = options;
  const decode = async (image: Uint8Array): Promise<Pixels> =>
    kindOf(image) === 'netpbm' ? decodeNetpbm(image) : decodeImage(image);
  const textOf = (file: Uint8Array): string => new TextDecoder().decode(file);

  switch (kindOf(bytes)) {
    case 'image':
    case 'netpbm':
      return readPicture(await decode(bytes), options);
    case 'ros':
      return (await import('./ros.js')).readRos(textOf(bytes), async (name) => decode(await readFile(name)), options);
    case 'tiled':
      return (await import('./tiled/read.js')).readTiled(
        textOf(bytes),
        async (name) => textOf(await readFile(name)),
        options,
      );
    case 'xlsx': {
      const { csv, notes } = await (await import('./xlsx.js')).sheetAsCsv(bytes);
      const maze = parseMaze(csv, options);
      const source = {
        ...maze.source,
        ...makeSource('xlsx', workbookNotes.description(), [...notes, ...notesOf(maze)]),
      };
      return new Maze(maze.grid, { ...maze, source });
    }
    default:
      return parseMaze(bytes, options);
  }
}
