import { strToU8 } from 'fflate';
import { MazeError } from '../../core/errors.js';
import { checkGridSize, MAX_FILE_BYTES } from '../../core/limits.js';
import type { Point, Size } from '../../core/point.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { COMPRESSIONS, decompress } from './decompress.js';
import { nodesOf, type TiledNode } from './document.js';
import type { Layer } from './layers.js';

/** A gid is a tile's number in the map, or 0 for no tile. Its top four bits flip and turn the tile. */
export const GID_MASK = 0x0fffffff;
const GID_BYTES = 4;

export type Rectangle = Point & Size;

/** A rectangle of a layer's tiles: all of it, or one chunk of an infinite map. */
export interface Chunk extends Rectangle {
  /** The tiles as the file has them. */
  readonly data: unknown;
}

export interface DecodedChunk extends Rectangle {
  readonly gids: ArrayLike<number>;
}

function chunkNodesOf(layer: TiledNode): TiledNode[] {
  if (layer.chunks) return nodesOf(layer.chunks);
  return layer.data === undefined ? [] : [{ ...layer, x: 0, y: 0 }];
}

function chunksOf(layer: Layer): Chunk[] {
  const filled = chunkNodesOf(layer.node).filter(({ data }) => data !== '');
  return filled.map((node) => checkedChunk(node, quote(layer.name)));
}

function checkedChunk(node: TiledNode, layer: string): Chunk {
  const x = Number(node.x);
  const y = Number(node.y);
  const width = Number(node.width);
  const height = Number(node.height);
  checkGridSize(width, height);
  if (!Number.isInteger(x + y)) throw new MazeError('bad-syntax', tiledErrors.chunkWithoutPosition({ layer }));
  if (GID_BYTES * width * height > MAX_FILE_BYTES) {
    throw new MazeError('too-large', tiledErrors.layerTooLarge({ layer }));
  }
  return { x, y, width, height, data: node.data };
}

/** The tiles that a map covers. An infinite map reaches as far as its chunks. */
export function boundsOf(map: TiledNode, layers: readonly Layer[]): Rectangle {
  const chunks = layers.filter(({ node }) => node.chunks).flatMap(chunksOf);
  if (chunks.length === 0) return { x: 0, y: 0, width: Number(map.width), height: Number(map.height) };
  let left = Number.POSITIVE_INFINITY;
  let top = Number.POSITIVE_INFINITY;
  let right = Number.NEGATIVE_INFINITY;
  let bottom = Number.NEGATIVE_INFINITY;
  for (const { x, y, width, height } of chunks) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function decodeChunks(layer: Layer): DecodedChunk[] {
  return chunksOf(layer).map(({ x, y, width, height, data }) => {
    const gids = decodeGids(data, layer.node, width * height);
    if (gids.length === width * height && !gids.some(Number.isNaN)) return { x, y, width, height, gids };
    throw new MazeError('size-mismatch', tiledErrors.wrongTileCount({ layer: quote(layer.name), width, height }));
  });
}

function decodeGids(data: unknown, { encoding, compression }: TiledNode, count: number): number[] | Uint32Array {
  if (Array.isArray(data)) return data.map(Number);
  if (encoding !== 'base64') return decodeCsv(String(data));
  if (compression && !COMPRESSIONS.includes(String(compression))) {
    throw new MazeError('unsupported', tiledErrors.unknownCompression({ value: quote(compression) }));
  }
  const packed = decodeBase64(String(data));
  if (!packed) return [];
  const bytes = compression ? decompress(packed, String(compression), GID_BYTES * count) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(Math.floor(bytes.length / GID_BYTES));
  for (let index = 0; index < gids.length; index++) gids[index] = view.getUint32(GID_BYTES * index, true);
  return gids;
}

function decodeCsv(text: string): number[] {
  return text.split(',').map((field) => (field.trim() ? Number(field) : Number.NaN));
}

function decodeBase64(text: string): Uint8Array | undefined {
  try {
    return strToU8(atob(text), true);
  } catch {
    return undefined;
  }
}
