import { MazeError } from '../../core/errors.js';
import type { Point, Size } from '../../core/point.js';
import { tiledErrors } from '../../messages/en/formats/tiled.js';
import { quote } from '../../messages/values.js';
import { type JsonNode, nodeOf, nodesOf, numberOf } from '../json-nodes.js';
import { GID_MASK } from './chunks.js';
import { propertyOf } from './document.js';
import type { NamedFiles } from './named-files.js';

export interface Tile {
  readonly isSolid: boolean;
  /** The directions from which it cannot be entered. */
  readonly closedSides: readonly number[];
  readonly cost: number | undefined;
  /** A grid has one cost for a cell, so these cannot be kept. */
  readonly hasCostsByDirection: boolean;
  readonly node: JsonNode;
}

/** How a tile is drawn as an object. */
export interface TileImage {
  readonly isSolid: boolean;
  readonly size: Size | undefined;
  /** The point of the image that is at the object's position, from 0 to 1 across and down. */
  readonly alignment: Point | undefined;
  /** How far it is drawn from there, in its own pixels. */
  readonly offset: Point;
  /** Its collision shapes, as objects in its own pixels. */
  readonly shapes: readonly JsonNode[];
}

interface Tileset {
  readonly firstGid: number;
  readonly node: JsonNode;
}

/** The tilesets of a map or of a template. */
export interface Tilesets {
  readonly sets: readonly Tileset[];
  /** What they say of their tiles, by gid. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

/** grid-engine's names for the sides of a tile, in the order of the directions. */
const SIDE_NAMES = ['right', 'up-right', 'up', 'up-left', 'left', 'down-left', 'down', 'down-right'];

/** Row by row, as they lie on an image. */
const ALIGNMENTS = [
  ...['topleft', 'top', 'topright'],
  ...['left', 'center', 'right'],
  ...['bottomleft', 'bottom', 'bottomright'],
];

/** `owner` is the name of the template that lists them, if it is not the map. */
export async function readTilesets(entries: readonly JsonNode[], files: NamedFiles, owner?: string): Promise<Tilesets> {
  const sets: Tileset[] = [];
  const tiles = new Map<number, Tile>();
  for (const entry of entries) {
    const external = entry.source ? await files.read('tileset', String(entry.source), owner) : undefined;
    const tileset = { firstGid: Number(entry.firstgid), node: external ?? entry };
    sets.push(tileset);
    for (const node of tilesOf(tileset.node)) {
      tiles.set(tileset.firstGid + Number(node.id), describeTile(node, tileset.node));
    }
  }
  return { sets: sets.sort((a, b) => a.firstGid - b.firstGid), tiles };
}

/** Tiles are a list or, before Tiled 1.2, two tables by id: one of tiles and one of their properties. */
function tilesOf({ tiles, tileproperties }: JsonNode): JsonNode[] {
  if (Array.isArray(tiles)) return nodesOf(tiles);
  const described = nodeOf(tiles);
  const properties = nodeOf(tileproperties);
  const ids = Object.keys({ ...described, ...properties });
  return ids.map((id) => ({ id, ...nodeOf(described[id]), ...(id in properties && { properties: properties[id] }) }));
}

function describeTile(node: JsonNode, tileset: JsonNode): Tile {
  const isClosed = (side: number): boolean => isTrue(propertyOf(node, `ge_collide_${SIDE_NAMES[side]}`));
  return {
    isSolid: shapesOf(node).length > 0 || saysItCollides(node) === true,
    closedSides: [...SIDE_NAMES.keys()].filter(isClosed),
    cost: costOf(node, tileset),
    hasCostsByDirection: SIDE_NAMES.some((side) => propertyOf(node, `ge_cost_${side}`) !== undefined),
    node,
  };
}

/** What the properties of a tile or an object say. Undefined if they say nothing. */
export function saysItCollides(node: JsonNode): boolean | undefined {
  const values = ['collides', 'ge_collide'].map((name) => propertyOf(node, name));
  return values.every((value) => value === undefined) ? undefined : values.some(isTrue);
}

function isTrue(value: unknown): boolean {
  return /^(true|1)$/i.test(String(value));
}

function shapesOf(tile: JsonNode): JsonNode[] {
  return nodesOf(nodeOf(tile.objectgroup).objects);
}

function costOf(tile: JsonNode, tileset: JsonNode): number | undefined {
  const written = propertyOf(tile, 'cost') ?? propertyOf(tile, 'ge_cost');
  if (written === undefined) return undefined;
  const cost = Number(written);
  if (Number.isFinite(cost) && cost >= 0) return cost;
  const params = { tile: String(tile.id), tileset: quote(tileset.name), value: quote(written) };
  throw new MazeError('bad-syntax', tiledErrors.badTileCost(params));
}

/** The image of the tile that an object shows, if it shows one. */
export function imageOf(object: JsonNode, { sets, tiles }: Tilesets): TileImage | undefined {
  const gid = numberOf(object.gid) & GID_MASK;
  if (gid === 0) return undefined;
  const tileset = sets.findLast(({ firstGid }) => firstGid <= gid)?.node ?? {};
  const { isSolid = false, node: tile = {} } = tiles.get(gid) ?? {};
  const { x, y } = nodeOf(tileset.tileoffset);
  // With an isometric grid, a tileset does not give its collision shapes in the pixels of the image.
  const hasFlatShapes = nodeOf(tileset.grid).orientation !== 'isometric';
  return {
    isSolid,
    size: sizeOf(tile, tileset),
    alignment: alignmentOf(tileset),
    offset: { x: numberOf(x), y: numberOf(y) },
    shapes: hasFlatShapes && !saysItCollides(tile) ? shapesOf(tile).filter(({ point }) => !point) : [],
  };
}

/** In a collection of images, each tile has its own size, and may be a part of its image. */
function sizeOf(tile: JsonNode, tileset: JsonNode): Size | undefined {
  const width = numberOf(tile.width ?? tile.imagewidth ?? tileset.tilewidth);
  const height = numberOf(tile.height ?? tile.imageheight ?? tileset.tileheight);
  return width > 0 && height > 0 ? { width, height } : undefined;
}

function alignmentOf({ objectalignment }: JsonNode): Point | undefined {
  const index = ALIGNMENTS.indexOf(String(objectalignment));
  return index < 0 ? undefined : { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 };
}
