import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { checkGridSize } from '../../core/limits.js';
import type { Point, Size } from '../../core/point.js';
import { Maze } from '../../maze/maze.js';
import { commonErrors } from '../../messages/en/common.js';
import { tiledErrors, tiledNotes } from '../../messages/en/formats/tiled.js';
import type { Message } from '../../messages/message.js';
import { quote } from '../../messages/values.js';
import { makeSource } from '../source.js';
import { type Part, parseDocument, partsOf, propertyOf } from './document.js';
import { chunksOf, GID_MASK, type Layer, layersOf } from './layers.js';
import { fillOutline, outlineOf } from './objects.js';

export interface TiledOptions {
  /** The layer, or group of layers, whose tiles are walls. */
  readonly wallLayer?: string;
}

interface Tile {
  readonly isSolid: boolean;
  readonly cost: number | undefined;
}

const WALL_NAME = /colli(sion|de)|obstacle|(^|[^a-z])(walls?|solids?|blocked|blocking)([^a-z]|$)/i;

const NOT_WALL_NAME = /(^|[^a-z])(no|non|not|without)([^a-z]|colli|solid)|deco|shadow/i;

/** What the tilesets say of their tiles, by the tiles' numbers in the map. */
async function tilesOf(
  map: Part,
  readText: (name: string) => Promise<string>,
  missing: MazeError[],
): Promise<Map<number, Tile>> {
  const tiles = new Map<number, Tile>();
  for (const entry of partsOf(map.tilesets)) {
    const text = await (entry.source ? readText(String(entry.source)) : undefined)?.catch(
      (error) => void missing.push(error),
    );
    const tileset = text ? parseDocument(text) : entry;
    const byId = (table: unknown): Part[] => Object.entries(table ?? {}).map(([id, tile]) => ({ id, ...Object(tile) }));
    const listed = Array.isArray(tileset.tiles) ? partsOf(tileset.tiles) : byId(tileset.tiles);
    for (const tile of [
      ...listed,
      ...byId(tileset.tileproperties).map(({ id, ...properties }) => ({ id, properties }) as Part),
    ]) {
      const gid = Number(entry.firstgid) + Number(tile.id);
      const cost = propertyOf(tile, 'cost');
      if (cost !== undefined && !(Number(cost) > 0 && Number.isFinite(Number(cost)))) {
        throw new MazeError(
          'bad-syntax',
          tiledErrors.badTileCost({ tile: String(tile.id), tileset: quote(tileset.name), value: quote(cost) }),
        );
      }
      const hasShape = partsOf((tile.objectgroup as Part | undefined)?.objects).length > 0;
      const isSolid =
        /^(true|1)$/i.test(String(propertyOf(tile, 'collides'))) || hasShape || tiles.get(gid)?.isSolid === true;
      tiles.set(gid, { isSolid, cost: cost === undefined ? undefined : Number(cost) });
    }
  }
  return tiles;
}

function boundsOf(map: Part, layers: readonly Layer[]): Point & Size {
  const chunks = layers.filter(({ part }) => part.chunks).flatMap(chunksOf);
  if (chunks.length === 0) return { x: 0, y: 0, width: Number(map.width), height: Number(map.height) };
  const least = (of: (chunk: Point & Size) => number): number =>
    chunks.reduce((best, chunk) => Math.min(best, of(chunk)), Number.POSITIVE_INFINITY);
  const [x, y] = [least((chunk) => chunk.x), least((chunk) => chunk.y)];
  return {
    x,
    y,
    width: -least((chunk) => -chunk.x - chunk.width) - x,
    height: -least((chunk) => -chunk.y - chunk.height) - y,
  };
}

function wallLayersOf(layers: readonly Layer[], asked: string | undefined): Layer[] {
  if (asked === undefined) {
    const wordsOf = ({ path }: Layer): string => path.replace(/([a-z])([A-Z])/g, '$1 $2');
    return layers.filter((layer) => WALL_NAME.test(wordsOf(layer)) && !NOT_WALL_NAME.test(wordsOf(layer)));
  }
  const plain = (name: string): string => `/${name.trim().toLowerCase()}/`;
  const exact = layers.filter(({ name }) => name === asked);
  const found = exact.length > 0 ? exact : layers.filter(({ path }) => plain(path).includes(plain(asked)));
  if (found.length > 0) return found;
  throw new MazeError('invalid-option', tiledErrors.noSuchLayer({ layer: quote(asked), layers: namesOf(layers) }));
}

