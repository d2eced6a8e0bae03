import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { checkFileSize } from '../core/limits.js';
import type { Maze } from '../core/maze.js';
import { type ParseOptions, parseMaze } from '../formats/parse.js';
import { parseQueries, type RouteQuery } from '../formats/queries.js';
import { asFileError } from './file-errors.js';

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
export async function readBytes(path: string): Promise<Uint8Array> {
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

/** Reads a maze from a file, or from standard input if `path` is `-`. */
export async function readMaze(path: string, options: ParseOptions = {}): Promise<Maze> {
  return parseMaze(await readBytes(path), options);
}

/** Reads a scenario or a sheet of queries from a file, or from standard input if `path` is `-`. */
export async function readQueries(path: string): Promise<RouteQuery[]> {
  return parseQueries(await readBytes(path));
}
