import { strToU8 } from 'fflate';
import { MazeError } from '../../core/errors.js';
import { checkGridSize, MAX_FILE_BYTES } from '../../core/limits.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodesOf } from '../json-nodes.js';
import { COMPRESSIONS, decompress } from './decompress.js';
import type { Lattice } from './lattice.js';
import type { Layer } from './layers.js';
import { cornerTiles, type Rectangle, rectangleAround } from './vectors.js';

/** A gid is a tile's number in the map, or 0 for no tile. Its top four bits flip and turn the tile. */
export const GID_MASK = 0x0fffffff;
const GID_BYTES = 4;

/** A rectangle of a layer's tiles: all of it, or one chunk of an infinite map. */
export interface Chunk extends Rectangle {
  /** The tiles as the file has them. */
  readonly data: unknown;
}

export interface DecodedChunk extends Rectangle {
  readonly gids: ArrayLike<number>;
}

function chunkNodesOf(layer: JsonNode): JsonNode[] {
  if (layer.chunks) return nodesOf(layer.chunks);
  return layer.data === undefined ? [] : [{ ...layer, x: 0, y: 0 }];
}

function chunksOf(layer: Layer): Chunk[] {
  const filled = chunkNodesOf(layer.node).filter(({ data }) => data !== '');
  return filled.map((node) => checkedChunk(node, quote(layer.name)));
}

function checkedChunk(node: JsonNode, layer: string): Chunk {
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

/** The tiles that a map covers. An infinite map reaches as far as its chunks, where their layers' offsets put them. */
export function boundsOf(map: JsonNode, layers: readonly Layer[], lattice: Lattice): Rectangle {
  const chunked = layers.filter(({ node }) => node.chunks);
  const corners = chunked.flatMap((layer) => chunksOf(layer).flatMap(cornerTiles).map(lattice.mover(layer.offset)));
  if (corners.length > 0) return rectangleAround(corners);
  if (map.width === undefined || map.height === undefined) throw new MazeError('invalid-grid', tiledErrors.noSize());
  return { x: 0, y: 0, width: Number(map.width), height: Number(map.height) };
}

export function decodeChunks(layer: Layer): DecodedChunk[] {
  return chunksOf(layer).map(({ x, y, width, height, data }) => {
    const gids = decodeGids(data, layer.node, width * height);
    if (gids.length === width * height && !gids.some(Number.isNaN)) return { x, y, width, height, gids };
    throw new MazeError('size-mismatch', tiledErrors.wrongTileCount({ layer: quote(layer.name), width, height }));
  });
}

function decodeGids(data: unknown, { encoding, compression }: JsonNode, count: number): number[] | Uint32Array {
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
