import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { Content } from '../formats/content.js';
import { loadMaze } from '../formats/load.js';
import { decodeNetpbm } from '../formats/netpbm.js';
import type { ReadOptions } from '../formats/options.js';
import { parseQueries, type RouteQuery } from '../formats/queries.js';
import { isNetpbm } from '../formats/signatures.js';
import type { Maze } from '../maze/maze.js';
import { loadErrors } from '../messages/en/formats/load.js';
import { asFileError } from './file-errors.js';
import { decodeImage } from './images.js';
import { rememberNamedFiles } from './named-files.js';

async function readLimited(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkFileSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, or of standard input for `-`. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    if (path === '-') return await readLimited(process.stdin);
    const file = await stat(path);
    checkFileSize(file.size);
    // A pipe or a device has no size to check in advance.
    return await (file.isFile() ? readFile(path) : readLimited(createReadStream(path)));
  } catch (error) {
    throw asFileError(error, 'read', path);
  }
}

/** The bytes of a file that a map names. */
async function readNamedFile(path: string): Promise<Uint8Array> {
  // A map must not be able to make its reader wait on a pipe, a device or standard input.
  const file = await stat(path).catch(() => undefined);
  if (file && !file.isFile()) throw new MazeError('file-error', loadErrors.notAFile({ path }));
  return readBytes(path === '-' ? './-' : path);
}

/** Reads a maze from a file, or from standard input if `path` is `-`. */
export async function readMaze(path: string, options: ReadOptions = {}): Promise<Maze> {
  const namedPaths: string[] = [];
  function readFile(name: string): Promise<Uint8Array> {
    const namedPath = isAbsolute(name) ? name : join(dirname(path), name);
    namedPaths.push(isAbsolute(namedPath) ? namedPath : resolve(namedPath));
    return readNamedFile(namedPath);
  }
  // Only its name tells a small maze of the mms simulator from any other drawing of thin walls.
  const hasMmsName = /\.map$/i.test(path);
  const micromouse = options.micromouse ?? (hasMmsName ? true : undefined);
  const maze = await loadMaze(await readBytes(path), { ...options, micromouse, readFile, decodeImage });
  rememberNamedFiles(maze, namedPaths);
  return maze;
}

/** Reads a scenario or a sheet of queries from a file, or from standard input if `path` is `-`. */
export async function readQueries(path: string, options: Pick<ReadOptions, 'encoding'> = {}): Promise<RouteQuery[]> {
  return parseQueries(await readBytes(path), options);
}

/** Reads the pixels of a picture, turned upright. */
export async function readPixels(path: string): Promise<Pixels> {
  const bytes = await readBytes(path);
  return isNetpbm(new Content(bytes)) ? decodeNetpbm(bytes) : decodeImage(bytes);
}
