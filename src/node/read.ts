import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { MazeError } from '../core/errors.js';
import { checkFileSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { loadMaze, type ReadOptions } from '../formats/load.js';
import { decodeNetpbm } from '../formats/netpbm.js';
import { parseQueries, type RouteQuery } from '../formats/queries.js';
import { kindOf } from '../formats/sniff.js';
import type { Maze } from '../maze/maze.js';
import { loadErrors } from '../messages/en/formats/load.js';
import { asFileError } from './file-errors.js';
import { decodeImage } from './images.js';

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
export async function readMaze(path: string, options: ReadOptions = {}): Promise<Maze> {
  const readFile = async (name: string): Promise<Uint8Array> => {
    const named = isAbsolute(name) ? name : join(dirname(path), name);
    // A map must not be able to make its reader wait on a pipe or a device.
    const isSpecial = await stat(named).then(
      (file) => !file.isFile(),
      () => false,
    );
    if (isSpecial) throw new MazeError('file-error', loadErrors.notAFile({ path: named }));
    return readBytes(named === '-' ? './-' : named);
  };
  // Only its name tells a small maze of the mms simulator from any other drawing of thin walls.
  const micromouse = options.micromouse ?? (/\.map$/i.test(path) || undefined);
  return loadMaze(await readBytes(path), { ...options, micromouse, readFile, decodeImage });
}

/** Reads a scenario or a sheet of queries from a file, or from standard input if `path` is `-`. */
export async function readQueries(path: string): Promise<RouteQuery[]> {
  return parseQueries(await readBytes(path));
}

/** Reads the pixels of a picture, turned upright. */
export async function readPixels(path: string): Promise<Pixels> {
  const bytes = await readBytes(path);
  return kindOf(bytes) === 'netpbm' ? decodeNetpbm(bytes) : decodeImage(bytes);
}
