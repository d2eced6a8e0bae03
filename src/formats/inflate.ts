import { Decompress } from 'fflate';
import { MazeError } from '../core/errors.js';
import { tiledErrors } from '../messages/en/formats/tiled.js';

/** Deflate expands at most about a thousandfold, so no piece can overshoot a limit by much. */
const PIECE = 4096;

export interface Inflater {
  push(chunk: Uint8Array, isLast: boolean): void;
}

/** Unpacks zlib or gzip, or with another `open` anything else, and stops as soon as the result passes `mostBytes`. */
export function inflate(
  packed: Uint8Array,
  mostBytes: number,
  open: (take: (chunk: Uint8Array) => void) => Inflater = (take) => new Decompress(take),
): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = open((chunk) => {
    length += chunk.length;
    if (length > mostBytes) throw new MazeError('too-large', tiledErrors.unpacksTooLarge({ limit: mostBytes }));
    chunks.push(chunk);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE)
      inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  } catch (error) {
    throw error instanceof MazeError ? error : new MazeError('bad-syntax', tiledErrors.damagedCompression());
  }
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
