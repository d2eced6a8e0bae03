import { strToU8 } from 'fflate';
import { Decompress } from 'fzstd';
import { MazeError } from '../../core/errors.js';
import { checkGridSize, MAX_FILE_BYTES } from '../../core/limits.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { inflate } from '../inflate.js';
import { type Part, partsOf } from './document.js';

/** The top four bits of a tile's number flip and turn it. */
export const GID_MASK = 0x0fffffff;

export interface Layer {
  readonly name: string;
  /** With the names of its groups before it, and slashes between. */
  readonly path: string;
  readonly isVisible: boolean;
  readonly part: Part;
}

/** A rectangle of a layer's tiles: all of it, or one chunk of an infinite map. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  gids(): ArrayLike<number>;
}

/** The tile and object layers, from the bottom up, out of their groups. */
export function layersOf(parent: Part, above?: Layer): Layer[] {
  return partsOf(parent.layers).flatMap((part) => {
    const name = String(part.name ?? '');
    const isVisible = (above?.isVisible ?? true) && part.visible !== false && part.visible !== '0';
    const layer = { name, path: above ? `${above.path}/${name}` : name, isVisible, part };
    if (part.layers) return layersOf(part, layer);
    return part.data !== undefined || part.chunks || part.objects ? [layer] : [];
  });
}

export function chunksOf({ name, part }: Layer): Chunk[] {
  const pieces = part.chunks ? partsOf(part.chunks) : part.data === undefined ? [] : [{ ...part, x: 0, y: 0 }];
  return pieces
    .filter(({ data }) => data !== '')
    .map((piece: Part) => {
      const [x, y, width, height] = [piece.x, piece.y, piece.width, piece.height].map(Number);
      checkGridSize(width, height);
      if (!Number.isInteger(x + y))
        throw new MazeError('bad-syntax', tiledErrors.chunkWithoutPosition({ layer: quote(name) }));
      if (4 * width * height > MAX_FILE_BYTES)
        throw new MazeError('too-large', tiledErrors.layerTooLarge({ layer: quote(name) }));
      const gids = (): ArrayLike<number> => {
        const decoded = decode(piece.data, part, width * height);
        if (decoded.length === width * height && !decoded.some(Number.isNaN)) return decoded;
        throw new MazeError('size-mismatch', tiledErrors.wrongTileCount({ layer: quote(name), width, height }));
      };
      return { x, y, width, height, gids };
    });
}

function decode(data: unknown, { encoding, compression }: Part, count: number): number[] | Uint32Array {
  if (Array.isArray(data)) return data.map(Number);
  if (encoding !== 'base64')
    return String(data)
      .split(',')
      .map((field) => (field.trim() ? Number(field) : Number.NaN));
  if (compression && !['zlib', 'gzip', 'zstd'].includes(String(compression))) {
    throw new MazeError('unsupported', tiledErrors.unknownCompression({ value: quote(compression) }));
  }
  let packed: Uint8Array;
  try {
    packed = strToU8(atob(String(data)), true);
  } catch {
    return [];
  }
  const bytes = compression
    ? inflate(packed, 4 * count, compression === 'zstd' ? (take) => new Decompress(take) : undefined)
    : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length >> 2).map((_, index) => view.getUint32(4 * index, true));
}
