import { MazeError } from '../core/errors.js';
import type { Pixels } from '../core/pixels.js';
import type { Maze } from '../maze/maze.js';
import { loadErrors } from '../messages/en/formats/load.js';
import { quote } from '../messages/values.js';
import type { Content } from './content.js';
import { type CheckedInput, checkInput, type MazeInput, typeNameOf } from './input.js';
import { withMoves } from './moves.js';
import { decodeNetpbm } from './netpbm.js';
import { explained, openContent } from './open.js';
import type { ReadOptions } from './options.js';
import { findSyncReader, parseAsStored, parseContext } from './parse.js';
import type { LoadContext } from './reader.js';
import { asyncReaders, readPlainText } from './readers.js';
import { isNetpbm } from './signatures.js';

export interface LoadOptions extends ReadOptions {
  /** Gives a file that this one names, such as a ROS map's image or a tileset, in any form that `loadMaze` takes. */
  readFile?(name: string): MazeInput | Promise<MazeInput>;
  /** Decodes PNG, JPEG, WebP, GIF, BMP or SVG, turned upright. */
  decodeImage?(bytes: Uint8Array): Promise<Pixels>;
}

const FILE_NAME = /^[^\n]{1,1000}\.(txt|in|csv|json|tmx|tmj|ldtkl?|ya?ml|map|maz|num|xlsx|png|jpe?g|gif|svg|p[bgp]m)$/i;

/**
 * Reads a maze in any format, which is told from the content. It takes text, bytes, or parsed JSON: a Tiled map, an
 * LDtk project, a Mazewright file or an array of rows. The heavier readers load when they are needed.
 */
export async function loadMaze(input: MazeInput, options: LoadOptions = {}): Promise<Maze> {
  return withMoves(await loadAsStored(input, options), options);
}

async function loadAsStored(input: MazeInput, options: LoadOptions): Promise<Maze> {
  const checked = checkInput(input);
  if (!checked) throw new MazeError('invalid-option', loadErrors.badInput({ value: describe(input) }));
  const { content: given, kind } = checked;
  if (kind === 'text' && FILE_NAME.test(given.text)) {
    throw new MazeError('invalid-option', loadErrors.fileName({ value: quote(given.text) }));
  }
  const content = openContent(given, options);
  try {
    return await readContent({ content, kind }, options);
  } catch (error) {
    throw explained(error, content);
  }
}

async function readContent({ content, kind }: CheckedInput, options: LoadOptions): Promise<Maze> {
  const asyncReader = asyncReaders.find((reader) => reader.recognises(content));
  if (asyncReader) {
    const { read } = await asyncReader.load();
    return read(content, loadContext(options));
  }
  const context = parseContext(options);
  const syncReader = findSyncReader(content, context);
  if (syncReader) return syncReader.read(content, context);
  if (kind === 'object') throw new MazeError('invalid-option', loadErrors.unknownObject());
  return readPlainText(content, context);
}

function loadContext(options: LoadOptions): LoadContext {
  const { readFile, decodeImage } = options;
  return {
    options,
    async readFile(name: string): Promise<Content> {
      if (!readFile) throw new MazeError('invalid-option', loadErrors.needsReadFile());
      const file = await readFile(name);
      const checked = checkInput(file);
      if (checked) return checked.content;
      throw new MazeError('invalid-option', loadErrors.badNamedFile({ name: quote(name), value: describe(file) }));
    },
    async decodeImage(image: Content): Promise<Pixels> {
      if (isNetpbm(image)) return decodeNetpbm(image.bytes);
      if (!decodeImage) throw new MazeError('invalid-option', loadErrors.needsDecodeImage());
      return decodeImage(image.bytes);
    },
    parseText: (text: string): Maze => parseAsStored(text, options),
  };
}

/** Names a Promise, a Response or a File by its type, which shows the step that the caller left out. */
function describe(value: unknown): string {
  const typeName = typeNameOf(value);
  const isSpecialObject = value === Object(value) && typeName !== 'Object' && typeName !== 'Array';
  return isSpecialObject ? typeName : quote(value);
}
