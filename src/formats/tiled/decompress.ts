import { Decompress as ZlibStream } from 'fflate';
import { Decompress as ZstdStream } from 'fzstd';
import { MazeError } from '../../core/errors.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';

export const COMPRESSIONS: readonly string[] = ['zlib', 'gzip', 'zstd'];

/** Deflate expands at most about a thousandfold, so no piece can overshoot a limit by much. */
const PIECE_BYTES = 4096;

/** Unpacks one of `COMPRESSIONS`, and stops as soon as the result passes `maxBytes`. */
export function decompress(packed: Uint8Array, compression: string, maxBytes: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  function collect(piece: Uint8Array): void {
    length += piece.length;
    if (length > maxBytes) throw new MazeError('too-large', tiledErrors.unpacksTooLarge({ limit: maxBytes }));
    pieces.push(piece);
  }
  const stream = compression === 'zstd' ? new ZstdStream(collect) : new ZlibStream(collect);
  try {
    for (let start = 0; start < packed.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError('bad-syntax', tiledErrors.damagedCompression());
  }
  return concatenate(pieces, length);
}

function concatenate(pieces: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}