function namesOf(layers: readonly Layer[]): string[] {
  return layers.slice(0, 30).map(({ name }) => quote(name));
}

function problemOf(error: Error): Message {
  return error instanceof MazeError ? error.detail : commonErrors.verbatim({ text: error.message });
}

/** Reads a map in TMX or JSON. Points are tiles. */
export async function readTiled(
  text: string,
  readText: (name: string) => Promise<string>,
  { wallLayer }: TiledOptions,
): Promise<Maze> {
  const map = parseDocument(text);
  if (map.orientation === 'hexagonal' || map.orientation === 'staggered') {
    throw new MazeError('unsupported', tiledErrors.notSquare({ orientation: map.orientation }));
  }
  const layers = layersOf(map);
  const bounds = boundsOf(map, layers);
  checkGridSize(bounds.width, bounds.height);
  const missing: MazeError[] = [];
  const tiles = await tilesOf(map, readText, missing);
  const wallLayers = wallLayersOf(layers, wallLayer);
  if (wallLayers.length === 0 && missing.length > 0) throw missing[0];
  if (wallLayers.length === 0 && ![...tiles.values()].some(({ isSolid }) => isSolid)) {
    throw new MazeError('unsupported', tiledErrors.nothingSolid({ layers: namesOf(layers) }));
  }

  const matters = (layer: Layer): boolean => wallLayers.includes(layer) || tiles.size > 0;
  // Decoding first refuses a map that claims more tiles than it holds before its grid is allocated.
  const decoded = layers
    .filter(matters)
    .map((layer) => ({ layer, chunks: chunksOf(layer).map((chunk) => ({ ...chunk, gids: chunk.gids() })) }));
  const grid = new Grid(bounds.width, bounds.height);
  const block = (x: number, y: number): void => grid.setWall(x - bounds.x, y - bounds.y);
  const tileSize = {
    width: Number(map.orientation === 'isometric' ? map.tileheight : map.tilewidth),
    height: Number(map.tileheight),
  };
  const overruled = new Set<Layer>();
  let idleObjects = 0;
  for (const { layer, chunks } of decoded) {
    const isWalls = wallLayers.includes(layer);
    for (const chunk of chunks) {
      for (let at = 0; at < chunk.gids.length; at++) {
        const gid = chunk.gids[at] & GID_MASK;
        const [x, y] = [chunk.x + (at % chunk.width), chunk.y + Math.floor(at / chunk.width)];
        if (gid === 0 || x - bounds.x >= bounds.width || y - bounds.y >= bounds.height) continue;
        const tile = tiles.get(gid);
        if (tile?.isSolid && !isWalls && wallLayers.length > 0) overruled.add(layer);
        if (isWalls || (wallLayers.length === 0 && tile?.isSolid)) block(x, y);
        else if (tile?.cost !== undefined) grid.setCost(x - bounds.x, y - bounds.y, tile.cost);
      }
    }
    for (const object of isWalls ? partsOf(layer.part.objects) : []) {
      if (fillOutline(outlineOf(object, tileSize), bounds, block) === 0) idleObjects++;
    }
  }
  const description =
    wallLayers.length > 0 ? tiledNotes.wallsFromLayers({ layers: namesOf(wallLayers) }) : tiledNotes.wallsFromTiles();
  const notes = missing.map((error) => tiledNotes.missingTileset({ problem: problemOf(error) }));
  if (overruled.size > 0)
    notes.push(tiledNotes.collisionsIgnored({ layers: namesOf(wallLayers), ignored: namesOf([...overruled]) }));
  if (idleObjects > 0) notes.push(tiledNotes.objectsIgnored({ count: idleObjects }));
  return new Maze(grid, {
    frame: bounds.x === 0 && bounds.y === 0 ? { kind: 'cells' } : { kind: 'cells', origin: bounds },
    source: makeSource('tiled', description, notes),
  });
}
